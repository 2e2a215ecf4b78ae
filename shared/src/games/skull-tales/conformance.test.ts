import { sum } from '../../engine/lists';
import { chance, pick, shuffle } from '../../engine/random';
import { describeConformance } from '../../engine/testing/conformance';
import { skullTales } from './game';
import { deckOf, inPackOrder } from './rules/draft';
import { GOAL } from './state';

describeConformance(skullTales, {
  variants: [
    { name: 'with the scenario chosen', options: {}, seats: [2, 4] },
    { name: 'Scenario I', options: { scenario: 1 }, seats: [2, 3] },
    { name: 'Scenario II', options: { scenario: 2 }, seats: [2, 4] },
    { name: 'Scenario III', options: { scenario: 3 }, seats: [3] },
  ],
  matches: 1,
  deepEvery: 4,

  /** Pirates that wander at random seldom meet. */
  play: (question, random, bots) =>
    chance(0.3, random) ? pick(question.actions, random) : bots.normal(question, random),

  /** Hidden are the cards that this viewer has never held, and who has those that it has passed on. */
  scramble(state, viewer, random, { pack }) {
    const own = viewer === null ? [] : [state.drafters[viewer].hand, state.drafters[viewer].picks].flat();
    const others = deckOf(pack).filter((card) => !own.includes(card));
    const swaps = shuffle(others, random);
    const swapped = (cards: readonly string[]) => cards.map((card) => swaps[others.indexOf(card)] ?? card);
    const drafters = state.drafters.map((drafter) =>
      drafter.seat === viewer
        ? drafter
        : { ...drafter, hand: inPackOrder(pack, swapped(drafter.hand)), picks: swapped(drafter.picks) },
    );
    return { ...state, drafters };
  },

  /** What is missing, or there twice. */
  census({ battle: { scenario, loot, figures, discards } }, { pack }) {
    if (scenario === null) return { gear: 0, kinds: 0, goals: 0 };
    const items = [...loot.map(({ item }) => item), ...figures.flatMap(({ gear }) => gear), ...discards];
    const gear = items.filter((item) => item !== GOAL);
    const goals = items.length - gear.length + sum(figures.map((figure) => figure.goals));
    return {
      gear: gear.length - pack.gear.length,
      kinds: new Set(gear).size - gear.length,
      goals: goals - [1, 4, 0][scenario - 1],
    };
  },

  isSecretChoice: (_state, _seat, action) => action.type === 'draft',
  disclosed: (event) => event.type === 'gang-shown' || event.type === 'hands-passed',
  plantLeak: (state) => state.drafters[1].hand,
});
