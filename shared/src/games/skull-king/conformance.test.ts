import { describeConformance } from '../../engine/testing/conformance';
import type { Conformance } from '../../engine/testing/subject';
import { skullKing } from './game';
import { GRAYBEARD } from './table';
import { census, scramble } from './testing/hidden';
import { EVERY_OPTION, EVERYTHING } from './testing/position';
import type { Event, SkullKingTypes } from './types';

function disclosed(event: Event, viewer: number | null) {
  return event.type === 'bids-revealed' || (event.type === 'drew' && event.seat === viewer);
}

const spec: Omit<Conformance<SkullKingTypes>, 'variants'> = {
  matches: 1,
  deepEvery: 11,
  scramble,
  census,
  disclosed,
  // Nothing that a rival sees may depend on a bid, or on which card was put away face down.
  isSecretChoice: (_state, _seat, { type }) => type === 'bid' || type === 'discard',
  plantLeak: ({ secrets }) => secrets[1].hand,
};

const publisher = { edition: 'publisher', graybeard: false } as const;

// Between them, the publisher variants have each pair of Loot, Kraken, Whale and abilities on and off in all four ways.
describeConformance(skullKing, {
  ...spec,
  variants: [
    { name: 'standard', options: {} },
    { name: 'standard with Loot and no Tigress', options: { loot: true, tigress: false }, seats: [2, 6] },
    { name: 'publisher', options: publisher, seats: [2, 5] },
    { name: 'every option', options: { ...EVERY_OPTION, graybeard: false } },
    {
      name: 'Loot and Kraken, Rascal scoring, even rounds',
      options: { ...publisher, loot: true, kraken: true, scoring: 'rascal', schedule: 'evens' },
      seats: [3, 8],
    },
    {
      name: 'Whale and abilities, six to ten',
      options: { ...publisher, whale: true, abilities: true, schedule: 'six-to-ten' },
      seats: [7],
    },
    {
      name: 'Loot and Whale, Cannonball, odd rounds down',
      options: { ...publisher, loot: true, whale: true, scoring: 'cannonball', schedule: 'odds-down' },
      seats: [4],
    },
    { name: 'the expansion and every option', options: { ...EVERYTHING, graybeard: false }, seats: [2, 4, 9] },
    {
      name: 'the expansion less three cards, a schedule of its own',
      options: { ...publisher, expansion: true, con: false, locker: false, volley: false, schedule: [10, 2] },
      seats: [8],
    },
    {
      name: 'Kraken and abilities, ten of ten',
      options: { ...publisher, kraken: true, abilities: true, schedule: 'ten-of-ten' },
      seats: [3],
    },
  ],
});

describe('with Graybeard', () => {
  describeConformance(skullKing, {
    ...spec,
    matches: 2,
    deepEvery: 3,
    disclosed: (event, viewer) => disclosed(event, viewer) || (event.type === 'played' && event.seat === GRAYBEARD),
    variants: [
      { name: 'five of five', options: { edition: 'publisher', schedule: 'five-of-five' }, seats: [2] },
      { name: 'every option', options: EVERY_OPTION, seats: [2] },
      { name: 'the expansion and every option', options: { ...EVERYTHING, schedule: 'evens' }, seats: [2] },
    ],
  });
});
