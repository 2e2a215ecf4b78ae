import type { Game } from '@three-skulls/shared/engine/game';
import { findGame } from '@three-skulls/shared/games/registry';
import { z } from 'zod';
import { collectOptionFlag, optionsFromFlags, type OptionFlag } from './option-flags';

const game = {
  id: 'snap',
  options: z.strictObject({
    scenario: z.enum(['chosen', '1']).default('chosen'),
    quick: z.boolean().default(false),
    deck: z.strictObject({ aces: z.int().max(4).default(4), kings: z.int().default(4) }).prefault({}),
  }),
} as unknown as Game;

function read(...typed: string[]) {
  return optionsFromFlags(
    game,
    typed.reduce<OptionFlag[]>((flags, flag) => collectOptionFlag(flag, flags), []),
  );
}

test('each value is read as its option needs: a 1 may be a number or the name of a choice', () => {
  expect(read('scenario=1', 'quick=true', 'deck.aces=1', 'deck.kings=2')).toEqual({
    options: { scenario: '1', quick: true, deck: { aces: 1, kings: 2 } },
  });
});

test('an unknown option is refused with those that there are', () => {
  expect(read('__proto__.x=1')).toEqual({
    faults: ['snap has no option "__proto__.x". It has: scenario, quick, deck.aces, deck.kings.'],
  });
});

test('only the option at fault is blamed', () => {
  expect(read('scenario=1', 'deck.aces=5')).toEqual({ faults: [expect.stringMatching(/^Option deck.aces .*<=4/)] });
});

test('an option that has no filled-in default is known, and a list may go without brackets', () => {
  const flags = [
    { key: 'expansion', text: 'true' },
    { key: 'schedule', text: '3,5,7' },
  ];
  expect(optionsFromFlags(findGame('skull-king')!, flags)).toMatchObject({
    options: { expansion: true, schedule: [3, 5, 7] },
  });
});
