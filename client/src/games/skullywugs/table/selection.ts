import type { Seat } from '@three-skulls/shared/engine/game';
import { bestBy } from '@three-skulls/shared/engine/lists';
import { isAttack, strengthOf, type Card } from '@three-skulls/shared/games/skullywugs/cards';
import { chanceToSink } from '@three-skulls/shared/games/skullywugs/odds';
import type { Action, SharedView } from '@three-skulls/shared/games/skullywugs/types';
import type { Token } from './display';

/** Something on the table that can be tapped. */
export type Spot =
  | { readonly kind: 'card'; readonly key: string; readonly card: Card }
  | { readonly kind: 'berth' | 'open-hand'; readonly seat: Seat }
  | { readonly kind: 'draw-pile' | 'discards' | 'played' | 'treasure' };

/** What this person has picked up or is looking at. Nobody else is told. */
export interface Selection {
  readonly spot: Spot;
  /** What a picked card is to be used on: a rival, or the ship that sails with a map. */
  readonly object?: Spot;
}

/** The moves that the selection allows. */
export interface Candidates {
  /** Every way to play what is picked. */
  readonly moves: readonly Action[];
  /** The one that confirming would make. */
  readonly move: Action | null;
}

export interface MoveContext {
  readonly shared: SharedView;
  readonly seat: Seat;
  readonly actions: readonly Action[];
}

export function spotOf({ key, card }: Token): Spot | null {
  return card === null ? null : { kind: 'card', key, card };
}

export function pickedKeyOf(selection: Selection | null): string | null {
  return selection?.spot.kind === 'card' ? selection.spot.key : null;
}

export function isSameSpot(one: Spot | undefined, other: Spot): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function cardOf(action: Action): Card | null {
  return 'card' in action ? action.card : null;
}

/** Whether this spot is the move's target, so that tapping it picks that move. */
export function pointsAt(move: Action, spot: Spot, seat: Seat): boolean {
  if (move.type === 'aim') return spot.kind === 'berth' && spot.seat === move.target;
  if (move.type !== 'hunt') return false;
  if (move.from === 'guard') return spot.kind === 'berth' && spot.seat === seat;
  return spot.kind === 'card' && spot.card === move.ship;
}

/** Orders the moves, to choose a default: the best chance of a chest, or the ship that is least needed. */
function priority(move: Action, { seats }: SharedView): number {
  if (move.type === 'hunt') return move.from === 'hand' ? -strengthOf(move.ship) : -Infinity;
  const rival = move.type === 'aim' ? seats[move.target] : undefined;
  if (move.type !== 'aim' || rival === undefined) return 0;
  return rival.chests * (isAttack(move.card) ? chanceToSink(move.card, strengthOf(rival.ship)) : 1);
}

export function candidatesOf(selection: Selection | null, { shared, seat, actions }: MoveContext): Candidates {
  const { spot, object } = selection ?? {};
  const moves = actions.filter((action) =>
    spot?.kind === 'card' ? cardOf(action) === spot.card : spot?.kind === 'draw-pile' && action.type === 'swap',
  );
  if (moves.length === 0) return { moves, move: null };
  if (object === undefined) return { moves, move: bestBy(moves, (move) => priority(move, shared)) };
  return { moves, move: moves.find((move) => pointsAt(move, object, seat)) ?? null };
}

/**
 * The result of a tap. A second tap puts a card back, since people pick cards up just to read them. On a target or the
 * draw pile, a second tap confirms; that a target was chosen by default does not count as the first.
 */
export function afterTap(selection: Selection | null, spot: Spot, context: MoveContext): Selection | Action | null {
  const { moves, move } = candidatesOf(selection, context);
  if (selection === null) return { spot };
  if (isSameSpot(selection.spot, spot)) return move?.type === 'swap' ? move : null;
  if (move !== null && spot.kind === 'berth' && isSameSpot(selection.object, spot)) return move;
  const isAiming = spot.kind === 'berth' && moves.some(({ type }) => type === 'aim');
  const isObject = isAiming || moves.some((each) => pointsAt(each, spot, context.seat));
  return isObject ? { spot: selection.spot, object: spot } : { spot };
}
