import { readFileSync } from 'node:fs';
import { seenBy, viewOf, type GameTypes, type Viewer } from '@three-skulls/shared/engine/game';
import { decide, startMatch } from '@three-skulls/shared/engine/match';
import { findGame } from '@three-skulls/shared/games/registry';
import type { GameScreen, TextContext } from '../contract';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
/** An unfilled blank, a missing value, or a catalogue key in place of its sentence. */
const BROKEN = /\{\{|\b(undefined|null|NaN)\b|\[object|\b[a-z]+\.[a-z]+| {2}| [,.]/;

/** These are stored decision by decision under a named rules version, so no change to a bot or a rule moves them. */
const released = JSON.parse(readFileSync('tests/fixtures/1.0.0/matches.json', 'utf8'));

export function releasedMatchesOf(game: string): string[] {
  return released.matches.filter((match) => match.game === game).map(({ name }) => name);
}

/** Every step of a released match, as one viewer saw it. */
export function stepsOf<Types extends GameTypes>(name: string, seat: Viewer) {
  const {
    game,
    rulesVersion,
    options: index,
    seats,
    seed,
    decisions,
  } = released.matches.find((match) => match.name === name);
  const options = released.options[index];
  const rules = findGame(game)!.rules(rulesVersion, options);
  const matches = [startMatch(rules, seats, seed)];
  for (const decision of decisions.split(' ')) {
    const [decider, choice] = decision.split(':').map(Number);
    const match = matches.at(-1)!;
    const verdict = decide(match, decider, match.prompts[decider]!.actions[choice]);
    if (!verdict.ok) throw new Error(`Decision ${match.step + 1} of "${name}" was refused.`);
    matches.push(verdict.match);
  }
  const names = NAMES.slice(0, seats);
  return matches.map(({ state, events, prompts }) => ({
    context: { rulesVersion, options, seat, names, view: viewOf(rules, state, seat) } as TextContext<Types>,
    events: seenBy(rules, events, seat) as Types['seenEvent'][],
    actions: (seat === null ? [] : (prompts[seat]?.actions ?? [])) as Types['action'][],
  }));
}

/** A released match's log, a sentence to a line. */
export function logOf<Types extends GameTypes>(describe: GameScreen<Types>['describe'], name: string, seat: Viewer) {
  return stepsOf<Types>(name, seat).flatMap(({ events, context }) =>
    events.flatMap((event) => describe(event, context) ?? []),
  );
}

export function brokenAmong(sentences: readonly string[]) {
  return [...new Set(sentences)].filter((sentence) => sentence === '' || BROKEN.test(sentence));
}
