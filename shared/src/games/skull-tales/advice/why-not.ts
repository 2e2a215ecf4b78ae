import type { Deed } from '../actions';
import { sightBetween } from '../board/sight';
import { canStandOn, levelOf, rangeBetween } from '../board/squares';
import type { Square } from '../board/types';
import { gearCard } from '../pack/cards';
import { deedsOf, usesLeft } from '../rules/deeds';
import { figureOf, figureOn, foesOf, touches, type Field } from '../rules/field';
import { isAtHand, itemsOf, tradingPartners } from '../rules/items';
import { isEngaged } from '../rules/movement';
import { isPet, rangeOf, sheetOf, statOf } from '../rules/stats';
import { isFreeToShoot } from '../rules/targets';
import { ACTIONS, actionsLeft } from '../rules/turns';
import type { Figure } from '../state';
import { routeTo } from './reach';

export type WhyNot =
  | 'not-its-turn'
  | 'no-actions'
  | 'engaged'
  | 'not-engaged'
  | 'too-far'
  | 'other-level'
  | 'long-way-round'
  | 'way-blocked'
  | 'impassable'
  | 'occupied'
  | 'no-target'
  | 'out-of-reach'
  | 'out-of-range'
  | 'out-of-sight'
  | 'no-ranged-attack'
  | 'no-room'
  | 'nothing-to-cross'
  | 'nothing-here'
  | 'hands-full'
  | 'cannot-carry'
  | 'stand-on-goal'
  | 'empty-handed'
  | 'no-friend-near'
  | 'no-skill'
  | 'used-up'
  | 'no-goal';

/** Why a figure cannot take this kind of action, at that square if one is given; `null` if it can. */
export function whyNot(field: Field, figure: Figure, type: Deed['type'], at?: Square): WhyNot | null {
  const { phase, turn } = field.battle;
  if (phase.kind !== 'turn' || turn?.kind !== 'pirate' || turn.leader !== figure.leader) return 'not-its-turn';
  if (actionsLeft(field.battle, figure) === 0) return 'no-actions';
  const matches = (deed: Deed): boolean => deed.type === type && (at === undefined || aimOf(field, deed, at) === at);
  return deedsOf(field, figure).some(matches) ? null : obstacleTo(field, figure, type, at ?? null);
}

function aimOf(field: Field, deed: Deed, otherwise: Square): Square {
  if ('target' in deed) return figureOf(field, deed.target).square;
  if ('to' in deed) return deed.to;
  if ('from' in deed) return deed.from;
  return 'at' in deed ? deed.at : otherwise;
}

/** Explains an action that is known not to be legal. */
function obstacleTo(field: Field, figure: Figure, type: Deed['type'], at: Square | null): WhyNot {
  const engaged = isEngaged(field, figure);
  switch (type) {
    case 'move':
      return engaged ? 'engaged' : whyNotGo(field, at, at === null ? 'no-room' : whyNotWalk(field, figure, at));
    case 'disengage':
      return engaged ? whyNotGo(field, at, at === null ? 'no-room' : 'too-far') : 'not-engaged';
    case 'jump':
      return engaged ? 'engaged' : whyNotGo(field, at, 'nothing-to-cross');
    case 'escape':
      if (figure.goals === 0 || field.battle.scenario !== 1) return 'no-goal';
      return engaged ? 'engaged' : 'too-far';
    case 'melee':
    case 'push': {
      const foes = foesAt(field, figure, at);
      if (foes.length === 0) return 'no-target';
      return foes.some(({ square }) => touches(field, figure.square, square)) ? 'no-room' : 'out-of-reach';
    }
    case 'shoot':
      return whyNotShoot(field, figure, at);
    case 'insult':
      return 'out-of-sight';
    case 'pick-up':
      return whyNotPickUp(field, figure, at);
    case 'drop':
      return 'empty-handed';
    case 'trade':
      return whyNotTrade(field, figure, at);
    case 'bury':
      return 'nothing-here';
    case 'skill': {
      const skills = sheetOf(field, figure).skills.filter(({ action }) => action !== null);
      if (skills.length === 0) return 'no-skill';
      return skills.some((skill) => usesLeft(figure, skill) > 0) ? 'no-target' : 'used-up';
    }
    case 'use':
      return figure.gear.some((id) => gearCard(field.cards, id).action !== null) ? 'no-target' : 'empty-handed';
  }
}

function foesAt(field: Field, figure: Figure, at: Square | null): Figure[] {
  return foesOf(field, figure).filter(({ square }) => at === null || square === at);
}

function whyNotGo(field: Field, at: Square | null, otherwise: WhyNot): WhyNot {
  if (at === null) return otherwise;
  if (!canStandOn(field.board, at)) return 'impassable';
  return figureOn(field, at) ? 'occupied' : otherwise;
}

/** A square that looks near enough is not called too far. */
function whyNotWalk(field: Field, figure: Figure, at: Square): WhyNot {
  const { board, battle } = field;
  const points = statOf(field, figure, 'movement') * Math.min(ACTIONS, actionsLeft(battle, figure));
  if (rangeBetween(board, figure.square, at) > points) return 'too-far';
  if (levelOf(board, at) !== levelOf(board, figure.square)) return 'other-level';
  const alone = { ...field, battle: { ...battle, figures: [figure] } };
  const moves = routeTo(alone, figure, at)?.length ?? Infinity;
  return moves <= actionsLeft(battle, figure) ? 'way-blocked' : 'long-way-round';
}

function whyNotShoot(field: Field, figure: Figure, at: Square | null): WhyNot {
  if (rangeOf(field, figure) === 0) return 'no-ranged-attack';
  if (!isFreeToShoot(field, figure)) return 'engaged';
  const foes = foesAt(field, figure, at);
  if (foes.length === 0) return 'no-target';
  const seen = foes.some(({ square }) => sightBetween(field.board, figure.square, square) !== 'blocked');
  return seen ? 'out-of-range' : 'out-of-sight';
}

function whyNotPickUp(field: Field, figure: Figure, at: Square | null): WhyNot {
  if (isPet(field, figure)) return 'cannot-carry';
  const loot = field.battle.loot.filter(({ square }) => at === null || square === at);
  if (loot.some(({ item, square }) => isAtHand(field, figure.square, item, square))) return 'hands-full';
  if (loot.some(({ square }) => touches(field, figure.square, square))) return 'stand-on-goal';
  return at !== null && loot.length > 0 ? 'out-of-reach' : 'nothing-here';
}

function whyNotTrade(field: Field, figure: Figure, at: Square | null): WhyNot {
  const friends = tradingPartners(field, figure).filter(({ square }) => at === null || square === at);
  if (friends.length === 0) return 'no-friend-near';
  if (isPet(field, figure) || friends.every((friend) => isPet(field, friend))) return 'cannot-carry';
  return [figure, ...friends].some((each) => itemsOf(each).length > 0) ? 'hands-full' : 'empty-handed';
}
