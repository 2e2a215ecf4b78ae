import { sum } from '../../../engine/lists';
import type { Deed } from '../actions';
import { oddsOfContest, strikeContests } from '../advice/odds';
import { levelOf } from '../board/squares';
import type { Square } from '../board/types';
import { contestOf, effectOf, fallWounds, meleeContest } from '../rules/contests';
import { figureOf, figureOn, isBeside, touches } from '../rules/field';
import { hasRoomFor, isAtHand, isInOwnArea } from '../rules/items';
import { isEngaged } from '../rules/movement';
import { statOf } from '../rules/stats';
import { hookSquare } from '../rules/targets';
import { GOAL, type Figure, type Item } from '../state';
import { URGENCY } from './missions';
import { priceOf } from './opportunities';
import { squareWorth, type Outlook } from './outlook';
import { exposureOn, threatsTo } from './threats';
import { contestWorth, gearWorth, GOAL_WORTH, harmWorth, OWN_WOUND, pickUpWorth, timeLeft } from './worth';

const VICTORY = 100;
const BURIAL = 1;
/** The share of an attack's Wounds that gets past each defence die. */
const PAST_A_DIE = 0.74;
/** A foe who is pushed out of reach must spend an action to come back, or two if it has to climb. */
const LOST_ATTACK = 0.8;
/** A Goal that is handed to a friend who has yet to act travels on in the same round. */
const RELAY = 1.3;

/** What a deed gains, over letting the action go unused. `here` is `squareWorth` on the figure's own square. */
export function deedWorth(outlook: Outlook, deed: Deed, here: number): number {
  const { field, figure } = outlook;
  switch (deed.type) {
    case 'move':
      return squareWorth(outlook, deed.to) - here;
    case 'jump':
    case 'disengage':
      return testedWorth(outlook, deed, squareWorth(outlook, deed.to) - here);
    case 'melee':
    case 'shoot':
      return testedWorth(outlook, deed, 0);
    case 'push':
      return testedWorth(outlook, deed, shoveWorth(outlook, figureOf(field, deed.target), deed.to, here));
    case 'insult':
      return guardWorth(outlook, figure, statOf(field, figure, 'intelligence') / 2);
    case 'escape':
      return VICTORY;
    case 'pick-up':
      return pickUpWorth(field, figure, deed.item, deed.from);
    case 'drop':
      if (deed.item !== GOAL) return swapWorth(outlook, deed.item);
      return isInOwnArea(field, figure, figure.square) ? GOAL_WORTH : -GOAL_WORTH;
    case 'trade': {
      const friend = figureOf(field, deed.target);
      return giftWorth(outlook, friend, deed.give) - (deed.take ? takingCost(outlook, friend, deed.take) : 0);
    }
    case 'bury':
      return BURIAL * timeLeft(field);
    case 'skill':
    case 'use':
      return effectWorth(outlook, deed, here) - priceOf(field, figure, { id: deed.ability });
  }
}

/** The Wounds that a roll may deal or cost, and what else comes of it if it succeeds. */
function testedWorth({ field }: Outlook, deed: Deed, onSuccess: number): number {
  const contest = contestOf(field, deed);
  if (contest === null) return onSuccess;
  const { success, wounds, defeat } = oddsOfContest(field, contest);
  const harm = harmWorth(figureOf(field, contest.target ?? contest.figure), wounds, defeat);
  return success * onSuccess + (contest.target === null ? -harm : harm);
}

function shoveWorth(outlook: Outlook, target: Figure, to: Square, here: number): number {
  const { field, figure, threats, engagers, hasMore } = outlook;
  const falls = levelOf(field.board, to) < levelOf(field.board, target.square);
  if (touches(field, figure.square, to) && !falls) return 0;
  if (!hasMore) return (threats.find(({ foe }) => foe === target)?.blow ?? 0) * LOST_ATTACK * (falls ? 2 : 1);
  const isFreed = engagers[figure.square] === 1 && isBeside(field, figure.square, target.square);
  return isFreed ? squareWorth(outlook, figure.square, false) - here : 0;
}

function guardWorth({ field, figure, threats }: Outlook, guarded: Figure, dice: number): number {
  const exposure = exposureOn(field, guarded === figure ? threats : threatsTo(field, guarded), guarded.square);
  return exposure * OWN_WOUND * (1 - PAST_A_DIE ** Math.max(0, dice - guarded.guard));
}

/** Gear is dropped only to free a hand for something better, which takes the next action too. */
function swapWorth({ field, figure, hasMore }: Outlook, dropped: Item): number {
  const better = field.battle.loot
    .filter(({ item, square }) => item !== GOAL && isAtHand(field, figure.square, item, square))
    .filter(({ item }) => hasMore && !hasRoomFor(field, figure, item))
    .map(({ item }) => gearWorth(field, figure, item));
  return (Math.max(0, ...better) - gearWorth(field, figure, dropped)) / 2;
}

function giftWorth({ field, figure, hasMore }: Outlook, friend: Figure, item: Item | null): number {
  if (item === null) return 0;
  if (item !== GOAL) return gearWorth(field, friend, item) - gearWorth(field, figure, item);
  if (hasMore || friend.leader <= figure.leader || isEngaged(field, friend)) return -GOAL_WORTH;
  return (URGENCY.home * RELAY * statOf(field, friend, 'movement')) / (statOf(field, figure, 'movement') + 1);
}

function takingCost({ field, figure }: Outlook, friend: Figure, item: Item): number {
  if (item !== GOAL) return gearWorth(field, friend, item) - gearWorth(field, figure, item);
  return isEngaged(field, friend) && !isEngaged(field, figure) ? -URGENCY.carrier : GOAL_WORTH;
}

function effectWorth(outlook: Outlook, deed: Extract<Deed, { ability: string }>, here: number): number {
  const { field, figure, hasMore } = outlook;
  const effect = effectOf(field, deed.ability);
  const target = figureOn(field, deed.at) ?? figure;
  switch (effect?.effect) {
    case 'strike':
      return sum(strikeContests(field, deed).map((contest) => contestWorth(field, contest)));
    case 'heal':
      return Math.min(effect.amount, target.wounds) * OWN_WOUND;
    case 'guard':
      return guardWorth(outlook, target, effect.dice);
    case 'leap':
      return squareWorth(outlook, deed.at) - here;
    case 'hook': {
      const fall = fallWounds(field, target, hookSquare(field, figure, target) ?? target.square);
      const followUp = hasMore ? contestWorth(field, meleeContest(field, figure, target)) : 0;
      return harmWorth(target, fall, 0) + followUp + (target.goals > 0 ? URGENCY.home : 0);
    }
    case undefined:
      return 0;
  }
}
