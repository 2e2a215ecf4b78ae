import type { GameTypes, Result, Rules, Seat, Step } from './game';
import { sameJson } from './json';
import { itemAt, range } from './lists';
import { seededRandom, type Seed } from './seed';

export const DECIDERS = ['player', 'bot', 'stand-in', 'clock'] as const;

/** Who answered for a seat: its person, its own bot, a bot minding it for a person, or a clock that ran out. */
export type Decider = (typeof DECIDERS)[number];

export interface Decision<Action = unknown> {
  readonly seat: Seat;
  readonly action: Action;
  readonly by: Decider;
}

/** What is asked of one seat. It stays the same question while other seats answer theirs. */
export interface OpenPrompt<Action = unknown> {
  /** The step at which it opened. */
  readonly openedAt: number;
  readonly actions: readonly Action[];
}

/** A match at one moment. Deciding gives a new one, so nothing changes until the caller keeps it. */
export interface Match<Types extends GameTypes = GameTypes> {
  readonly rules: Rules<Types>;
  readonly seed: Seed;
  /** Decisions applied so far. */
  readonly step: number;
  readonly state: Types['state'];
  /** How the last step came about. */
  readonly events: readonly Types['event'][];
  /** By seat. */
  readonly prompts: readonly (OpenPrompt<Types['action']> | null)[];
  readonly result: Result | null;
}

export type Verdict<Types extends GameTypes = GameTypes> =
  | { readonly ok: true; readonly match: Match<Types>; readonly action: Types['action'] }
  | { readonly ok: false; readonly code: 'not-your-turn' | 'illegal-action' };

export function startMatch<Types extends GameTypes>(rules: Rules<Types>, seats: number, seed: Seed): Match<Types> {
  const { state, events } = rules.setup(seats, seededRandom(seed, 0));
  const prompts = range(seats).map((seat) => promptAfter(null, rules.actions(state, seat), 0));
  return { rules, seed, step: 0, state, events, prompts, result: rules.result(state) };
}

/** Applies an answer that the seat's prompt lists, or its undo. The rules get their own action, never the caller's copy. */
export function decide<Types extends GameTypes>(match: Match<Types>, seat: Seat, answer: unknown): Verdict<Types> {
  const prompt = match.prompts[seat];
  if (!prompt) return { ok: false, code: 'not-your-turn' };
  const { rules, seed } = match;
  const isAnswer = (legal: Types['action']): boolean => sameJson(legal, answer);
  const action = prompt.actions.find(isAnswer) ?? undoOf(match, seat);
  if (action === null || !isAnswer(action)) return { ok: false, code: 'illegal-action' };

  const step = match.step + 1;
  const { state, events } = rules.apply(match.state, seat, action, seededRandom(seed, step));
  const prompts = match.prompts.map((before, asked) =>
    promptAfter(asked === seat ? null : before, rules.actions(state, asked), step),
  );
  return { ok: true, action, match: { rules, seed, step, state, events, prompts, result: rules.result(state) } };
}

/** The answer that would take back the seat's last move; `null` if it cannot now, or in a game without undo. */
export function undoOf<Types extends GameTypes>({ rules, state }: Match<Types>, seat: Seat): Types['action'] | null {
  return rules.undo?.(state, seat) ?? null;
}

/** A match's state and events after its setup, and then after each decision. */
export type Replayed<Types extends GameTypes = GameTypes> = readonly Step<Types>[];

/** For decisions that were checked when they were taken. */
export function* replaySteps<Types extends GameTypes>(
  rules: Rules<Types>,
  seats: number,
  seed: Seed,
  decisions: readonly Decision<Types['action']>[],
): Generator<Step<Types>> {
  let last = rules.setup(seats, seededRandom(seed, 0));
  yield last;
  for (const [before, { seat, action }] of decisions.entries()) {
    last = rules.apply(last.state, seat, action, seededRandom(seed, before + 1));
    yield last;
  }
}

/**
 * Rebuilds a match from decisions that were checked when they were taken. Listing actions is the costly part of a
 * step, so this lists them only for the last few, to learn when the open prompts opened.
 */
export function resumeMatch<Types extends GameTypes>(
  rules: Rules<Types>,
  seats: number,
  seed: Seed,
  decisions: readonly Decision<Types['action']>[],
  steps: Replayed<Types> = [...replaySteps(rules, seats, seed, decisions)],
): Match<Types> {
  const last = itemAt(steps, decisions.length);
  const prompts = range(seats).map((seat) => {
    const actions = rules.actions(last.state, seat);
    if (actions.length === 0) return null;
    const wasOpenAt = (step: number): boolean =>
      itemAt(decisions, step).seat !== seat && sameJson(actions, rules.actions(itemAt(steps, step).state, seat));
    let openedAt = decisions.length;
    while (openedAt > 0 && wasOpenAt(openedAt - 1)) openedAt--;
    return { openedAt, actions };
  });
  return { rules, seed, step: decisions.length, ...last, prompts, result: rules.result(last.state) };
}

function promptAfter<Action>(
  before: OpenPrompt<Action> | null,
  actions: readonly Action[],
  step: number,
): OpenPrompt<Action> | null {
  if (actions.length === 0) return null;
  return before && sameJson(before.actions, actions) ? before : { openedAt: step, actions };
}
