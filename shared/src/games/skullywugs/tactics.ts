import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import type { Features } from '../../engine/network';
import { CHESTS_TO_WIN, HAND_SIZE, isGun, isShip, strengthOf, type Card, type Ship } from './cards';
import { chanceToSink } from './odds';
import type { Action, Berth, Player, State } from './types';

// What Hard's two networks are told. After a change, run `npm run train`.

const LAST_CHEST = CHESTS_TO_WIN - 1;
const USUAL_PILE = 30;

/** All of it is face up, or in the seat's own hand. */
export function situationOf(state: State, seat: Seat): Features {
  const { players, phase, discards, drawPile, treasure } = state;
  const { hand, ship, chests } = itemAt(players, seat);
  const rival = chiefRival(state, seat);
  const isUnderFire = phase.kind === 'ghost-ship';
  return [
    Number(chests === 0),
    Number(chests === LAST_CHEST),
    Number(rival.chests === 0),
    Number(rival.chests >= LAST_CHEST),
    Number(rival.chests === CHESTS_TO_WIN),
    Number(ship === null),
    armourOf(ship),
    Number(rival.ship === null),
    armourOf(rival.ship),
    Number(rival.cursed),
    isUnderFire ? chanceToSink(phase.card, strengthOf(ship)) : 0,
    hand.filter(isShip).length / 2,
    hand.filter(isGun).length / 2,
    countOf('treasure-map', hand),
    countOf('skullywugs', hand),
    countOf('slippery-squid', hand),
    countOf('black-spot', hand),
    countOf('fools-gold', hand),
    countOf('ghost-ship', hand),
    countOf('treasure-map', discards) / 2,
    countOf('skullywugs', discards) / 3,
    countOf('slippery-squid', discards) / 2,
    countOf('fools-gold', discards) / 3,
    drawPile.length / USUAL_PILE,
    (players.length - 2) / 2,
    Number(treasure === 0),
  ];
}

/** Which card an action uses up, and what it does. */
export function optionOf(action: Action, { players }: State, seat: Seat): Features {
  const me = itemAt(players, seat);
  const card = 'card' in action ? action.card : null;
  const ship = shipFromHand(action);
  const target = action.type === 'aim' ? itemAt(players, action.target) : null;
  const hit = target && card ? chanceToHit(card, target) : 0;
  const gain = action.type === 'hunt' ? 1 : target && target.chests > 0 ? hit : 0;
  return [
    Number(ship !== null),
    armourOf(ship),
    Number(card === 'treasure-map'),
    Number(card === 'skullywugs'),
    Number(card === 'black-spot'),
    Number(card === 'cannon'),
    Number(card === 'double-shot' || card === 'fireball'),
    Number(card === 'slippery-squid'),
    Number(card === 'ghost-ship'),
    Number(card === 'fools-gold'),
    Number(card === 'return-fire'),
    Number(card !== null && countOf(card, me.hand) > 1),
    Number(action.type === 'swap'),
    Number(action.type === 'defend'),
    Number(action.type === 'guard' && me.ship === null),
    action.type === 'guard' ? armourOf(ship) - armourOf(me.ship) : 0,
    Number(action.type === 'hunt'),
    Number(action.type === 'hunt' && action.from === 'guard'),
    Number(action.type === 'aim'),
    target?.ship ? hit : 0,
    gain,
    me.chests === LAST_CHEST ? gain : 0,
    Number(target?.chests === LAST_CHEST),
  ];
}

/** For judging an imagined deal at the start of a seat's turn, so this may read the chief rival's hand too. */
export function positionOf(state: State, seat: Seat): Features {
  const { players, drawPile } = state;
  const me = itemAt(players, seat);
  const rival = chiefRival(state, seat);
  const others = players.filter((player) => player !== me && player !== rival);
  const shareOfPile = (card: Card): number => (HAND_SIZE * countOf(card, drawPile)) / (drawPile.length + 1);
  return assetsOf(me, rival).concat(assetsOf(rival, me), [
    Number(rival.cursed),
    shareOfPile('treasure-map'),
    shareOfPile('skullywugs'),
    shareOfPile('slippery-squid'),
    shareOfPile('fools-gold'),
    drawPile.length / USUAL_PILE,
    others.length / 2,
    others.filter(({ chests }) => chests === LAST_CHEST).length,
    others.filter(({ chests, ship }) => chests > 0 && ship === null).length,
  ]);
}

function assetsOf({ hand, ship, chests }: Player, rival: Player): Features {
  const ships = hand.filter(isShip);
  const canHunt = hand.includes('treasure-map') && (ship !== null || ships.length > 0);
  const theft = chanceToRob(hand, ship, rival);
  return [
    Number(chests === 0),
    Number(chests === LAST_CHEST),
    Number(ship === null),
    armourOf(ship),
    Number(ships.length > 0),
    Number(ships.some((spare) => strengthOf(spare) > Math.max(3, strengthOf(ship)))),
    countOf('treasure-map', hand),
    countOf('skullywugs', hand),
    countOf('slippery-squid', hand),
    countOf('black-spot', hand),
    countOf('cannon', hand),
    countOf('double-shot', hand) + countOf('fireball', hand),
    countOf('fools-gold', hand),
    countOf('ghost-ship', hand),
    countOf('return-fire', hand),
    Number(canHunt),
    theft,
    chests === LAST_CHEST ? Math.max(Number(canHunt), theft) : 0,
  ];
}

/** The best chance that one card of this hand has to take a chest and keep it. */
function chanceToRob(hand: readonly Card[], ship: Ship | null, rival: Player): number {
  if (rival.chests === 0 || rival.hand.includes('fools-gold')) return 0;
  if (rival.ship === null) return Number(hand.includes('skullywugs'));
  if (rival.hand.includes('ghost-ship')) return 0;
  let best = Number(hand.includes('slippery-squid'));
  for (const card of hand) if (ship !== null && isGun(card)) best = Math.max(best, chanceToHit(card, rival));
  return best;
}

/** Whoever is attacking, or else the first of the richest. */
function chiefRival({ players, active }: State, seat: Seat): Player {
  if (active !== seat) return itemAt(players, active);
  let chief = itemAt(players, (seat + 1) % players.length);
  for (let later = 2; later < players.length; later++) {
    const rival = itemAt(players, (seat + later) % players.length);
    if (rival.chests > chief.chests) chief = rival;
  }
  return chief;
}

function shipFromHand(action: Action): Ship | null {
  if (action.type === 'hunt') return action.from === 'hand' ? action.ship : null;
  return 'card' in action && isShip(action.card) ? action.card : null;
}

function chanceToHit(card: Card, target: Berth): number {
  return isGun(card) ? chanceToSink(card, strengthOf(target.ship)) : Number(card !== 'black-spot');
}

/** From 0 for the weakest ship, or none, to 1 for the strongest. */
function armourOf(ship: Ship | null): number {
  return Math.max(0, strengthOf(ship) - 3) / 2;
}

function countOf(card: Card, cards: readonly Card[]): number {
  let count = 0;
  for (const each of cards) if (each === card) count++;
  return count;
}
