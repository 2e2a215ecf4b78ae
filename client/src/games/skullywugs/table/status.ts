import { isAimed, type Card } from '@three-skulls/shared/games/skullywugs/cards';
import type { Action, Skullywugs, Window } from '@three-skulls/shared/games/skullywugs/types';
import { whyNot, whyNotTarget } from '@three-skulls/shared/games/skullywugs/why-not';
import type { Status } from '../../../kit/components';
import { nameOf, type TextContext } from '../../../kit';
import { inProse, titleOf } from '../cards/phrases';
import { describe } from '../text/describe';
import { describeWin } from '../text/result';
import type { Display } from './display';
import type { Candidates, Selection, Spot } from './selection';
import { proposeMove } from './move-words';
import { describeSpot, nameSpot } from './spot-words';
import { t } from '../words';

/** All that the status line and the buttons depend on. */
export interface ScreenState {
  readonly context: TextContext<Skullywugs>;
  readonly display: Display;
  /** Empty while nothing is asked. */
  readonly actions: readonly Action[];
  readonly sent: Action | null;
  readonly selection: Selection | null;
  readonly candidates: Candidates;
}

const ALARMS = { 'ghost-ship': 'attacked', 'fools-gold': 'robbed', 'return-fire': 'missed' } as const;

/** Why a card cannot be played, or not at this spot; `null` if it can. */
export function explainRefusal(card: Card, object: Spot | undefined, context: TextContext<Skullywugs>): string | null {
  const { shared, own } = context.view;
  if (own === null) return null;
  const reason = whyNot(shared, own, card);
  if (reason !== null) return t(`table.whyNot.${reason}`);
  if (object?.kind !== 'berth' || !isAimed(card)) return null;
  const objection = whyNotTarget(shared, own, card, object.seat);
  return objection && t(`table.whyNot.${objection}`, { name: nameOf(object.seat, context) });
}

function windowStatus({ kind, defender, card }: Window, { context, actions }: ScreenState): Status {
  if (actions.length === 0) {
    return { text: t('table.now.waiting', { defender: nameOf(defender, context), card: inProse(kind) }) };
  }
  const threat = t(`table.now.${kind}`, { attacker: nameOf(context.view.shared.active, context), card: inProse(card) });
  const answer =
    actions.length > 1
      ? t('table.now.holding', { card: inProse(kind) })
      : t('table.now.lacking', { card: titleOf(kind) });
  return { lead: t(`table.lead.${ALARMS[kind]}`), text: `${threat} ${answer}` };
}

function phaseStatus(state: ScreenState): Status {
  const { context, actions } = state;
  const { phase, active } = context.view.shared;
  if (phase.kind === 'over') return { text: describeWin(context) };
  if ('defender' in phase) return windowStatus(phase, state);
  if (actions.length === 0) {
    const lead = t('table.lead.theirTurn', { name: nameOf(active, context) });
    return { lead, text: t(phase.kind === 'swap' ? 'table.now.discarding' : 'table.now.choosing') };
  }
  const drawn = phase.kind === 'swap' ? context.view.own?.hand.at(-1) : undefined;
  const text = drawn
    ? t('table.now.discard', { card: inProse(drawn) })
    : t(actions.length === 1 ? 'table.now.mustSwap' : 'table.now.play');
  return { lead: t('table.lead.yourTurn'), text };
}

function selectionStatus({ spot, object }: Selection, { context, display, candidates }: ScreenState): Status {
  const { move, moves } = candidates;
  if (move !== null) {
    const proposal = proposeMove(move, context);
    if (object?.kind === 'berth') return { text: `${proposal} ${t('table.plan.tapAgain')}` };
    const alternative = t(move.type === 'hunt' ? 'table.plan.otherShip' : 'table.plan.otherTarget');
    return { text: moves.length > 1 ? `${proposal} ${alternative}` : proposal };
  }
  const refusal = spot.kind === 'card' ? explainRefusal(spot.card, object, context) : null;
  const name = spot.kind === 'card' ? titleOf(spot.card) : nameSpot(spot, context);
  return { lead: t('table.label', { name }), text: refusal ?? describeSpot(spot, display) };
}

export function statusOf(state: ScreenState): Status {
  const { context, display, sent, selection } = state;
  const caption = display.caption && describe(display.caption, context);
  if (caption) return { text: caption };
  if (sent !== null) return { text: t(sent.type === 'pass' ? 'table.now.passed' : 'table.now.sent') };
  return selection === null ? phaseStatus(state) : selectionStatus(selection, state);
}
