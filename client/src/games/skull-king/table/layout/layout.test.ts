import { range } from '@three-skulls/shared/engine/lists';
import { boxOfCard } from '../../../../kit';
import {
  MIN_TARGET,
  numbered,
  offScreen,
  overlaps,
  SHORT_TABLE_SIZES,
  TABLE_SIZES,
} from '../../../../kit/testing/boxes';
import { ownHandSlots } from './hands';
import { layoutFor } from './layout';
import { openHandPoses } from './open';

/** Two players have Graybeard for a third. */
const SEAT_COUNTS = [2, 3, 4, 5, 6, 7, 8, 9];
const MAX_CARDS = 10;
const HAND = { cards: [], loot: 0 };

const VIEWS = {
  player: (seats: number) => range(seats).map((seat) => (seat === 0 ? HAND : null)),
  spectator: (seats: number) => range(seats).map(() => null),
  replay: (seats: number) => range(seats).map(() => HAND),
};

describe.each([...TABLE_SIZES, ...SHORT_TABLE_SIZES])('on $name', (size) => {
  test.each(Object.entries(VIEWS))('a %s finds nothing overlapping or off the screen', (view, handsFor) => {
    const faults = SEAT_COUNTS.flatMap((seats) => {
      const { places, status, hand, tools, actions, sheet, middle } = layoutFor(size, { hands: handsFor(seats) }, 0);
      const boxes = {
        ...numbered(
          'plate',
          places.map(({ plate }) => plate),
        ),
        ...numbered(
          'card',
          places.map(({ slot }) => boxOfCard(slot)),
        ),
        ...{ status, tools, actions },
        ...(view === 'player' ? { hand } : {}),
      };
      const found = [
        ...overlaps(boxes),
        ...offScreen({ ...boxes, sheet, middle }, size),
        ...overlaps({ sheet, actions }),
      ];
      return found.map((fault) => `${seats} seats: ${fault}`);
    });
    expect(faults).toEqual([]);
  });

  test('each card of a hand of up to ten has a finger’s width to itself', () => {
    const layout = layoutFor(size, { hands: VIEWS.player(4) }, 0);
    const faults = range(MAX_CARDS).flatMap((last) => {
      const targets = ownHandSlots(layout, last + 1, -1).map(({ hit }) => hit);
      const small = targets.filter(({ width, height }) => Math.min(width, height) < MIN_TARGET);
      const boxes = numbered('card', targets);
      const found = [...overlaps(boxes), ...offScreen(boxes, size), ...small.map(({ width }) => `${width} px wide`)];
      return found.map((fault) => `${last + 1} cards: ${fault}`);
    });
    expect(faults).toEqual([]);
  });

  test('a raised card stays on the screen, above the others', () => {
    const layout = layoutFor(size, { hands: VIEWS.player(4) }, 0);
    for (const raised of range(MAX_CARDS)) {
      const slots = ownHandSlots(layout, MAX_CARDS, raised);
      expect(offScreen({ raised: boxOfCard(slots[raised]) }, size)).toEqual([]);
      expect(slots.filter(({ layer }) => layer >= slots[raised].layer)).toHaveLength(1);
    }
  });

  test('in a replay, each open hand lies next to its own plate, and covers nothing', () => {
    for (const seats of SEAT_COUNTS) {
      const { places } = layoutFor(size, { hands: VIEWS.replay(seats) }, null);
      const boxes = numbered(
        'box',
        places.flatMap(({ plate, hand, slot }) => [plate, hand!, boxOfCard(slot)]),
      );
      expect([...overlaps(boxes), ...offScreen(boxes, size)]).toEqual([]);
      for (const { plate, hand } of places) {
        const gapAlong = (axis, extent) => Math.abs(plate[axis] - hand![axis]) - (plate[extent] + hand![extent]) / 2;
        expect(Math.max(gapAlong('x', 'width'), gapAlong('y', 'height'))).toBeLessThan(size.height / 40);
        const [first, ...rest] = openHandPoses(hand!, MAX_CARDS, MAX_CARDS);
        expect(rest.at(-1)!.x - first.x + first.width).toBeLessThan(hand!.width + 0.01);
      }
    }
  });
});

test('whoever looks has the nearest place, and the others follow in the order of play', () => {
  const layout = layoutFor(TABLE_SIZES[0], { hands: VIEWS.spectator(4) }, 2);
  expect([2, 3, 0, 1].map(layout.placeOf)).toEqual(layout.places);
  expect(layout.placeOf(2).plate.y).toBeGreaterThan(layout.placeOf(0).plate.y);
});

test.each([
  [320, 370, 28],
  [320, 462, 46],
  [360, 452, 44],
  [390, 792, 68],
])('on a table of %i by %i, the cards of nine players are at least %i wide', (width, height, least) => {
  const { places } = layoutFor({ width, height }, { hands: VIEWS.player(9) }, 0);
  expect(Math.min(...places.map(({ slot }) => slot.width))).toBeGreaterThanOrEqual(least);
});
