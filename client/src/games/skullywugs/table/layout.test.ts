import { range } from '@three-skulls/shared/engine/lists';
import { boxOfCard } from '../../../kit';
import { MIN_TARGET, numbered, offScreen, overlaps, SHORT_TABLE_SIZES, TABLE_SIZES } from '../../../kit/testing/boxes';
import { slotsOf } from './hands';
import { layOut } from './layout';

const SEAT_COUNTS = [2, 3, 4];
/** A hand has a fifth card during a swap. */
const FULLEST_HAND = range(5).map((index) => ({ key: `card ${index}`, card: 'cannon' as const }));

describe.each([...TABLE_SIZES, ...SHORT_TABLE_SIZES])('on $name', (size) => {
  test.each([
    ['player', 0],
    ['spectator', null],
  ])('a %s finds nothing overlapping or off the screen', (_, viewer) => {
    const faults = SEAT_COUNTS.flatMap((count) => {
      const { seats, status, actions, drawPile, discards, played, treasure } = layOut(size, count, viewer);
      const boxes = {
        ...numbered(
          'plate',
          seats.map(({ plate }) => plate.box),
        ),
        ...numbered(
          'berth',
          seats.map(({ area }) => area),
        ),
        ...numbered('pile', [drawPile, discards].map(boxOfCard)),
        treasure: { ...treasure, height: treasure.width / 2 },
        status,
        ...(viewer === null ? {} : { actions: actions.box, hand: seats[viewer].hand.box }),
      };
      // The card in play is held over the chart, where it may cover the corner of a berth.
      return [...overlaps(boxes), ...offScreen({ ...boxes, played: boxOfCard(played) }, size)].map(
        (fault) => `${count} seats: ${fault}`,
      );
    });
    expect(faults).toEqual([]);
  });

  test('each card has a finger’s width to itself, and is on the screen when picked up', () => {
    const layout = layOut(size, 4, 0);
    for (const [index, { key }] of FULLEST_HAND.entries()) {
      const slots = slotsOf(layout, 0, FULLEST_HAND, key);
      expect(
        overlaps(
          numbered(
            'card',
            slots.map(({ hit }) => hit),
          ),
        ),
      ).toEqual([]);
      expect(slots[index].hit.width).toBeGreaterThanOrEqual(MIN_TARGET);
      expect(offScreen({ raised: boxOfCard(slots[index]) }, size)).toEqual([]);
    }
  });
});

test('whoever looks has the nearest place, and the others follow in the order of play', () => {
  const [anns, cys] = [0, 2].map((viewer) => layOut(TABLE_SIZES[0], 4, viewer).seats);
  expect([2, 3, 0, 1].map((seat) => cys[seat])).toEqual(anns);
  expect(anns[0].area.y).toBeGreaterThan(anns[2].area.y);
});
