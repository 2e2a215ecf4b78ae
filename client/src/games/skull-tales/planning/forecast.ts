import { threatsTo, type Threat } from '@three-skulls/shared/games/skull-tales/advice/danger';
import { supposing } from '@three-skulls/shared/games/skull-tales/advice/odds';
import { effectOf } from '@three-skulls/shared/games/skull-tales/rules/contests';
import { figureOf, gangOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { hasAnythingLeft, spendAction } from '@three-skulls/shared/games/skull-tales/rules/turns';
import { GOAL } from '@three-skulls/shared/games/skull-tales/state';
import type { DestinySetting } from './destiny-setting';
import { outlineOf } from './marks';
import { isDeed, stepsOf, type Offer, type Situation } from './offers';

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

/** Whether the turn ends by itself after a plan that rolls no die, for the rules or for the player's Destiny setting. */
export function endsTurn(field: Field, plan: Offer, asking: DestinySetting): boolean {
  const { battle } = field;
  if (battle.turn?.kind !== 'pirate' || plan.action.type === 'extra-action') return false;
  const turn = stepsOf(plan)
    .filter(isDeed)
    .reduce((now, { figure }) => spendAction(now, figure), battle.turn);
  const spent = plan.action.type === 'heal' ? 1 : 0;
  const gang = gangOf(field, turn.seat);
  const gangs = battle.gangs.with(turn.seat, { ...gang, destiny: asking === 'never' ? 0 : gang.destiny - spent });
  return !hasAnythingLeft({ ...field, battle: { ...battle, turn, gangs, figures: healedBy(field, plan) } }, turn);
}

/** The figures, with the Wounds that a plan heals taken off. */
function healedBy(field: Field, { action }: Offer): Field['battle']['figures'] {
  const effect = 'ability' in action ? effectOf(field, action.ability) : null;
  return field.battle.figures.map((figure) => {
    const byDestiny = action.type === 'heal' && action.target === figure.id ? 1 : 0;
    const byAbility = effect?.effect === 'heal' && 'at' in action && action.at === figure.square ? effect.amount : 0;
    return { ...figure, wounds: Math.max(0, figure.wounds - byDestiny - byAbility) };
  });
}
