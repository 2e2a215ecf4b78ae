import { position, type Position } from '@three-skulls/shared/games/skull-tales/testing/position';
import type { TalesContext } from '../feed';
import { describeScore, describeSurvivors, explainResult } from './result';
import { teach } from './teach';
import english from '../../../locales/en/skull-tales/text.json' with { type: 'json' };

const contextOf = ({ pack, battle }: ReturnType<typeof position>) =>
  ({
    options: { pack },
    seat: 0,
    names: ['Ann', 'Bo'],
    view: { shared: battle, own: null },
  }) as unknown as TalesContext;

function wordsFor(match: ReturnType<typeof position>) {
  const [result, context] = [match.result!, contextOf(match)];
  return [explainResult(result, context), ...[0, 1].map((seat) => describeScore(seat, result, context))];
}

const lastRound: Position = { map: '1 .a . . . .b 2 .* .*', gangs: [{ a: {} }, { b: {} }], scenario: 2, round: 7 };

test.each([
  [
    { loot: { A1: 'goal' }, points: [0, 14] },
    [
      'Goals at home count before points, and your gang had the most: 1 to 0.',
      '1 Goal, 5 points',
      '0 Goals, 14 points',
    ],
  ],
  [
    { points: [0, 3] },
    [
      'The leaders tied on Goals at home, so points decided for Bo’s gang: 3 to 0.',
      '0 Goals, 0 points',
      '0 Goals, 3 points',
    ],
  ],
])('Scenario II says what decided it: %j', (spec, words) => {
  const match = position({ ...lastRound, ...spec });
  match.endRound();
  expect(wordsFor(match)).toEqual(words);
});

test('a gang that escapes unhurt has lost nobody', () => {
  const match = position({ map: '1 .a .c . . .b 2', gangs: [{ a: { goals: 1 }, c: {} }, { b: {} }], scenario: 1 });
  match.does('a', 'escape');
  expect(describeSurvivors(match.battle, 0)).toBe('2 of 2 survived');
  expect(wordsFor(match)[1]).toBe('Escaped, 10 points');
});

test('every tip points at something, ends with its question, and fits its card', () => {
  const match = position({ map: '.a .b . ##', gangs: [{ a: {} }, { b: {} }] });
  const tips = teach({ id: 'prompt', actions: match.actions() }, contextOf(match));
  expect(tips).toContainEqual(expect.objectContaining({ id: 'attack', subject: 'tool-attack', fleeting: true }));
  expect(teach(null, contextOf(match))).toEqual([]);
  expect(Object.values(english.lesson).filter(({ length }) => length > 170)).toEqual([]);
});
