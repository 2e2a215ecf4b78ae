import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { chance } from '../../engine/random';
import { isShip, type Card, type Ship } from './cards';
import type { Berth } from './types';
import type { WorkingState } from './working-state';

/** How much likelier a card is to be in a rival's hand than in the draw pile. Counted in matches against Normal. */
const KEPT: Readonly<Record<Exclude<Card, Ship | 'skullywugs' | 'treasure-map'>, number>> = {
  'black-spot': 0.4,
  cannon: 1.1,
  'double-shot': 2.2,
  fireball: 2.1,
  'slippery-squid': 1.8,
  'ghost-ship': 1.3,
  'fools-gold': 1.9,
  'return-fire': 0.9,
};
const USED_AT_ONCE = 0.4;
const WAITING_FOR_A_CHANCE = 1.9;
/** A hand drifts from a fair deal with each of its holder's turns, and has settled after a few. */
const SWAPS_A_TURN = 3;
const MAX_SWAPS = 16;

/** Swaps cards between the draw pile and a seat's rivals, so that they hold what players tend to keep. */
export function dealToFit({ players, drawPile, turn, random }: WorkingState, seat: Seat): void {
  if (drawPile.length === 0) return;
  const swaps = Math.min(MAX_SWAPS, SWAPS_A_TURN * Math.floor(turn / players.length));
  for (const [holder, { hand, ship }] of players.entries()) {
    if (holder === seat) continue;
    const canRob = players.some((other, victim) => victim !== holder && isOpenToTheft(other));
    for (let swap = 0; swap < swaps; swap++) {
      const [inHand, inPile] = [swap % hand.length, random.below(drawPile.length)];
      const [held, offered] = [itemAt(hand, inHand), itemAt(drawPile, inPile)];
      if (!chance(oddsOfHolding(offered, ship, canRob) / oddsOfHolding(held, ship, canRob), random)) continue;
      hand[inHand] = offered;
      drawPile[inPile] = held;
    }
  }
}

function isOpenToTheft({ ship, chests }: Berth): boolean {
  return ship === null && chests > 0;
}

function oddsOfHolding(card: Card, ship: Ship | null, canRob: boolean): number {
  if (card === 'skullywugs') return canRob ? USED_AT_ONCE : WAITING_FOR_A_CHANCE;
  if (card === 'treasure-map') return ship === null ? WAITING_FOR_A_CHANCE : USED_AT_ONCE;
  return isShip(card) ? USED_AT_ONCE : KEPT[card];
}
