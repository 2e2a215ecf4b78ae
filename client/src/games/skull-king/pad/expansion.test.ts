import { EVERYTHING } from '@three-skulls/shared/games/skull-king/testing/position';
import { variantOf } from '@three-skulls/shared/games/skull-king/variant';
import { BONUS_KINDS, maxBonuses } from './bonuses';
import { faultIn } from './setup';
import { warningsAbout } from './warnings';

const offered = (options: object) =>
  BONUS_KINDS.filter((kind) => maxBonuses(kind, variantOf({ ...EVERYTHING, ...options }, 4)) > 0).slice(5);

test('the pad offers the expansion’s bonuses only for the cards that are in play', () => {
  expect(offered({})).toEqual(['eight', 'seven', 'king-takes-con', 'mermaid-takes-con', 'locked-monster']);
  expect(offered({ con: false, locker: false })).toEqual(['eight', 'seven']);
  expect(offered({ expansion: false })).toEqual([]);
});

test('the Locker’s points need no trick, and a 7’s do', () => {
  const lines = [
    { bid: 0, tricks: 0, bonuses: ['locked-monster'] },
    { bid: 0, tricks: 0, bonuses: ['seven'] },
    { bid: 1, tricks: 1, bonuses: [] },
  ] as const;
  expect(warningsAbout(variantOf(EVERYTHING, 3), { cards: 1, lines })).toEqual([
    { about: 'bonus-without-trick', seat: 1 },
  ]);
});

test('a ninth player needs the expansion', () => {
  const faults = [true, false].map((expansion) =>
    faultIn({ names: [...'ABCDEFGHI'], options: variantOf({ ...EVERYTHING, expansion }, 9) }),
  );
  expect(faults).toEqual([null, { about: 'too-many', max: 8 }]);
});
