import { position } from './testing/position';

describe('a Pirate Ship', () => {
  test.each([1, 0])('goes on guard before %d chests, and Ann draws a new card', (chests) => {
    const match = position({ ann: { chests, hand: [3] } });

    match.ann.play(3);

    expect(match).toMatchObject({ ann: { ship: 3, handSize: 4 }, discards: [], waitingFor: 'bo: turn' });
  });

  test('takes the place of a weaker one, which is discarded', () => {
    const match = position({ ann: { ship: 4, hand: [5] } });

    match.ann.play(5);

    expect(match).toMatchObject({ ann: { ship: 5 }, discards: [4] });
  });

  test('cannot replace one that is as strong, or stronger', () => {
    const { ann } = position({ ann: { ship: 4, hand: [3, 4] } });

    expect([ann.whyNot(3), ann.whyNot(4)]).toEqual(['not-stronger', 'not-stronger']);
  });
});

describe('a Treasure Map', () => {
  test('and a ship from the hand are spent for a chest, and Ann draws two cards', () => {
    const match = position({ ann: { ship: 5, hand: ['treasure-map', 3] }, bo: { hand: ['fools-gold'] } });

    match.ann.play('treasure-map', { sailing: 3 });

    expect(match).toMatchObject({ ann: { ship: 5, chests: 2, handSize: 4 }, discards: ['treasure-map', 3] });
    expect(match).toMatchObject({ table: { treasure: 6, drawPileSize: 29 }, waitingFor: 'bo: turn' });
  });

  test('may spend the ship on guard, and the hand refills to four and no further', () => {
    const match = position({ ann: { ship: 5, hand: ['treasure-map'] } });

    match.ann.play('treasure-map', { sailing: 'guard' });

    expect(match).toMatchObject({ ann: { ship: null, chests: 2, handSize: 4 }, discards: ['treasure-map', 5] });
  });

  test('is no use without a ship', () => {
    expect(position({ ann: { hand: ['treasure-map'] } }).ann.whyNot('treasure-map')).toBe('no-ship-to-sail');
  });

  test('is no use once the Treasure Pile is empty', () => {
    const { ann } = position({ ann: { ship: 4, hand: ['treasure-map'] }, treasure: 0 });

    expect(ann.whyNot('treasure-map')).toBe('no-treasure-left');
  });
});

describe('Skullywugs', () => {
  test('steal a chest that no ship guards, and the thief needs no ship', () => {
    const match = position({ ann: { hand: ['skullywugs'] }, bo: { chests: 2 } });

    match.ann.play('skullywugs', { at: 'bo' });
    match.bo.pass();

    expect(match).toMatchObject({ ann: { chests: 2, handSize: 4 }, bo: { chests: 1 }, discards: ['skullywugs'] });
  });

  test('need a rival with a chest and no ship', () => {
    const { ann } = position({ ann: { hand: ['skullywugs'] }, bo: { ship: 3 }, cy: { chests: 0 }, di: {} });
    const reasons = (['ann', 'bo', 'cy', 'di'] as const).map((at) => ann.whyNot('skullywugs', { at }));

    expect(reasons).toEqual(['yourself', 'guarded', 'no-chest-to-steal', null]);
  });

  test('stay in the hand when there is nobody to rob', () => {
    const { ann } = position({ ann: { hand: ['skullywugs'] }, bo: { ship: 3 } });

    expect(ann.whyNot('skullywugs')).toBe('nobody-to-rob');
  });
});

describe('a Black Spot', () => {
  test('lies before Cy until her turn, which she misses, and only then is discarded', () => {
    const match = position({ ann: { hand: ['black-spot'] }, bo: { hand: [4] }, cy: {} });
    const { hand } = match.cy;

    match.ann.play('black-spot', { at: 'cy' });
    expect(match).toMatchObject({ ann: { handSize: 4 }, cy: { cursed: true }, discards: [], waitingFor: 'bo: turn' });
    match.bo.play(4);

    expect(match).toMatchObject({ cy: { cursed: false, hand }, discards: ['black-spot'], waitingFor: 'ann: turn' });
  });

  test('costs one turn only, so between two players Ann goes twice', () => {
    const match = position({ ann: { hand: ['black-spot', 4] } });

    match.ann.play('black-spot', { at: 'bo' });
    match.ann.play(4);

    expect(match.waitingFor).toBe('bo: turn');
  });

  test('on each of two neighbours skips them both', () => {
    const match = position({ ann: { hand: ['black-spot'] }, bo: { cursed: true }, cy: {}, di: {} });

    match.ann.play('black-spot', { at: 'cy' });

    expect(match).toMatchObject({ discards: ['black-spot', 'black-spot'], waitingFor: 'di: turn' });
  });

  test('goes only on another player who has none', () => {
    const { ann } = position({ ann: { hand: ['black-spot'] }, bo: { cursed: true }, cy: {} });
    const reasons = (['ann', 'bo', 'cy'] as const).map((at) => ann.whyNot('black-spot', { at }));

    expect(reasons).toEqual(['yourself', 'already-cursed', null]);
  });

  test('does not stop a green card', () => {
    const match = position({ ann: { hand: ['skullywugs'] }, bo: { cursed: true, hand: ['fools-gold'] } });

    match.ann.play('skullywugs', { at: 'bo' });
    match.bo.play('fools-gold');

    expect(match).toMatchObject({ bo: { chests: 1, handSize: 4 }, waitingFor: 'ann: turn' });
  });
});
