import type { Seat } from '../../engine/game';
import { bestBy, itemAt } from '../../engine/lists';
import type { Random } from '../../engine/random';
import { CHESTS_TO_WIN, isShip, strengthOf, type Aimed, type Card, type Ship } from './cards';
import { chanceToSink } from './odds';
import type { Action, Berth } from './types';

/** What the rules of thumb look at: the cards face up, and one hand. */
export interface Outlook {
  readonly berths: readonly Berth[];
  readonly treasure: number;
  readonly seat: Seat;
  readonly hand: readonly Card[];
}

/** Worth is counted in hundredths of a chest. */
const WORTH = {
  chest: 100,
  winningChest: 400,
  /** For each chest that the victim of a theft holds. */
  setback: 25,
  sinking: 15,
  firstShip: 35,
  /** Of a guard, for each chest behind it. */
  protection: 10,
  pointOfStrength: 6,
  curse: 30,
  swap: 14,
  defence: 1,
};

/** Enough to break ties, and to stop bots from sitting on each other's cards for ever in a thin deck. */
const NOISE = 4;

export function heuristicChoice(outlook: Outlook, actions: readonly Action[], random: Random): Action {
  if (actions.length === 1) return itemAt(actions, 0);
  return bestBy(actions, (action) => worthOf(action, outlook) + random.below(NOISE));
}

function worthOf(action: Action, outlook: Outlook): number {
  const berth = itemAt(outlook.berths, outlook.seat);
  switch (action.type) {
    case 'swap':
      return WORTH.swap;
    case 'discard':
      return -worthInHand(action.card, outlook);
    case 'guard':
      return worthOnGuard(action.card, berth) - worthOnGuard(berth.ship, berth);
    case 'hunt': {
      const spent = action.from === 'guard' ? worthOnGuard(action.ship, berth) : strengthOf(action.ship) * NOISE;
      return worthOfNextChest(berth) - spent;
    }
    case 'aim':
      return worthOfAim(action.card, berth, itemAt(outlook.berths, action.target));
    case 'defend':
      return NOISE + WORTH.defence;
    case 'pass':
      return 0;
  }
}

function worthOfNextChest({ chests }: Berth): number {
  return chests === CHESTS_TO_WIN - 1 ? WORTH.winningChest : WORTH.chest;
}

function worthOnGuard(ship: Ship | null, { chests }: Berth): number {
  if (ship === null) return 0;
  return WORTH.firstShip + chests * WORTH.protection + (strengthOf(ship) - 3) * WORTH.pointOfStrength * (1 + chests);
}

function worthOfAim(card: Aimed, berth: Berth, rival: Berth): number {
  if (card === 'black-spot') return WORTH.curse + rival.chests * NOISE;
  const loot = rival.chests === 0 ? 0 : worthOfNextChest(berth) + rival.chests * WORTH.setback;
  if (card === 'skullywugs') return loot;
  return chanceToSink(card, strengthOf(rival.ship)) * (loot + WORTH.sinking);
}

const WORTH_IN_HAND: Readonly<Record<Exclude<Card, Ship>, number>> = {
  'treasure-map': 60,
  'slippery-squid': 55,
  'fools-gold': 50,
  skullywugs: 40,
  'double-shot': 36,
  fireball: 34,
  'ghost-ship': 32,
  cannon: 24,
  'return-fire': 20,
  'black-spot': 18,
};

function worthInHand(card: Card, { berths, seat, hand, treasure }: Outlook): number {
  if (card === 'treasure-map' && treasure === 0) return 0;
  if (!isShip(card))
    return hand.indexOf(card) === hand.lastIndexOf(card) ? WORTH_IN_HAND[card] : WORTH_IN_HAND[card] / 2;

  const strength = strengthOf(card);
  const isBest = hand.every((other) => !isShip(other) || strengthOf(other) <= strength);
  if (!isBest) return strength;
  const isNeeded = itemAt(berths, seat).ship === null || hand.includes('treasure-map');
  return (isNeeded ? WORTH.firstShip : 0) + strength * NOISE;
}
