import { isAimed, type Card } from '@three-skulls/shared/games/skullywugs/cards';
import type { Action, Skullywugs, Window } from '@three-skulls/shared/games/skullywugs/types';
import { whyNot, whyNotTarget } from '@three-skulls/shared/games/skullywugs/why-not';
import { nameOf, type Telling } from '../../../kit';
import { inProse, titleOf } from '../cards/phrases';
import { describe } from '../text/describe';
import type { Board } from './board';
import type { Choice, Plan, Spot } from './choice';
import { proposeMove } from './move-words';
import { describeSpot, nameSpot } from './spot-words';
import { t } from '../words';

/** All that the status line and the buttons depend on. */
export interface Situation {
  readonly telling: Telling<Skullywugs>;
  readonly board: Board;
  /** Empty while nothing is asked. */
  readonly actions: readonly Action[];
  readonly sent: Action | null;
  readonly choice: Choice | null;
  readonly plan: Plan;
}

interface Status {
  readonly lead?: string;
  readonly text: string;
}

const ALARMS = { 'ghost-ship': 'attacked', 'fools-gold': 'robbed', 'return-fire': 'missed' } as const;

/** Why a card cannot be played, or not at this spot; `null` if it can. */
export function explainRefusal(card: Card, object: Spot | undefined, telling: Telling<Skullywugs>): string | null {
  const { shared, own } = telling.view;
  if (own === null) return null;
  const reason = whyNot(shared, own, card);
  if (reason !== null) return t(`table.whyNot.${reason}`);
  if (object?.kind !== 'berth' || !isAimed(card)) return null;
  const objection = whyNotTarget(shared, own, card, object.seat);
  return objection && t(`table.whyNot.${objection}`, { name: nameOf(object.seat, telling) });
}

function windowStatus({ kind, defender, card }: Window, { telling, actions }: Situation): Status {
  if (actions.length === 0) {
    return { text: t('table.now.waiting', { defender: nameOf(defender, telling), card: inProse(kind) }) };
  }
  const threat = t(`table.now.${kind}`, { attacker: nameOf(telling.view.shared.active, telling), card: inProse(card) });
  const answer =
    actions.length > 1
      ? t('table.now.holding', { card: inProse(kind) })
      : t('table.now.lacking', { card: titleOf(kind) });
  return { lead: t(`table.lead.${ALARMS[kind]}`), text: `${threat} ${answer}` };
}

function phaseStatus(situation: Situation): Status {
  const { telling, actions } = situation;
  const { phase, active } = telling.view.shared;
  if (phase.kind === 'over') return { lead: t('table.lead.over'), text: '' };
  if ('defender' in phase) return windowStatus(phase, situation);
  if (actions.length === 0) {
    const lead = t('table.lead.theirTurn', { name: nameOf(active, telling) });
    return { lead, text: t(phase.kind === 'swap' ? 'table.now.discarding' : 'table.now.choosing') };
  }
  const drawn = phase.kind === 'swap' ? telling.view.own?.hand.at(-1) : undefined;
  const text = drawn
    ? t('table.now.discard', { card: inProse(drawn) })
    : t(actions.length === 1 ? 'table.now.mustSwap' : 'table.now.play');
  return { lead: t('table.lead.yourTurn'), text };
}

function choiceStatus({ spot, object }: Choice, { telling, board, plan }: Situation): Status {
  const { move, moves } = plan;
  if (move !== null) {
    const alternative =
      moves.length > 1 ? ` ${t(move.type === 'hunt' ? 'table.plan.otherShip' : 'table.plan.otherTarget')}` : '';
    return { text: proposeMove(move, telling) + alternative };
  }
  const refusal = spot.kind === 'card' ? explainRefusal(spot.card, object, telling) : null;
  const name = spot.kind === 'card' ? titleOf(spot.card) : nameSpot(spot, telling);
  return { lead: `${name}:`, text: refusal ?? describeSpot(spot, board) };
}

export function statusOf(situation: Situation): Status {
  const { telling, board, sent, choice } = situation;
  const caption = board.caption && describe(board.caption, telling);
  if (caption) return { text: caption };
  if (sent !== null) return { text: t(sent.type === 'pass' ? 'table.now.passed' : 'table.now.sent') };
  return choice === null ? phaseStatus(situation) : choiceStatus(choice, situation);
}
