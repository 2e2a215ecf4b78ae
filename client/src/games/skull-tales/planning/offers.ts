import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Action, Deed } from '@three-skulls/shared/games/skull-tales/actions';
import { oddsOf, supposing, type Odds } from '@three-skulls/shared/games/skull-tales/advice/odds';
import { NOWHERE, type Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';

/** What the server has asked of this player, and which of their figures they are giving orders to. */
export interface Situation {
  readonly field: Field;
  readonly actions: readonly Action[];
  /** `null` while an area is being chosen. */
  readonly figure: Figure | null;
}

/** Something that one confirmation does: an action, perhaps after a Move. */
export interface Offer {
  readonly action: Action;
  /** The square that is tapped to ask for it. */
  readonly square: Square;
  /** The path of a Move that comes first; empty when there is none. */
  readonly approach: readonly Square[];
  /** A square that is too far to reach, which this gets as near to as it can. */
  readonly towards?: Square;
}

export function isDeed(action: Action): action is Deed {
  return 'figure' in action;
}

export function isAttack(action: Action): boolean {
  return action.type === 'melee' || action.type === 'shoot';
}

export function keyOf({ action, approach, towards }: Offer): string {
  return JSON.stringify([action, approach.at(-1), towards]);
}

/** The answers that carry out an offer, in order. */
export function stepsOf({ action, approach }: Offer): Action[] {
  const to = approach.at(-1);
  return to !== undefined && isDeed(action) ? [{ type: 'move', figure: action.figure, to }, action] : [action];
}

/** The field as it will be when the offer's action is taken. */
export function fieldFor(field: Field, { action, approach }: Offer): Field {
  const from = approach.at(-1);
  return from !== undefined && isDeed(action) ? supposing(field, figureOf(field, action.figure), from) : field;
}

export function oddsFor(field: Field, offer: Offer): Odds | null {
  return isDeed(offer.action) ? oddsOf(fieldFor(field, offer), offer.action) : null;
}

/** The actions of the prompt that are chosen on the map. */
export function directOffers({ field, actions, figure }: Situation): Offer[] {
  return actions
    .filter((action) => !isDeed(action) || action.figure === figure?.id)
    .flatMap((action) => squaresFor(field, action, figure).map((square) => ({ action, square, approach: [] })));
}

function squaresFor(field: Field, action: Action, figure: Figure | null): readonly Square[] {
  if (action.type === 'area') return itemAt(field.board.areas, action.area);
  if ('target' in action) return [figureOf(field, action.target).square];
  if ('to' in action) return [action.to];
  if ('from' in action) return [action.from];
  if ('at' in action) return [action.at];
  return isDeed(action) || action.type === 'extra-action' ? [figure?.square ?? NOWHERE] : [];
}
