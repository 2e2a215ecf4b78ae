import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import { position } from '@three-skulls/shared/games/skullywugs/testing/position';
import { displayAt } from './display';
import { afterTap, candidatesOf, type Selection, type Spot } from './selection';
import { statusOf } from './status';

type Player = ReturnType<typeof position>['ann'];

const card = (name: Card): Spot => ({ kind: 'card', key: name, card: name });
const berth = (seat: number): Spot => ({ kind: 'berth', seat });
const DRAW_PILE: Spot = { kind: 'draw-pile' };

/** What a player's screen comes to after these taps: the move sent, the move planned, and the status line. */
function tapping({ question: { view, actions } }: Player, ...spots: Spot[]) {
  const { seat } = view.own!;
  const moveContext = { shared: view.shared, seat, actions };
  let selection: Selection | null = null;
  for (const spot of spots) {
    const outcome = afterTap(selection, spot, moveContext);
    if (outcome !== null && 'type' in outcome) return { sent: outcome };
    selection = outcome;
  }
  const candidates = candidatesOf(selection, moveContext);
  const display = displayAt({ step: 0, view, events: [], result: null, openHands: null });
  const context = { rulesVersion: 1, options: null as never, seat, names: ['Ann', 'Bo', 'Cy'], view };
  const status = statusOf({ context, display, actions, sent: null, selection, candidates });
  return { planned: candidates.move, line: Object.values(status).join(' ') };
}

describe('aiming', () => {
  const { ann } = position({
    ann: { ship: 4, hand: ['cannon', 'ghost-ship', 'skullywugs'] },
    bo: { ship: 5, chests: 1 },
    cy: { ship: 3, chests: 2 },
  });
  const fireAt = (target: number) => ({ type: 'aim', card: 'cannon', target });

  test('a gun is first aimed at the likeliest chest, with its odds', () => {
    expect(tapping(ann, card('cannon'))).toEqual({
      planned: fireAt(2),
      line: 'Roll 4 or more to sink Cy’s ship: a chance of 1 in 2. Or tap another rival.',
    });
  });

  test('a tap on another rival aims at them, and a second fires', () => {
    expect(tapping(ann, card('cannon'), berth(1)).planned).toEqual(fireAt(1));
    expect(tapping(ann, card('cannon'), berth(1), berth(1)).sent).toEqual(fireAt(1));
  });

  test('the rival who was aimed at by default takes two taps as well', () => {
    expect(tapping(ann, card('cannon'), berth(2))).toEqual({
      planned: fireAt(2),
      line: 'Roll 4 or more to sink Cy’s ship: a chance of 1 in 2. Tap again to do it.',
    });
    expect(tapping(ann, card('cannon'), berth(2), berth(2)).sent).toEqual(fireAt(2));
    expect(tapping(ann, card('cannon'), berth(2), berth(1)).planned).toEqual(fireAt(1));
  });

  test('a second tap on a card puts it back, and never plays it', () => {
    expect(tapping(ann, card('cannon'), card('cannon'))).toEqual({
      planned: null,
      line: 'Your turn. Pick a card to play, or swap one.',
    });
  });

  test.each([
    [[card('cannon'), berth(0)], 'Cannon: Aim it at a rival, not at yourself.'],
    [[card('ghost-ship')], 'Ghost Ship: Green cards are played only when a rival moves against you.'],
    [[card('skullywugs')], 'Skullywugs: No rival has a chest without a ship to guard it.'],
  ])('what cannot be played says why: %#', (spots, line) => {
    expect(tapping(ann, ...spots)).toEqual({ planned: null, line });
  });

  test('the draw pile swaps a card on its second tap', () => {
    expect(tapping(ann, DRAW_PILE).planned).toEqual({ type: 'swap' });
    expect(tapping(ann, DRAW_PILE, DRAW_PILE).sent).toEqual({ type: 'swap' });
  });
});

test('a map sends the weakest ship in the hand, and the one on guard only when it is pointed at', () => {
  const { ann } = position({ ann: { ship: 4, hand: ['treasure-map', 5, 3, 'cannon'] } });
  const [, , weakest] = ann.hand;
  expect(tapping(ann, card('treasure-map')).planned).toMatchObject({ type: 'hunt', from: 'hand', ship: weakest });
  expect(tapping(ann, card('treasure-map'), berth(0)).planned).toMatchObject({ type: 'hunt', from: 'guard' });
});

test('the ship on guard takes two taps to send with a map, even when there is no other', () => {
  const { ann } = position({ ann: { ship: 4, hand: ['treasure-map', 'cannon', 'fireball', 'black-spot'] } });
  expect(tapping(ann, card('treasure-map'), berth(0)).planned).toMatchObject({ type: 'hunt', from: 'guard' });
  expect(tapping(ann, card('treasure-map'), berth(0), berth(0)).sent).toMatchObject({ type: 'hunt', from: 'guard' });
});

test('the last line says who won, and why', () => {
  const match = position({ ann: { chests: 2, hand: ['treasure-map', 3] } });
  match.ann.play('treasure-map', { sailing: 3 });
  expect([match.ann, match.bo].map((player) => tapping(player).line)).toEqual([
    'You won with three chests!',
    'Ann won with three chests!',
  ]);
});

test('out of turn, taps plan nothing', () => {
  const { bo } = position({ ann: { ship: 3 }, bo: { ship: 4, hand: ['cannon'] } });
  expect(tapping(bo).line).toBe('Ann’s turn. Choosing a move…');
  expect(tapping(bo, card('cannon'))).toEqual({ planned: null, line: 'Cannon: Wait for your turn to play this.' });
  expect(tapping(bo, DRAW_PILE, DRAW_PILE).sent).toBeUndefined();
});

test.each([
  [['ghost-ship'], 'Play a Ghost Ship?'],
  [[], 'You hold no Ghost Ship, so pass.'],
] as const)('a defender holding %j is told so, and the attacker is not', (hand, ending) => {
  const match = position({ ann: { ship: 4, hand: ['cannon'] }, bo: { ship: 3, hand: [...hand] } });
  match.ann.play('cannon', { at: 'bo' });
  expect(tapping(match.bo).line).toBe(`Under attack! Ann aims a Cannon at your ship. ${ending}`);
  expect(tapping(match.ann).line).toBe('Will Bo answer with a Ghost Ship?');
});
