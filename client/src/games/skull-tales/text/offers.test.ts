import { describeDice } from './offers';

test.each([
  [{ test: 'melee', dice: 1, against: 0, damage: 1 }, 'Roll 1 die. Each 4+ deals a Wound.'],
  [{ test: 'melee', dice: 3, against: 2, damage: 2 }, 'Roll 3 dice against 2. Each 4+ deals 2 Wounds.'],
  [{ test: 'push', dice: 1, against: 2, damage: 0 }, 'Roll 1 die against 2. More successes win.'],
  [{ test: 'jump', dice: 2, against: 0, need: 1, damage: 1 }, 'Roll 2 dice. You need one 4+. Failing costs a Wound.'],
])('a roll is told in whole sentences: %j', (odds, sentences) => {
  expect(describeDice(odds as never)).toBe(sentences);
});
