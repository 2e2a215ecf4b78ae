import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Action, Deed } from '@three-skulls/shared/games/skull-tales/actions';
import type { Odds } from '@three-skulls/shared/games/skull-tales/advice/odds';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { isAttack } from '@three-skulls/shared/games/skull-tales/rules/dice';
import { figureOf, figureOn, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL } from '@three-skulls/shared/games/skull-tales/state';
import type { Values } from '../../../kit';
import { abilityOf } from '../figures';
import { fieldFor, isDeed, type Offer } from '../planning/offers';
import { squareName } from '../terrain/grid';
import { figureName, itemName, formatChance } from './naming';
import { wordsOf } from './card-words';
import { t } from '../words';

/** An order in a few words, such as "Move to C4, then shoot Redcoat 2". */
export function offerLabel(field: Field, offer: Offer): string {
  const { action, approach, towards } = offer;
  if (towards !== undefined) return t('text.order.towards', placeOf(field, towards));
  const step = approach.at(-1);
  if (step === undefined || !isDeed(action)) return actionLabel(fieldFor(field, offer), action);
  if (action.type === 'move') return t('text.order.twoMoves', { square: squareName(field.board, action.to) });
  return deedLabel(fieldFor(field, offer), action, { context: 'then', via: squareName(field.board, step) });
}

export function actionLabel(field: Field, action: Action): string {
  if (isDeed(action)) return deedLabel(field, action);
  switch (action.type) {
    case 'area':
      return t('text.order.area', { area: action.area + 1 });
    case 'place':
      return t('text.order.place', { square: squareName(field.board, action.to) });
    case 'heal':
      return t('text.order.heal', { target: figureName(field, action.target) });
    case 'boost':
      return t('text.order.boost', { amount: action.amount });
    case 'draft':
    case 'scenario':
      throw new RangeError('That is chosen before there is a field.');
    default:
      return t(`text.order.${action.type}`);
  }
}

function deedLabel(field: Field, deed: Deed, approach: Values = {}): string {
  const square = 'to' in deed ? squareName(field.board, deed.to) : '';
  const target = 'target' in deed ? figureName(field, deed.target) : '';
  switch (deed.type) {
    case 'jump': {
      const crossings = itemAt(field.board.crossings, figureOf(field, deed.figure).square);
      return t(`text.order.jump.${crossings.find(({ to }) => to === deed.to)?.kind ?? 'gap'}`, { ...approach, square });
    }
    case 'pick-up':
    case 'drop':
      return t(`text.order.${deed.type}`, { ...approach, item: itemName(field, deed.item) });
    case 'trade': {
      const [give = '', take = ''] = [deed.give, deed.take].map((item) => (item === null ? '' : itemName(field, item)));
      const kind = deed.give === null ? 'take' : deed.take === null ? 'give' : 'swap';
      return t(`text.order.trade.${kind}`, { ...approach, target, give, take });
    }
    case 'skill':
    case 'use': {
      const { name: ability } = wordsOf(abilityOf(field.cards, deed.ability));
      const occupant = figureOn(field, deed.at);
      if (occupant?.id === deed.figure) return t('text.order.use', { ...approach, ability });
      if (occupant === null)
        return t('text.order.useTo', { ...approach, ability, square: squareName(field.board, deed.at) });
      return t('text.order.useOn', { ...approach, ability, target: figureName(field, occupant.id) });
    }
    default:
      return t(`text.order.${deed.type}`, { ...approach, square, target });
  }
}

/** Names a square after what is on it or near it. */
function placeOf(field: Field, square: Square): Values {
  const occupant = figureOn(field, square);
  const here = squareName(field.board, square);
  if (occupant !== null) return { context: 'figure', name: figureName(field, occupant.id) };
  const items = field.battle.loot.filter((loot) => loot.square === square).map(({ item }) => item);
  const item = items.includes(GOAL) ? GOAL : items[0];
  if (item !== undefined) return { context: 'item', item: itemName(field, item), square: here };
  const area = field.board.areas.findIndex((squares) => squares.includes(square));
  const { turn, gangs } = field.battle;
  return turn?.kind === 'pirate' && gangs[turn.seat]?.area === area ? { context: 'home' } : { square: here };
}

export interface Chance {
  readonly chance: string;
  readonly of: string;
}

/** The chances that matter in a roll, the chief one first. */
export function chancesOf({ test, target, success, defeat }: Odds): Chance[] {
  const first = { chance: formatChance(success), of: t(isAttack(test) ? 'text.odds.hit' : 'text.odds.succeed') };
  if (!isAttack(test) && defeat === 0) return [first];
  return [first, { chance: formatChance(defeat), of: t(target === null ? 'text.odds.fall' : 'text.odds.defeat') }];
}

export function chanceLabel({ test, success }: Odds): string {
  return t(isAttack(test) ? 'text.odds.choice.hit' : 'text.odds.choice.succeed', { chance: formatChance(success) });
}

/** What is rolled, and what it can cost or do. */
export function describeDice(odds: Odds): string {
  const { dice: count, against } = odds;
  return [
    t('text.odds.roll', { count, against, context: against > 0 ? 'against' : undefined }),
    ...stakesOf(odds),
  ].join(' ');
}

function stakesOf({ test, need, damage }: Odds): string[] {
  if (isAttack(test)) return [t('text.odds.attack', { count: damage })];
  if (test === 'insult') return [t('text.odds.insult')];
  if (test === 'push') return [t('text.odds.push', { count: damage })];
  return [t('text.odds.needed', { count: need }), ...(damage > 0 ? [t('text.odds.failing')] : [])];
}
