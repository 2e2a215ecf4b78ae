import type { Seat } from '@three-skulls/shared/engine/game';
import { ALLIANCE_POINTS } from '@three-skulls/shared/games/skull-king/scoring';
import type { SeenEvent, SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { formatList, type Roster, type TextContext } from '../../../kit';
import { bidTotal, bonusPhrases, cardName, reasonFor, signed } from '../phrases';
import { mentionOf, subjectOf } from './naming';
import { t } from '../words';

type EventOf<Type> = Extract<SeenEvent, { type: Type }>;
type LogContext = Pick<TextContext<SkullKingTypes>, 'seat' | 'names' | 'options'>;

export function describe(event: SeenEvent, context: LogContext): string {
  const subject = (seat: Seat): string => subjectOf(seat, context);
  const mention = (seat: Seat): string => mentionOf(seat, context);
  switch (event.type) {
    case 'dealt':
      return t('text.log.dealt', {
        round: event.round,
        name: mention(event.dealer),
        cards: t('cards', { count: event.cards }),
      });
    case 'bid-placed':
      return t('text.log.bidPlaced', { name: subject(event.seat) });
    case 'bids-revealed':
      return describeBids(event, context);
    case 'played':
      return t(event.loot ? 'text.log.playedWithLoot' : 'text.log.played', {
        name: subject(event.seat),
        card: cardName(event.card),
        count: event.loot ?? 0,
      });
    case 'trick-ended':
      return describeTrick(event, context);
    case 'allied':
      return t('text.log.allied', {
        giver: mention(event.allies[0]),
        taker: mention(event.allies[1]),
        points: ALLIANCE_POINTS,
      });
    case 'leader-chosen':
      return t(event.leader === event.seat ? 'text.log.leadKept' : 'text.log.leaderChosen', {
        name: mention(event.seat),
        leader: mention(event.leader),
      });
    case 'wagered':
      return t(event.points > 0 ? 'text.log.wagered' : 'text.log.noWager', {
        name: mention(event.seat),
        points: event.points,
      });
    case 'peeked':
      return t('text.log.peeked', { name: mention(event.seat) });
    case 'bid-changed':
      return t(event.from === event.to ? 'text.log.bidKept' : 'text.log.bidChanged', {
        name: mention(event.seat),
        from: event.from,
        to: event.to,
      });
    case 'drew':
      return t('text.log.drew', {
        name: mention(event.seat),
        cards: event.cards?.length ? formatList(event.cards.map(cardName)) : t('cards', { count: event.count }),
      });
    case 'discarded':
      return t('text.log.discarded', {
        name: subject(event.seat),
        card: event.card ? cardName(event.card) : t('text.log.aCard'),
      });
    case 'round-scored':
      return t('text.log.roundScored', {
        round: event.round,
        points: event.points.map((points, seat) => `${mention(seat)} ${signed(points)}`).join(', '),
      });
    case 'tied':
      return t('sheet.tied', { names: formatList(event.seats.map(subject)) });
    case 'ended':
      return t('text.log.ended', { names: formatList(event.winners.map(subject)) });
  }
}

/** "Ann won the trick.", or that nobody did. */
export function trickHeadline(winner: Seat | null, roster: Roster): string {
  return winner === null ? t('text.log.nobodyWon') : t('text.log.won', { name: subjectOf(winner, roster) });
}

function describeBids({ bids, cannonballs, cards }: EventOf<'bids-revealed'>, roster: Roster): string {
  const each = bids.map((bid, seat) =>
    t(cannonballs.includes(seat) ? 'text.log.cannonballBid' : 'text.log.bid', {
      name: seat === 0 ? subjectOf(seat, roster) : mentionOf(seat, roster),
      bid,
    }),
  );
  return t('text.log.bidsRevealed', { bids: each.join(', '), total: bidTotal(bids, cards) });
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
