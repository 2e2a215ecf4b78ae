import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { isDefence, isGun, isShip, strengthOf, type Aimed, type Card } from './cards';
import type { Berth, OwnView, SharedView } from './types';

export type WhyNotTarget = 'yourself' | 'no-ship-to-sink' | 'guarded' | 'no-chest-to-steal' | 'already-cursed';

export type WhyNot =
  | 'match-over'
  | 'not-your-turn'
  /** A green card, outside any window of yours. */
  | 'only-in-defence'
  /** Your window is open, but for another card. */
  | 'wrong-defence'
  | 'not-stronger'
  | 'no-treasure-left'
  | 'no-ship-to-sail'
  | 'no-ship-to-fire-from'
  | 'nobody-has-a-ship'
  | 'nobody-to-rob'
  | 'everybody-cursed';

/** Why this card cannot be aimed at this rival, or `null` if it can. */
export function whyNotAt(card: Aimed, rival: Berth): Exclude<WhyNotTarget, 'yourself'> | null {
  if (card === 'black-spot') return rival.cursed ? 'already-cursed' : null;
  if (card !== 'skullywugs') return rival.ship === null ? 'no-ship-to-sink' : null;
  if (rival.ship !== null) return 'guarded';
  return rival.chests === 0 ? 'no-chest-to-steal' : null;
}

export function whyNotTarget(shared: SharedView, own: OwnView, card: Aimed, target: Seat): WhyNotTarget | null {
  return target === own.seat ? 'yourself' : whyNotAt(card, itemAt(shared.seats, target));
}

/** Why a card in this hand cannot be used now, or `null` if it can. In a swap, any card can be discarded. */
export function whyNot(shared: SharedView, own: OwnView, card: Card): WhyNot | null {
  const { phase } = shared;
  if (phase.kind === 'over') return 'match-over';
  if ('defender' in phase && phase.defender === own.seat) return card === phase.kind ? null : 'wrong-defence';
  if (phase.kind === 'swap' && shared.active === own.seat) return null;
  if (isDefence(card)) return 'only-in-defence';
  if (phase.kind !== 'turn' || shared.active !== own.seat) return 'not-your-turn';

  const { ship } = itemAt(shared.seats, own.seat);
  if (isShip(card)) return strengthOf(card) > strengthOf(ship) ? null : 'not-stronger';
  if (card === 'treasure-map') {
    if (shared.treasure === 0) return 'no-treasure-left';
    return ship !== null || own.hand.some(isShip) ? null : 'no-ship-to-sail';
  }
  if (isGun(card) && ship === null) return 'no-ship-to-fire-from';
  if (shared.seats.some((_, target) => whyNotTarget(shared, own, card, target) === null)) return null;
  if (card === 'black-spot') return 'everybody-cursed';
  return card === 'skullywugs' ? 'nobody-to-rob' : 'nobody-has-a-ship';
}
