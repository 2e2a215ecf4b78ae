import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { isEngaged } from '@three-skulls/shared/games/skull-tales/rules/movement';
import { seatsAsked } from '@three-skulls/shared/games/skull-tales/rules/questions';
import { actionsLeft } from '@three-skulls/shared/games/skull-tales/rules/turns';
import { listOf } from '../../../ui/text/lists';
import { taleOf, type Tale } from '../feed';
import type { Fight } from '../fight';
import type { Situation } from '../planning/offers';
import type { Selection } from '../planning/selection';
import { actorOf } from '../scene/staging';
import { figureName, gangName } from '../telling/naming';
import type { Asked } from './questions';
import { t } from './words';

export function statusOf({ feed, planner, staged }: Fight, question: Asked | null): Status {
  const situation = planner.situation.value;
  if (question !== null) return { lead: t('status.decide'), text: question.text };
  if (situation !== null) return askingStatus(situation, planner.selection.value);
  if (feed.sent.value !== null && !feed.performing.value) return { text: t('status.sent') };
  return waitingStatus(staged.value, taleOf(feed), feed.performing.value);
}

interface Status {
  readonly lead?: string;
  readonly text: string;
}

/** What the player can do next. */
function askingStatus({ field, figure }: Situation, { tool, plan, refusal }: Selection): Status {
  const { phase } = field.battle;
  const name = figure === null ? '' : figureName(field, figure.id);
  if (phase.kind === 'area' || phase.kind === 'place')
    return { lead: t('status.deploy'), text: t(`status.${phase.kind}`, { name }) };
  if (refusal !== null)
    return { lead: t(`whyNot.${refusal}`, { name }), text: plan === null ? '' : t('status.nearer') };
  if (plan !== null) return { text: t(plan.action.type === 'push' ? 'status.push' : 'status.confirm') };
  if (tool !== null) return { text: t(tool.kind === 'move' ? 'status.moveTool' : 'status.aim') };
  const count = figure === null ? 0 : actionsLeft(field.battle, figure);
  if (figure === null || count === 0) return { lead: t('status.spentLead'), text: t('status.spent') };
  return {
    lead: t('status.yourTurn'),
    text: t(isEngaged(field, figure) ? 'status.engaged' : 'status.free', { name, count }),
  };
}

/** Whose move it is, while it is not this player's. */
function waitingStatus(field: Field, tale: Tale, isPerforming: boolean): Status {
  const { battle } = field;
  const { phase, turn } = battle;
  const names = listOf(seatsAsked(battle).map((seat) => itemAt(tale.names, seat)));
  const isOthers = !seatsAsked(battle).some((seat) => seat === tale.seat);
  if (phase.kind === 'over') return { text: t('status.over') };
  if (phase.kind !== 'turn' && isOthers && !isPerforming) {
    const isDeploying = phase.kind === 'area' || phase.kind === 'place';
    return { text: t(isDeploying ? 'status.deploying' : 'status.deciding', { names }) };
  }
  const actor = actorOf(battle);
  if (turn?.kind === 'enemy')
    return { lead: t('status.enemies'), text: actor ? t('status.acts', { name: figureName(field, actor.id) }) : '' };
  if (turn === null || actor === null) return { text: t('status.waiting') };
  return { text: t('status.turnOf', { name: figureName(field, actor.id), gang: gangName(tale, turn.seat) }) };
}
