import type { Seat } from '@three-skulls/shared/engine/game';
import { EDITIONS } from '@three-skulls/shared/games/skull-king/editions';
import { ALLIANCE_POINTS } from '@three-skulls/shared/games/skull-king/scoring';
import type { SeenEvent, SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { aboutAll, formatList, formatSeries, type Roster, type TextContext } from '../../../kit';
import { bidTotal, bonusPhrases, cardName, reasonFor, signed } from '../phrases';
import { about, versus } from './naming';
import { t } from '../words';

type EventOf<Type> = Extract<SeenEvent, { type: Type }>;
type LogContext = Pick<TextContext<SkullKingTypes>, 'seat' | 'names' | 'options'>;

export function describe(event: SeenEvent, context: LogContext): string {
  const who = (seat: Seat) => about(seat, context);
  switch (event.type) {
    case 'dealt':
      return t('text.log.dealt', { ...who(event.dealer), round: event.round, count: event.cards });
    case 'bid-placed':
      return t('text.log.bidPlaced', who(event.seat));
    case 'bids-revealed':
      return describeBids(event, context);
    case 'played':
      return t(event.loot ? 'text.log.playedWithLoot' : 'text.log.played', {
        ...who(event.seat),
        card: cardName(event.card),
        count: event.loot ?? 0,
      });
    case 'trick-ended':
      return describeTrick(event, context);
    case 'planked':
      if (event.victim === event.seat) return t('text.log.plankedOwn', who(event.seat));
      return t('text.log.planked', versus(event.seat, event.victim, context));
    case 'locked':
      return t(event.seat < context.names.length ? 'text.log.locked' : 'text.log.lockedUnpaid', {
        ...who(event.seat),
        cards: formatList(event.monsters.map(cardName)),
        points: signed(event.monsters.length * EDITIONS[context.options.edition].bonuses['locked-monster']),
      });
    case 'sat-out':
      return t('text.log.satOut', who(event.seat));
    case 'marked':
      if (event.card && event.victim === context.seat)
        return t('text.log.markedSeen', { ...who(event.seat), card: cardName(event.card) });
      if (event.victim === event.seat) return t('text.log.markedOwn', who(event.seat));
      return t('text.log.marked', versus(event.seat, event.victim, context));
    case 'spared':
      return event.victim === null
        ? t('text.log.markedNobody', who(event.seat))
        : t('text.log.spared', who(event.victim));
    case 'allied':
      return t('text.log.allied', {
        ...versus(event.allies[0], event.allies[1], context),
        points: ALLIANCE_POINTS,
      });
    case 'leader-chosen':
      if (event.leader === event.seat) return t('text.log.leadKept', who(event.seat));
      return t('text.log.leaderChosen', versus(event.seat, event.leader, context));
    case 'wagered':
      return t(event.points > 0 ? 'text.log.wagered' : 'text.log.noWager', {
        ...who(event.seat),
        points: event.points,
      });
    case 'peeked':
      return t('text.log.peeked', who(event.seat));
    case 'bid-changed':
      return t(event.from === event.to ? 'text.log.bidKept' : 'text.log.bidChanged', {
        ...who(event.seat),
        from: event.from,
        to: event.to,
      });
    case 'drew':
      if (!event.cards?.length) return t('text.log.drewUnseen', { ...who(event.seat), count: event.count });
      return t('text.log.drew', { ...who(event.seat), cards: formatList(event.cards.map(cardName)) });
    case 'discarded':
      if (!event.card) return t('text.log.discardedUnseen', who(event.seat));
      return t('text.log.discarded', { ...who(event.seat), card: cardName(event.card) });
    case 'round-scored':
      return t('text.log.roundScored', {
        round: event.round,
        points: formatSeries(
          event.points.map((points, seat) => t('text.log.points', { ...who(seat), points: signed(points) })),
        ),
      });
    case 'tied':
      return t('text.log.tied', aboutAll(event.seats, context));
    case 'ended':
      return t('text.log.ended', aboutAll(event.winners, context));
  }
}

/** "Ann won the trick.", or that nobody did. */
export function trickHeadline(winner: Seat | null, roster: Roster): string {
  return winner === null ? t('text.log.nobodyWon') : t('text.log.won', about(winner, roster));
}

function describeBids({ bids, cannonballs, cards }: EventOf<'bids-revealed'>, roster: Roster): string {
  const each = bids.map((bid, seat) =>
    t(cannonballs.includes(seat) ? 'text.log.cannonballBid' : 'text.log.bid', { ...about(seat, roster), bid }),
  );
  return [t('text.log.bidsRevealed'), ...each, bidTotal(bids, cards)].join(' ');
}

function describeTrick({ winner, card, reason, bonuses }: EventOf<'trick-ended'>, context: LogContext): string {
  const { edition } = context.options;
  const sentences = [trickHeadline(winner, context), reasonFor(reason, card, edition)];
  // Graybeard keeps no score, so nothing is at stake in his tricks.
  const scores = winner !== null && winner < context.names.length;
  if (scores && bonuses.length > 0) {
    sentences.push(t('bonuses', { bonuses: formatList(bonusPhrases(bonuses, edition)) }));
  }
  return sentences.join(' ');
}
