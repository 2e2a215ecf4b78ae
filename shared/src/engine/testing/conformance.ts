import { z } from 'zod';
import type { Game, GameTypes } from '../game';
import { range } from '../lists';
import { findUnplain, frozen, throughJson } from './plain-data';
import { playThrough, type Playthrough } from './playthrough';
import { checkBots, checkHiddenDeal, checkHiddenState, checkSecretChoices, withLeak } from './secrecy';
import {
  checkConservation,
  checkEnding,
  checkImagination,
  checkListedActions,
  checkPlainData,
  checkRefusals,
  checkResumption,
} from './soundness';
import type { Conformance, Subject, Variant } from './subject';
import { checkUndo } from './undo';

const DEFAULT_MATCHES = 2;

const PROPERTIES = [
  ['the match ends, with a place for every seat', checkEnding],
  ['cards and tokens are conserved', checkConservation],
  ['every listed action applies', checkListedActions],
  ['any other answer is refused', checkRefusals],
  ['an undo is unlisted and bounded, and takes back only what left nothing to chance', checkUndo],
  ['states, views and events survive JSON at every step', checkPlainData],
  ['replaying the decisions gives the same state and prompts', checkResumption],
  ['an imagined state gives the view that it came from', checkImagination],
  ['what is hidden changes nothing that a viewer is sent', checkHiddenState],
  ['the deal is not told to a spectator', checkHiddenDeal],
  ["a rival's secret choice stays secret", checkSecretChoices],
] as const;

/** Declares the tests that every game must pass, on seeded matches of each variant and number of seats. */
export function describeConformance<Types extends GameTypes>(game: Game<Types>, spec: Conformance<Types>): void {
  test(`${game.id} has a default for every option, and a form for the lobby`, () => {
    expect(game.options.safeParse({}).success).toBe(true);
    expect(z.toJSONSchema(game.options, { io: 'input' })).toMatchObject({ type: 'object' });
  });

  for (const variant of spec.variants) {
    describe(`${game.id}, ${variant.name}`, () => describeVariant(game, spec, variant));
  }
}

function describeVariant<Types extends GameTypes>(game: Game<Types>, spec: Conformance<Types>, variant: Variant): void {
  const options = frozen(game.options.parse(variant.options));
  const rules = game.rules(game.rulesVersion, options);
  const subject: Subject<Types> = { rules, bots: game.bots(rules, options), options, spec };
  const seatCounts = variant.seats ?? range(rules.seats.max + 1).slice(rules.seats.min);
  let plays: Playthrough<Types>[] = [];

  beforeAll(() => {
    const seeds = range(spec.matches ?? DEFAULT_MATCHES);
    plays = seatCounts.flatMap((seats) => seeds.map((seed) => playThrough(subject, seats, seed)));
  });
  afterAll(() => {
    plays = [];
  });

  test('the options accept their own output unchanged', () => {
    expect(findUnplain(options)).toBeNull();
    expect(game.options.parse(throughJson(options))).toEqual(options);
  });

  for (const [property, check] of PROPERTIES) {
    if (check === checkSecretChoices && !spec.isSecretChoice) continue;
    if (check === checkUndo && !rules.undo) continue;
    test(property, () => plays.forEach((play) => check(subject, play)));
  }

  test('bots choose the same whatever is hidden from them', () => {
    plays.forEach((play, index) => checkBots(subject, play, index === 0 ? (spec.hardSamples ?? 1) : 0));
  });

  test.each(['view', 'events'] as const)('a leak planted in the %s is noticed', (where) => {
    const leaky = withLeak(subject, where);
    expect(() => plays.forEach((play) => checkHiddenState(leaky, play))).toThrow(`through the ${where}`);
  });
}
