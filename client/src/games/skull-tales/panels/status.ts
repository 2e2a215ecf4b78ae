import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { isEngaged } from '@three-skulls/shared/games/skull-tales/rules/movement';
import { seatsAsked } from '@three-skulls/shared/games/skull-tales/rules/questions';
import { actionsLeft } from '@three-skulls/shared/games/skull-tales/rules/turns';
import { formatList, textContextOf } from '../../../kit';
import type { Status } from '../../../kit/components';
import type { TalesContext } from '../feed';
import type { Fight } from '../fight';
import type { Situation } from '../planning/offers';
import type { Selection } from '../planning/selection';
import { actorOf } from '../scene/staging';
import { aboutPlayer, figureName } from '../text/naming';
import type { Asked } from './questions';
import { t } from '../words';

export function statusOf({ feed, planner, staged }: Fight, question: Asked | null): Status {
  const situation = planner.situation.value;
  if (question !== null) return { lead: t('panels.status.decide'), text: question.text };
  const unfinished = planner.unfinished.value;
  if (situation?.figure && unfinished !== null) {
    const name = figureName(situation.field, situation.figure.id);
    return { lead: t('panels.unfinished.lead'), text: t(`panels.unfinished.${unfinished}`, { name }) };
  }
  if (situation !== null) return askingStatus(situation, planner.selection.value);
  if (feed.sent.value !== null && !feed.animating.value) return { text: t('panels.status.sent') };
  return waitingStatus(staged.value, textContextOf(feed), feed.animating.value);
}

/** What the player can do next. */
function askingStatus({ field, figure }: Situation, { tool, plan, refusal }: Selection): Status {
  const { phase } = field.battle;
  const name = figure === null ? '' : figureName(field, figure.id);
  if (refusal !== null)
    return { lead: t(`panels.whyNot.${refusal}`, { name }), text: plan === null ? '' : t('panels.status.nearer') };
  if (phase.kind === 'area' || phase.kind === 'place')
    return { lead: t('panels.status.deploy'), text: t(`panels.status.${phase.kind}`, { name }) };
  if (plan !== null) return { text: t(plan.action.type === 'push' ? 'panels.status.push' : 'panels.status.confirm') };
  if (tool !== null) return { text: t(tool.kind === 'move' ? 'panels.status.moveTool' : 'panels.status.aim') };
  const count = figure === null ? 0 : actionsLeft(field.battle, figure);
  if (figure === null || count === 0) return { lead: t('panels.status.spentLead'), text: t('panels.status.spent') };
  return {
    lead: t('panels.status.yourTurn'),
    text: t(isEngaged(field, figure) ? 'panels.status.engaged' : 'panels.status.free', { name, count }),
  };
}

/** Whose move it is, while it is not this player's. */
function waitingStatus(field: Field, context: TalesContext, isAnimating: boolean): Status {
  const { battle } = field;
  const { phase, turn } = battle;
  const names = formatList(seatsAsked(battle).map((seat) => itemAt(context.names, seat)));
  const isOthers = !seatsAsked(battle).some((seat) => seat === context.seat);
  if (phase.kind === 'over') return { text: t('panels.status.over') };
  if (phase.kind !== 'turn' && isOthers && !isAnimating) {
    const isDeploying = phase.kind === 'area' || phase.kind === 'place';
    return { text: t(isDeploying ? 'panels.status.deploying' : 'panels.status.deciding', { names }) };
  }
  const actor = actorOf(battle);
  if (turn?.kind === 'enemy')
    return {
      lead: t('panels.status.enemies'),
      text: actor ? t('panels.status.acts', { name: figureName(field, actor.id) }) : '',
    };
  if (turn === null || actor === null) return { text: t('panels.status.waiting') };
  return { text: t('panels.status.turnOf', { name: figureName(field, actor.id), ...aboutPlayer(turn.seat, context) }) };
}
