import { range } from '../../engine/lists';
import { playThrough } from '../../engine/testing/playthrough';
import { checkHiddenState } from '../../engine/testing/secrecy';
import type { Card, Defence } from './cards';
import { skullywugs } from './game';
import { CONFORMANCE } from './testing/conformance';
import { position } from './testing/position';
import type { State } from './types';

const GREENS: Defence[] = ['ghost-ship', 'fools-gold', 'return-fire'];

describe('a Ghost Ship', () => {
  test.each(['cannon', 'double-shot', 'fireball', 'slippery-squid'] as const)(
    'scares off a %s before any die is rolled, and leaves nothing to fire back at',
    (card) => {
      const match = position({ ann: { ship: 3, hand: [card] }, bo: { ship: 3, hand: GREENS } });

      match.ann.play(card, { at: 'bo' });
      match.bo.play('ghost-ship');

      expect(match).toMatchObject({ ann: { chests: 1, handSize: 4 }, bo: { ship: 3, chests: 1, handSize: 4 } });
      expect(match).toMatchObject({ discards: ['ghost-ship', card], waitingFor: 'bo: turn' });
    },
  );

  test.each([1, 6])('comes too late once a %d has been rolled', (face) => {
    const match = position({ ann: { ship: 3, hand: ['cannon'] }, bo: { ship: 3, hand: GREENS }, dice: [face] });

    match.ann.play('cannon', { at: 'bo' });
    match.bo.pass();

    expect(match.bo.whyNot('ghost-ship')).toBe('wrong-defence');
  });

  test('is for its own player to use, not for a neighbour', () => {
    const match = position({ ann: { hand: ['slippery-squid'] }, bo: { ship: 3 }, cy: { hand: GREENS } });

    match.ann.play('slippery-squid', { at: 'bo' });

    expect(match.waitingFor).toBe('bo: ghost-ship');
    expect(match.cy.whyNot('ghost-ship')).toBe('only-in-defence');
  });
});

describe('Fools Gold', () => {
  test('saves the chest but not the ship', () => {
    const match = position({ ann: { ship: 4, hand: ['cannon'] }, bo: { ship: 3, chests: 2, hand: GREENS }, dice: [6] });

    match.ann.play('cannon', { at: 'bo' });
    match.bo.pass();
    match.bo.play('fools-gold');

    expect(match).toMatchObject({ ann: { chests: 1 }, bo: { ship: null, chests: 2, handSize: 4 } });
  });

  test('is the only answer to Skullywugs, who are discarded with nothing', () => {
    const match = position({ ann: { hand: ['skullywugs'] }, bo: { hand: GREENS } });

    match.ann.play('skullywugs', { at: 'bo' });
    expect(GREENS.map((card) => match.bo.whyNot(card))).toEqual(['wrong-defence', null, 'wrong-defence']);
    match.bo.play('fools-gold');

    expect(match).toMatchObject({ ann: { chests: 1 }, bo: { chests: 1 }, discards: ['fools-gold', 'skullywugs'] });
  });

  test('gets its chance before a third chest wins', () => {
    const [saved, lost] = range(2).map(() =>
      position({ ann: { chests: 2, hand: ['skullywugs'] }, bo: { hand: GREENS } }),
    );
    for (const match of [saved, lost]) match.ann.play('skullywugs', { at: 'bo' });
    expect(saved).toMatchObject({ ann: { chests: 3 }, result: null });

    saved.bo.play('fools-gold');
    lost.bo.pass();

    expect(saved).toMatchObject({ result: null, waitingFor: 'bo: turn' });
    expect(lost.result).toMatchObject({ winners: [0] });
  });
});

