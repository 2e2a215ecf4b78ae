import { range, sum } from '../../engine/lists';
import { sortHand, TRICK_CHANGERS } from './cards';
import { normal } from './bots/normal';
import { census } from './testing/hidden';
import { playMatch } from './testing/matches';
import { deckOf, SCHEDULE_NAMES, SCORINGS } from './variant';

const SWITCHES = ['loot', 'kraken', 'whale', 'abilities', 'graybeard'] as const;

/** All 96 ways to set the switches and the scoring. Schedules, seats, the expansion and its cards take turns. */
const combinations = range(2 ** SWITCHES.length).flatMap((bits) =>
  SCORINGS.map((scoring, index) => {
    const turn = bits * SCORINGS.length + index;
    const switches = Object.fromEntries(SWITCHES.map((name, bit) => [name, (bits & (1 << bit)) !== 0]));
    const leftOut = Object.fromEntries(TRICK_CHANGERS.filter((_, at) => at === turn % 7).map((card) => [card, false]));
    const schedule = SCHEDULE_NAMES[turn % SCHEDULE_NAMES.length];
    const expansion = (bits + index) % 3 === 0;
    const seats = switches.graybeard ? 2 : 2 + ((bits + index) % (expansion ? 8 : 7));
    return {
      options: { edition: 'publisher', ...switches, expansion, ...leftOut, scoring, schedule } as const,
      seats,
      seed: turn,
    };
  }),
);

test('Normal plays every combination of publisher options to a single winner, and no card goes astray', () => {
  expect(combinations).toHaveLength(96);
  for (const { options, seats, seed } of combinations) {
    const { turns, table, result } = playMatch(options, seats, seed, normal);
    const deck = sortHand(deckOf(table.variant)).join();
    const astray = turns.filter(({ state }, step) => step % 5 === 0 && census(state).join() !== deck);
    const overfull = table.history.filter(({ cards, lines }) => sum(lines.map(({ tricks }) => tricks)) > cards);
    expect({ options, astray, overfull, winners: result.winners.length }).toEqual({
      options,
      astray: [],
      overfull: [],
      winners: 1,
    });
  }
});
