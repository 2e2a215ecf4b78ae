import { threatsTo, type Threat } from '@three-skulls/shared/games/skull-tales/advice/danger';
import { supposing } from '@three-skulls/shared/games/skull-tales/advice/odds';
import { figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL } from '@three-skulls/shared/games/skull-tales/state';
import { outlineOf } from './marks';
import { isDeed, type Offer, type Situation } from './offers';

/** The field once a plan has worked. Nobody is supposed to be defeated by it. */
export function fieldAfter(field: Field, plan: Offer): Field {
  const { action } = plan;
  if (!isDeed(action)) return field;
  const figure = figureOf(field, action.figure);
  const goals = figure.goals + ('item' in action && action.item === GOAL ? (action.type === 'drop' ? -1 : 1) : 0);
  const moved = supposing(field, { ...figure, goals }, outlineOf(field, plan).end);
  return action.type === 'push' ? supposing(moved, figureOf(moved, action.target), action.to) : moved;
}

/** Who could attack the Pirate where a plan leaves it; `null` where that is beside the point. */
export function threatsAfter({ field, figure }: Pick<Situation, 'field' | 'figure'>, plan: Offer): Threat[] | null {
  if (figure === null || field.battle.turn === null || plan.action.type === 'escape') return null;
  const after = fieldAfter(field, plan);
  return threatsTo(after, figureOf(after, figure.id));
}
