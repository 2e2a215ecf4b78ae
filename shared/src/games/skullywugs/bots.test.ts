import { range } from '../../engine/lists';
import { FIRST_FEATURE_ROW, UNITS } from '../../engine/network';
import { fastRandom } from '../../engine/random';
import { hurriedHard } from '../../engine/testing/hurried';
import { dealToFit } from './deals';
import { DEFAULT_OPTIONS } from './default-options';
import { skullywugs } from './game';
import { JUDGE, PLAYER } from './networks';
import { deal } from './play';
import { hard } from './search';
import { optionOf, positionOf, situationOf } from './tactics';
import { position } from './testing/position';
import { startStep } from './working-state';

test('Hard beats Normal, even in a hurry', () => {
  const { seats, endings } = hurriedHard(skullywugs, { games: 150, effort: 0.03 });
  expect(seats[0].winShare).toBeGreaterThan(0.53);
  expect(endings.turns).toBe(0);
});

test.each([
  ['a spare ship', { hand: ['treasure-map', 3] }],
  ['its guard', { ship: 5, hand: ['treasure-map', 'cannon', 'cannon', 'fools-gold'] }],
])('Hard digs up a third chest with %s', (_, place) => {
  const { ann } = position({ ann: { chests: 2, ...place } as never });
  expect(hard(ann.question, DEFAULT_OPTIONS, fastRandom(1)).action.type).toBe('hunt');
});

test('the networks were trained on the features that they are given', () => {
  const { state } = deal(2, DEFAULT_OPTIONS, fastRandom(1));
  const features = [[...situationOf(state, 0), ...optionOf({ type: 'swap' }, state, 0)], positionOf(state, 0)];
  expect([PLAYER.length, JUDGE.length]).toEqual(features.map(({ length }) => (FIRST_FEATURE_ROW + length) * UNITS));
});

test('late in a match a rival is imagined with the cards that players keep, and no card is lost', () => {
  const random = fastRandom(1);
  const held = range(300).flatMap(() => {
    const { state } = deal(2, DEFAULT_OPTIONS, random);
    const table = startStep({ ...state, turn: 15 }, DEFAULT_OPTIONS, random);
    dealToFit(table, 0);
    const [before, after] = [state, table].map(({ players, drawPile }) => [
      players[0].hand,
      [...players[1].hand, ...drawPile].sort(),
    ]);
    expect(after).toEqual(before);
    return table.players[1].hand;
  });
  // The deck has two of each.
  const [squids, spots] = ['slippery-squid', 'black-spot'].map((card) => held.filter((each) => each === card).length);
  expect(squids).toBeGreaterThan(2 * spots);
});