describe('Return Fire', () => {
  /** Ann, who holds every green card, has missed Bo, and he fires back. */
  function firingBack(face: number, { annHas = 1, boHas = 1 } = {}) {
    const match = position({
      ann: { ship: 4, chests: annHas, hand: ['double-shot', ...GREENS] },
      bo: { ship: 5, chests: boHas, hand: ['return-fire'] },
      cy: {},
      dice: [1, 2, face],
      draws: ['black-spot', 'skullywugs'],
    });
    match.ann.play('double-shot', { at: 'bo' });
    match.bo.pass();
    match.bo.play('return-fire');
    return match;
  }

  test('is one Cannon shot, which sinks the attacker and takes a chest, with no reply', () => {
    expect(firingBack(5)).toMatchObject({ ann: { ship: null, chests: 0 }, bo: { chests: 2 }, waitingFor: 'bo: turn' });
  });

  test('misses on a tie, and cannot itself be returned', () => {
    expect(firingBack(4)).toMatchObject({ ann: { ship: 4, chests: 1 }, bo: { chests: 1 }, waitingFor: 'bo: turn' });
  });

  test('takes nothing from an attacker who has nothing', () => {
    expect(firingBack(6, { annHas: 0 })).toMatchObject({ ann: { ship: null, chests: 0 }, bo: { chests: 1 } });
  });

  test('can win the game out of turn', () => {
    expect(firingBack(6, { boHas: 2 }).result).toMatchObject({ winners: [1] });
  });

  test('is replaced at once, before the attacker draws', () => {
    const { ann, bo } = firingBack(1);

    expect([bo.hand[3], ann.hand[3]]).toEqual(['black-spot', 'skullywugs']);
  });

  test.each(['cannon', 'slippery-squid'] as const)('is no answer to a %s that has sunk the ship', (card) => {
    const match = position({ ann: { ship: 3, hand: [card] }, bo: { ship: 3, hand: GREENS }, dice: [6] });

    match.ann.play(card, { at: 'bo' });
    expect(match.bo.whyNot('return-fire')).toBe('wrong-defence');
    match.bo.pass();

    expect(match.bo.whyNot('return-fire')).toBe('wrong-defence');
  });
});

describe('a window', () => {
  /** All that others can tell of an attack on Bo, who passes at every window. */
  function watched(hand: Card[], face: number, options = {}) {
    const match = position({
      options,
      ann: { ship: 4, hand: ['fireball'] },
      bo: { ship: 4, hand },
      dice: [face],
      draws: [5],
    });
    const windows = [];
    match.ann.play('fireball', { at: 'bo' });
    while (match.bo.window) {
      windows.push({ waitingFor: match.waitingFor, ...match.bo.window, annSees: match.ann.question });
      match.bo.pass();
    }
    return { windows, events: [match.seenBy(0), match.seenBy(null)] };
  }

  test.each([
    ['return-fire', 1],
    ['fools-gold', 6],
  ])(
    'for ghost-ship and then for %s looks and lasts the same, whether or not the card is held back',
    (second, face) => {
      const timing = { pass: { type: 'pass' }, seconds: 15, concealSeconds: 3 };

      expect(watched([], face).windows).toMatchObject(
        ['ghost-ship', second].map((card) => ({ waitingFor: `bo: ${card}`, ...timing })),
      );
      expect(watched(GREENS, face)).toEqual(watched([], face));
    },
  );

  test('lasts as long as the table has chosen', () => {
    expect(watched([], 1, { windowSeconds: 40 }).windows).toMatchObject([{ seconds: 40 }, { seconds: 40 }]);
  });

  test('does not open for a card that the deck lacks', () => {
    expect(watched([], 1, { deck: { ghostShips: 0 } }).windows).toMatchObject([{ waitingFor: 'bo: return-fire' }]);
  });

  test('that opened only for a card in the hand would fail the conformance suite', () => {
    const options = skullywugs.options.parse({});
    const rules = skullywugs.rules(1, options);
    const subject = { rules, options, bots: skullywugs.bots(rules, options), spec: CONFORMANCE };
    const interrupt = (state: State, seat: number) =>
      rules.actions(state, seat).length > 1 ? rules.interrupt(state, seat) : null;
    const leaky = { ...subject, rules: { ...rules, interrupt } };

    expect(() => checkHiddenState(leaky, playThrough(subject, 3, 0))).toThrow('a secret leaks');
  });
});
