import { range } from '@three-skulls/shared/engine/lists';
import { isNumber } from '@three-skulls/shared/games/skull-king/cards';
import { openerOf, openTrick } from '@three-skulls/shared/games/skull-king/table';
import { outcomeOf } from '@three-skulls/shared/games/skull-king/trick';
import type { SeenEvent } from '@three-skulls/shared/games/skull-king/types';
import { handsIn } from '@three-skulls/shared/games/skull-king/variant';
import { listOf } from '../../../kit';
import { bidOmen, cardName, cardPower, reasonFor, suitName } from '../phrases';
import { describe, trickHeadline } from '../text/describe';
import { nameOf } from '../text/naming';
import { trickOnShow } from './board';
import type { KeyedCard } from './card-keys';
import { refusalOf } from './moves';
import { askedFor, handOf, pickedCard, pickedLoot, type Situation } from './situation';
import { t } from '../words';

/** The one line that says what is going on. */
export interface Status {
  readonly lead?: string;
  readonly text: string;
}

const MOST_NAMES_LISTED = 3;

export function statusOf(situation: Situation): Status {
  const { event } = situation.board;
  const picked = pickedCard(situation);
  return (
    (event && aboutEvent(event, situation)) ??
    (picked && aboutCard(picked, situation)) ??
    aboutQuestion(situation) ??
    aboutWaiting(situation)
  );
}

/** `null` for what is over too soon to be read. */
function aboutEvent(event: SeenEvent, situation: Situation): Status | null {
  const options = situation.board.table.variant;
  switch (event.type) {
    case 'bid-placed':
    case 'discarded':
      return null;
    case 'played':
      return event.seat === situation.seat ? { text: describe(event, { ...situation, options }) } : null;
    case 'bids-revealed':
      return { text: bidOmen(event.bids, event.cards) };
    case 'trick-ended':
      return {
        lead: trickHeadline(event.winner, situation),
        text: reasonFor(event.reason, event.card, options.edition),
      };
    case 'round-scored':
      return { text: t('table.status.roundOver', { round: event.round }) };
    default:
      return { text: describe(event, { ...situation, options }) };
  }
}

function aboutCard({ card }: KeyedCard, situation: Situation): Status {
  const { table } = situation.board;
  const refusal = refusalOf(card, situation);
  if (refusal !== null) return { lead: t('table.status.notThat'), text: refusal };

  const lead = t('table.status.card', { card: cardName(card) });
  const before = openTrick(table)?.cards ?? [];
  if (!isNumber(card) || askedFor(situation) !== 'play' || before.length === 0) {
    return { lead, text: cardPower(card, table.variant.edition) };
  }
  const wins = outcomeOf([...before, card], table.variant.edition).winner === before.length;
  const isLast = before.length === handsIn(table.variant) - 1;
  return {
    lead,
    text: t(wins ? (isLast ? 'table.status.wouldWin' : 'table.status.wouldLead') : 'table.status.wouldLose'),
  };
}

function aboutQuestion(situation: Situation): Status | null {
  const { board, seat } = situation;
  const { phase } = board.table;
  if (situation.prompt === null || phase.name === 'over') return null;
  switch (phase.name) {
    case 'bidding': {
      const opener = openerOf(board.table);
      const text =
        opener === seat ? t('table.status.youLead') : t('table.status.leads', { name: nameOf(opener, situation) });
      return { lead: t('table.status.yourBid'), text };
    }
    case 'playing':
      return { lead: t('table.status.yourTurn'), text: dutyOf(situation) };
    case 'bendt':
      return { lead: t('table.ask.bendtLead'), text: t('table.ask.bendt', { count: phase.discardsLeft }) };
    default:
      return { lead: t(`table.ask.${phase.name}Lead`), text: t(`table.ask.${phase.name}`) };
  }
}

function dutyOf(situation: Situation): string {
  const trick = trickOnShow(situation.board);
  if (pickedLoot(situation) > 0) return t('table.status.lootNeedsCard');
  if (!trick?.plays.length) return t('table.status.lead');
  const isBound = handOf(situation).some(({ card, apart }) => !apart && refusalOf(card, situation) !== null);
  return isBound && trick.ledSuit
    ? t('table.status.follow', { suit: suitName(trick.ledSuit) })
    : t('table.status.free');
}

function aboutWaiting(situation: Situation): Status {
  const { phase, variant } = situation.board.table;
  if (phase.name === 'over') return { text: t('table.status.over') };
  if (phase.name !== 'bidding') {
    if (phase.seat === situation.seat) return { text: t('table.status.moment') };
    return { text: t(`table.waiting.${phase.name}`, { name: nameOf(phase.seat, situation) }) };
  }
  const undecided = range(variant.seats).filter((seat) => !phase.hasBid[seat]);
  if (undecided.length === 0) return { text: t('table.status.moment') };
  if (undecided.length > MOST_NAMES_LISTED) return { text: t('table.waiting.manyBids', { count: undecided.length }) };
  return { text: t('table.waiting.bids', { names: listOf(undecided.map((seat) => nameOf(seat, situation))) }) };
}
