import { position } from './testing/position';
import { TURN_LIMIT } from './turns';

describe('a turn', () => {
  test('is one card, and then play runs clockwise', () => {
    const match = position({ ann: { hand: [3, 4] }, bo: { hand: [3] }, cy: { hand: [5] } });

    match.ann.play(3);
    expect(match.ann.whyNot(4)).toBe('not-your-turn');
    match.bo.play(3);
    match.cy.play(5);

    expect(match.waitingFor).toBe('ann: turn');
  });

  test('cannot be passed: with only green cards, Ann has to swap', () => {
    const match = position({ ann: { ship: 4, hand: ['ghost-ship', 'fools-gold', 'return-fire', 'return-fire'] } });

    expect(match.ann.actions).toEqual([{ type: 'swap' }]);
    expect(match.ann.whyNot('ghost-ship')).toBe('only-in-defence');
  });

  test('comes round to a player with no chests', () => {
    const match = position({ ann: { hand: [3] }, bo: { chests: 0 } });

    match.ann.play(3);

    expect(match.waitingFor).toBe('bo: turn');
  });
});

describe('a swap', () => {
  const swapping = () => {
    const match = position({ ann: { hand: [5, 'cannon', 'ghost-ship', 'black-spot'] }, draws: ['skullywugs'] });
    match.ann.swap();
    return match;
  };

  test('shows Ann the top card, and then she may only discard, any of the five', () => {
    const { ann } = swapping();

    expect(ann.hand[4]).toBe('skullywugs');
    expect(ann.actions).toEqual(ann.hand.map((card) => ({ type: 'discard', card })));
  });

  test('ends the turn with the discard face up, and the new card seen by nobody else', () => {
    const match = swapping();

    match.ann.discard('ghost-ship');

    expect(match).toMatchObject({ waitingFor: 'bo: turn', table: { topDiscard: 'ghost-ship' }, ann: { handSize: 4 } });
    expect(match.ann.hand).toContain('skullywugs');
    expect([0, 1, null].map((viewer) => JSON.stringify(match.seenBy(viewer)).includes('skullywugs'))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('may throw away the card just drawn', () => {
    const match = swapping();

    match.ann.discard('skullywugs');

    expect(match.ann.hand).toEqual(['iron-leviathan', 'cannon', 'ghost-ship', 'black-spot']);
  });
});

describe('when the draw pile runs out', () => {
  const refilling = (options: object) => {
    const match = position({
      options,
      ann: { hand: ['treasure-map', 3] },
      draws: ['fireball'],
      discards: ['black-spot', 'slippery-squid'],
    });
    match.ann.play('treasure-map', { sailing: 3 });
    match.bo.swap();
    return match;
  };

  test('in the middle of a refill, the discards are turned over, the oldest on top', () => {
    const match = refilling({});

    expect([...match.ann.hand.slice(2), match.bo.hand[4]]).toEqual(['fireball', 'black-spot', 'slippery-squid']);
    expect(match.table).toMatchObject({ topDiscard: null, drawPileSize: 31 });
  });

  test('a table that has chosen to shuffles them', () => {
    const match = refilling({ shuffleDiscards: true });

    expect([match.ann.hand[3], match.bo.hand[4]]).not.toEqual(['black-spot', 'slippery-squid']);
    expect(match.seenBy(null)).toContainEqual({ type: 'discards-turned', count: 33, shuffled: true });
  });
});

describe('the end', () => {
  test('the first to three chests wins, and the others are placed by theirs', () => {
    const match = position({ ann: { chests: 2, hand: ['treasure-map', 3] }, bo: { chests: 0 }, cy: {}, di: {} });
    expect(match.result).toBeNull();

    match.ann.play('treasure-map', { sailing: 3 });

    expect(match.result).toEqual({ winners: [0], places: [1, 4, 2, 2], scores: null, reached: [3, 0, 1, 1] });
    expect(match.waitingFor).toBe('over');
    expect(match.bo.whyNot('cannon')).toBe('match-over');
  });

  test('if nobody has three at the turn limit, the richest share the victory', () => {
    const match = position({ ann: { hand: [3] }, bo: { chests: 2 }, cy: { chests: 2 }, turn: TURN_LIMIT });

    match.ann.play(3);

    expect(match.seenBy(null).at(-1)).toEqual({ type: 'won', winners: [1, 2], becalmed: true });
  });
});
