import { bestBy } from '../../../engine/lists';
import type { Deed } from '../actions';
import { walkBetween } from '../board/distances';
import { isInSight } from '../board/sight';
import { rangeBetween } from '../board/squares';
import type { Square } from '../board/types';
import { enemyCard } from '../pack/cards';
import type { Figure } from '../state';
import { travelDeeds } from './deeds';
import { PRIORITIES, chooseTarget, type TargetChoice } from './enemy-targets';
import { touches, type Field } from './field';
import { foesBeside, isEngaged } from './movement';
import { rangeOf } from './stats';
import { foesToShoot } from './targets';

/** An Enemy's next action, and whom it is against; a guard on its way back to its post is after nobody. */
export interface EnemyMove {
  readonly deed: Deed;
  readonly choice: TargetChoice | null;
}

type Route = Extract<Deed, { type: 'move' | 'jump' | 'disengage' }>;

/** Outweighs any distance on a map. */
const CAN_ATTACK = 1000;

export function chooseEnemyMove(field: Field, enemy: Figure, actions: number): EnemyMove | null {
  const { behaviour } = enemyCard(field.cards, enemy.card);
  const keepsAway = behaviour === 'skirmish';
  for (const among of PRIORITIES[behaviour]) {
    const choice = chooseTarget(field, enemy, among);
    if (choice === null) continue;
    const { target } = choice;
    const retreat = keepsAway && actions > 1 && isEngaged(field, enemy) ? findShot(field, enemy, target) : null;
    const deed = retreat ?? attackOn(field, enemy, target) ?? closeIn(field, enemy, target, keepsAway);
    if (deed) return { deed, choice };
  }
  if (behaviour !== 'guard' || enemy.square === enemy.post) return null;
  const deed = bestRoute(field, enemy, (square) => -walkBetween(field.board, square, enemy.post));
  return deed && { deed, choice: null };
}

/** Every Move, Disengage and Jump/Climb open to a figure. */
export function routesOf(field: Field, figure: Figure): Route[] {
  return travelDeeds(field, figure).filter(
    (deed) => deed.type === 'move' || deed.type === 'jump' || deed.type === 'disengage',
  );
}

function attackOn(field: Field, enemy: Figure, target: Figure): Deed | null {
  if (touches(field, enemy.square, target.square)) return { type: 'melee', figure: enemy.id, target: target.id };
  if (foesToShoot(field, enemy).includes(target)) return { type: 'shoot', figure: enemy.id, target: target.id };
  return null;
}

function closeIn(field: Field, enemy: Figure, target: Figure, keepsAway: boolean): Deed | null {
  const nearness = (square: Square): number =>
    touches(field, square, target.square) ? CAN_ATTACK : -walkBetween(field.board, square, target.square);
  return (keepsAway ? findShot(field, enemy, target) : null) ?? bestRoute(field, enemy, nearness);
}

/** The way to a square with a shot at the target, as far from it as can be. */
function findShot(field: Field, enemy: Figure, target: Figure): Deed | null {
  const range = rangeOf(field, enemy);
  const hasShot = (square: Square): boolean =>
    isInSight(field.board, square, target.square, range) && foesBeside(field, enemy, square) === 0;
  return bestRoute(field, enemy, (square) => (hasShot(square) ? rangeBetween(field.board, square, target.square) : 0));
}

/** `null` unless it leads somewhere better. Among equals, the shortest comes first. */
function bestRoute(field: Field, enemy: Figure, rate: (square: Square) => number): Route | null {
  const routes = routesOf(field, enemy);
  if (routes.length === 0) return null;
  const best = bestBy(routes, ({ to }) => rate(to));
  return rate(best.to) > rate(enemy.square) ? best : null;
}
