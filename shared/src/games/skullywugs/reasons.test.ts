import { sum } from '../../engine/lists';
import { fastRandom } from '../../engine/random';
import { reasonFor } from './reasons';
import { position } from './testing/position';
import type { Action } from './types';

function why({ question: { view, actions } }, choice: object, other?: object) {
  const [one, rival] = [choice, other].map((fields) => {
    if (!fields) return null;
    const fits = (action: Action) => Object.entries(fields).every(([key, value]) => action[key] === value);
    return { action: actions.find(fits), figures: {} };
  });
  return reasonFor(view.shared, view.own, one!, rival);
}

test('a map wins the match only when it brings the third chest', () => {
  const hand = ['treasure-map', 3] as const;
  const match = position({ ann: { chests: 2, hand: [...hand] } });
  expect(why(match.ann, { type: 'hunt' })).toEqual({ code: 'wins' });
  match.ann.play('treasure-map', { sailing: 3 });
  expect(match.result?.winners).toEqual([0]);
  expect(why(position({ ann: { hand: [...hand] } }).ann, { type: 'hunt' })).toEqual({ code: 'sure-chest' });
});

test('between two ways to follow a map, the reason is what sets them apart', () => {
  const { ann } = position({ ann: { ship: 5, hand: ['treasure-map', 3] } });
  expect(why(ann, { from: 'hand' }, { from: 'guard' })).toEqual({ code: 'keeps-guard' });
  expect(why(ann, { from: 'guard' }, { from: 'hand' })).toBeNull();
});

test('a shot gives its odds, but not against a better one', () => {
  const { ann } = position({ ann: { ship: 4, hand: ['cannon'] }, bo: { ship: 3 }, cy: { ship: 5 } });
  const [atBo, atCy] = [1, 2].map((target) => ({ card: 'cannon', target }));
  expect(why(ann, atBo, atCy)).toEqual({ code: 'shot-for-chest', odds: { chances: 1, outOf: 2 } });
  expect(why(ann, atCy, atBo)).toBeNull();
});

test('no chest is promised from a rival who has none', () => {
  const { ann } = position({ ann: { ship: 4, chests: 2, hand: ['cannon'] }, bo: { ship: 3, chests: 0 } });
  expect(why(ann, { card: 'cannon' })).toMatchObject({ code: 'shot' });
});

test('whoever is about to win is named', () => {
  const { ann } = position({ ann: { hand: ['skullywugs', 'black-spot'] }, bo: {}, cy: { chests: 2 } });
  expect(why(ann, { card: 'skullywugs', target: 2 })).toEqual({ code: 'robs-leader', seat: 2 });
  expect(why(ann, { card: 'skullywugs', target: 1 })).toEqual({ code: 'unguarded', seat: 1 });
  expect(why(ann, { card: 'black-spot', target: 2 })).toEqual({ code: 'stalls-leader', seat: 2 });
});

test.each([
  [2, { code: 'stops-win', seat: 0 }, [0]],
  [1, { code: 'chest-back' }, undefined],
])('Fools Gold against a thief who had %i chests', (chests, reason, winnersAfterPass) => {
  const match = position({ ann: { chests, hand: ['skullywugs'] }, bo: { hand: ['fools-gold'] } });
  match.ann.play('skullywugs', { at: 'bo' });
  expect(why(match.bo, { type: 'defend' })).toEqual(reason);
  match.bo.pass();
  expect(match.result?.winners).toEqual(winnersAfterPass);
});

test('a first ship guards the treasure, and a later one is stronger', () => {
  expect(why(position({ ann: { hand: [4] } }).ann, { type: 'guard' })).toEqual({ code: 'guards-chests' });
  expect(why(position({ ann: { ship: 3, hand: [5] } }).ann, { type: 'guard' })).toEqual({ code: 'stronger-ship' });
});

test('a discard is explained by what is kept', () => {
  const match = position({ ann: { hand: ['treasure-map', 'cannon', 'cannon', 'ghost-ship'] }, draws: ['black-spot'] });
  match.ann.swap();
  expect(why(match.ann, { card: 'cannon' })).toEqual({ code: 'spare' });
  expect(why(match.ann, { card: 'black-spot' }, { card: 'treasure-map' })).toEqual({ code: 'keeps-map' });
  expect(why(match.ann, { card: 'black-spot' }, { card: 'ghost-ship' })).toEqual({ code: 'keeps-defence' });
  expect(why(match.ann, { card: 'treasure-map' }, { card: 'black-spot' })).toBeNull();
});

test('the chances favour whoever has more chests', () => {
  const match = position({ ann: { chests: 0 }, bo: { ship: 5, chests: 2 } });
  const chances = match.bots.chances!(match.table, fastRandom(1));
  expect(sum(chances)).toBeCloseTo(1);
  expect(chances[1]).toBeGreaterThan(0.65);
});
