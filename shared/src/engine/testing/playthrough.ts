import type { Question } from '../bots';
import { viewOf, type GameTypes, type Rules, type Seat } from '../game';
import { decide, startMatch, undoOf, type Decision, type Match } from '../match';
import { chance, fastRandom, pick } from '../random';
import { seedFromText } from '../seed';
import { frozen } from './plain-data';
import type { Subject } from './subject';

const DEFAULT_MAX_STEPS = 5000;
const UNDO_CHANCE = 0.2;

export interface Playthrough<Types extends GameTypes> {
  readonly seats: number;
  /** By step, so there is one more of these than of decisions. */
  readonly moments: readonly Match<Types>[];
  readonly decisions: readonly Decision<Types['action']>[];
}

export function questionFor<Types extends GameTypes>(
  rules: Rules<Types>,
  state: Types['state'],
  seat: Seat,
): Question<Types> {
  return { view: viewOf(rules, state, seat), actions: rules.actions(state, seat) };
}

/**
 * Plays a seeded match with every state frozen. When several seats are asked, any of them may answer first, and some
 * moves are undone.
 */
export function playThrough<Types extends GameTypes>(
  { rules, bots, spec }: Subject<Types>,
  seats: number,
  seed: number,
): Playthrough<Types> {
  const random = fastRandom(seed * 100 + seats);
  let match = startMatch(rules, seats, seedFromText(`${seats} seats, match ${seed}`));
  const moments = [match];
  const decisions: Decision<Types['action']>[] = [];

  while (match.result === null && match.step < (spec.maxSteps ?? DEFAULT_MAX_STEPS)) {
    frozen([match.state, match.prompts, match.events]);
    const asked = match.prompts.flatMap((prompt, seat) => (prompt ? [seat] : []));
    if (asked.length === 0) break;
    const seat = pick(asked, random);
    const question = frozen(questionFor(rules, match.state, seat));
    const undo = undoOf(match, seat);
    const choose = (): Types['action'] => spec.play?.(question, random, bots) ?? pick(question.actions, random);
    const action = undo !== null && chance(UNDO_CHANCE, random) ? undo : choose();
    const verdict = decide(match, seat, action);
    if (!verdict.ok) throw new Error(`Step ${match.step}: ${JSON.stringify(action)} was refused as ${verdict.code}.`);
    match = verdict.match;
    moments.push(match);
    decisions.push({ seat, action, by: 'player' });
  }
  return { seats, moments, decisions };
}

/** The moments at which costly checks run: every nth, each with the decision that followed it. */
export function samplesOf<Types extends GameTypes>(
  { spec }: Subject<Types>,
  { moments, decisions }: Playthrough<Types>,
): (Decision<Types['action']> & { match: Match<Types> })[] {
  return decisions
    .map((decision, step) => ({ ...decision, match: moments[step] }))
    .filter((_, step) => step % (spec.deepEvery ?? 1) === 0);
}

/** `expect` is too slow for every step of every match, so it is called only to describe a difference. */
export function expectSame(claim: string, step: number, actual: unknown, expected: unknown): void {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return;
  try {
    expect(actual).toEqual(expected);
  } catch (difference) {
    throw new Error(`Step ${step}: it is not true that ${claim}.`, { cause: difference });
  }
}
