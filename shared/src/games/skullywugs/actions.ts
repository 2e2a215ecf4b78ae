import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { isAimed, isGun, isShip, strengthOf, type Card } from './cards';
import type { Action, State } from './types';
import { whyNotAt } from './why-not';

export const PASS: Action = { type: 'pass' };
const SWAP: Action = { type: 'swap' };

/** Only one seat is ever asked: the defender in a window, and otherwise the active player. */
export function askedSeat({ phase, active }: State): Seat | null {
  if (phase.kind === 'over') return null;
  return phase.kind === 'turn' || phase.kind === 'swap' ? active : phase.defender;
}

export function actionsOf(state: State, seat: Seat): Action[] {
  const { phase } = state;
  if (phase.kind === 'over' || askedSeat(state) !== seat) return [];
  const { hand } = itemAt(state.players, seat);
  if (phase.kind === 'turn') return turnActions(state, seat);
  if (phase.kind === 'swap') return distinct(hand).map((card) => ({ type: 'discard', card }));
  return hand.includes(phase.kind) ? [PASS, { type: 'defend', card: phase.kind }] : [PASS];
}

function turnActions({ players, treasure }: State, seat: Seat): Action[] {
  const { hand, ship } = itemAt(players, seat);
  const cards = distinct(hand);
  const actions = [SWAP];
  for (const card of cards) {
    if (isShip(card)) {
      if (strengthOf(card) > strengthOf(ship)) actions.push({ type: 'guard', card });
    } else if (card === 'treasure-map' && treasure > 0) {
      for (const spare of cards.filter(isShip)) actions.push({ type: 'hunt', card, ship: spare, from: 'hand' });
      if (ship !== null) actions.push({ type: 'hunt', card, ship, from: 'guard' });
    } else if (isAimed(card) && (ship !== null || !isGun(card))) {
      players.forEach((rival, target) => {
        if (target !== seat && whyNotAt(card, rival) === null) actions.push({ type: 'aim', card, target });
      });
    }
  }
  return actions;
}

function distinct(hand: readonly Card[]): Card[] {
  return hand.filter((card, index) => hand.indexOf(card) === index);
}
