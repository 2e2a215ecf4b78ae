import type { Seat, Viewer } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { isNamedPirate } from './cards';
import type { Event, Own, SeenEvent, State } from './types';

export function ownView({ secrets }: State, seat: Seat): Own {
  const { hand, loot, sealed, discarded, peeked, forced } = itemAt(secrets, seat);
  const pirates = hand.filter(isNamedPirate);
  const shown = pirates.length === 0 ? hand : hand.map((card) => (isNamedPirate(card) ? 'pirate' : card));
  return { seat, hand: shown, pirates, loot, sealed, discarded, peeked, ...(forced && { forced }) };
}

export function redact(event: Event, viewer: Viewer): SeenEvent {
  switch (event.type) {
    case 'drew':
      return viewer === event.seat ? event : { type: 'drew', seat: event.seat, count: event.count, cards: null };
    case 'discarded':
      return viewer === event.seat ? event : { type: 'discarded', seat: event.seat, card: null };
    case 'marked':
      return viewer === event.victim ? event : { type: 'marked', seat: event.seat, victim: event.victim, card: null };
    case 'dealt':
    case 'bid-placed':
    case 'bids-revealed':
    case 'played':
    case 'trick-ended':
    case 'planked':
    case 'locked':
    case 'sat-out':
    case 'spared':
    case 'allied':
    case 'leader-chosen':
    case 'wagered':
    case 'peeked':
    case 'bid-changed':
    case 'round-scored':
    case 'tied':
    case 'ended':
      return event;
  }
}
