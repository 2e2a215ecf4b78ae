import { range } from '@three-skulls/shared/engine/lists';
import { isDeclared, isNumber } from '@three-skulls/shared/games/skull-king/cards';
import {
  cardsToCome,
  latestTrick,
  openerOf,
  openTrick,
  readTrick,
  tricksWithout,
} from '@three-skulls/shared/games/skull-king/table';
import { outcomeOf } from '@three-skulls/shared/games/skull-king/trick';
import type { SeenEvent } from '@three-skulls/shared/games/skull-king/types';
import type { Status } from '../../../kit/components';
import { formatList } from '../../../kit';
import { bidForecast, cardName, cardPower, reasonFor, roundLabel, suitName } from '../phrases';
import { describe, trickHeadline } from '../text/describe';
import { about, nameOf } from '../text/naming';
import { describeWin } from '../text/result';
import { trickOnShow } from './display';
import type { KeyedCard } from './card-keys';
import { refusalOf, waysOffered } from './moves';
import { askedFor, handOf, pickedCard, pickedLoot, pickedOption, type ScreenState } from './screen-state';
import { t } from '../words';

const MAX_NAMES_LISTED = 3;

export function statusOf(state: ScreenState): Status {
  const { event } = state.display;
  const picked = pickedCard(state);
  return (
    (event && aboutEvent(event, state)) ??
    (picked && aboutCard(picked, state)) ??
    aboutQuestion(state) ??
    aboutWaiting(state)
  );
}

/** `null` for an event whose animation is too short to read a caption. */
function aboutEvent(event: SeenEvent, state: ScreenState): Status | null {
  const options = state.display.table.variant;
  switch (event.type) {
    case 'bid-placed':
    case 'discarded':
      return null;
    case 'played':
      return event.seat === state.seat ? { text: describe(event, { ...state, options }) } : null;
    case 'bids-revealed':
      return { text: bidForecast(event.bids, event.cards) };
    case 'trick-ended':
      return {
        lead: trickHeadline(event.winner, state),
        text: reasonFor(event.reason, event.card, options.edition),
      };
    case 'round-scored':
      return { text: t('table.status.roundOver', { round: event.round }) };
    default:
      return { text: describe(event, { ...state, options }) };
  }
}

function aboutCard({ card }: KeyedCard, state: ScreenState): Status {
  const { table } = state.display;
  const refusal = refusalOf(card, state);
  if (refusal !== null) return { lead: t('table.status.notThat'), text: refusal };

  if (table.phase.name === 'bendt' && askedFor(state) === 'discard') {
    const lead = t('table.ask.bendt', { count: table.phase.discardsLeft });
    return { lead, text: t('table.status.discardThis', { card: cardName(card) }) };
  }

  const lead = t('table.status.card', { card: cardName(card) });
  if (waysOffered(card, state) > 1) {
    const choice = card === 'tigress' ? 'declare' : card === 'monkey' ? 'declareSuit' : 'declareRank';
    return { lead, text: t(`table.status.${choice}`) };
  }
  const before = openTrick(table)?.cards ?? [];
  if (!isNumber(card) || !isDeclared(card) || askedFor(state) !== 'play' || before.length === 0) {
    return { lead, text: cardPower(card, table.variant.edition) };
  }
  const wins = outcomeOf([...before, card], table.variant.edition).winner === before.length;
  const isLast = cardsToCome(table.variant, latestTrick(table)) === 1;
  return {
    lead,
    text: t(wins ? (isLast ? 'table.status.wouldWin' : 'table.status.wouldLead') : 'table.status.wouldLose'),
  };
}

function aboutQuestion(state: ScreenState): Status | null {
  const { display, seat } = state;
  const { phase } = display.table;
  if (state.prompt === null || phase.name === 'over') return null;
  switch (phase.name) {
    case 'bidding': {
      const opener = openerOf(display.table);
      const text =
        opener === seat ? t('table.status.youLead') : t('table.status.leads', { name: nameOf(opener, state) });
      return {
        lead: t('table.status.yourBid'),
        text: `${t('table.status.round', { round: roundLabel(display.table) })} ${text}`,
      };
    }
    case 'playing':
      return { lead: t('table.status.yourTurn'), text: describeObligation(state) };
    case 'plank':
      return { lead: t('table.ask.plankLead'), text: describePlank(state) };
    default: {
      const { name } = phase;
      const lead = display.table.borrowed
        ? t('table.ask.borrowed', { pirate: t(`pirate.pirate-${name}`) })
        : t(`table.ask.${name}Lead`);
      return {
        lead,
        text:
          phase.name === 'bendt' ? t('table.ask.bendt', { count: phase.discardsLeft }) : t(`table.ask.${phase.name}`),
      };
    }
  }
}

function describePlank(state: ScreenState): string {
  const [{ table }, victim] = [state.display, pickedOption(state)];
  if (victim === null) return t('table.ask.plank');
  const { winner } = readTrick(table, latestTrick({ ...table, tricks: tricksWithout(table, victim) }));
  return winner === null ? t('table.status.nobodyWould') : t('table.status.wouldTake', about(winner, state));
}

function describeObligation(state: ScreenState): string {
  const trick = trickOnShow(state.display);
  if (pickedLoot(state) > 0) return t('table.status.lootNeedsCard');
  if (state.own?.forced) return t('table.status.marked', { card: cardName(state.own.forced) });
  if (trick?.plays.some(({ seat }) => seat === state.seat)) return t('table.status.secondCard');
  if (!trick?.plays.length) return t('table.status.lead');
  const isBound = handOf(state).some(({ card, apart }) => !apart && refusalOf(card, state) !== null);
  return isBound && trick.ledSuit
    ? t('table.status.follow', { suit: suitName(trick.ledSuit) })
    : t('table.status.free');
}

function aboutWaiting(state: ScreenState): Status {
  const { phase, variant } = state.display.table;
  if (phase.name === 'over') return { text: describeWin(state.display.table, state) };
  if (phase.name !== 'bidding') {
    if (phase.seat === state.seat && !state.isReplay) return { text: t('table.status.moment') };
    return { text: t(`table.waiting.${phase.name}`, { name: nameOf(phase.seat, state) }) };
  }
  const undecided = range(variant.seats).filter((seat) => !phase.hasBid[seat]);
  if (undecided.length === 0) return { text: t('table.status.moment') };
  if (undecided.length > MAX_NAMES_LISTED) return { text: t('table.waiting.manyBids', { count: undecided.length }) };
  return {
    text: t('table.waiting.bids', {
      count: undecided.length,
      names: formatList(undecided.map((seat) => nameOf(seat, state))),
    }),
  };
}
