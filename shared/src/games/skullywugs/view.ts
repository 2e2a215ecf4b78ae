import type { Seat, View, Viewer } from '../../engine/game';
import { itemAt, withoutOne } from '../../engine/lists';
import { shuffle, type Random } from '../../engine/random';
import { CARDS, type Card } from './cards';
import { cardsOf, copies } from './deck';
import type { Deck, Event, OwnView, SeenEvent, SharedView, Skullywugs, State } from './types';

export function sharedView(state: State): SharedView {
  return {
    seats: state.players.map(({ ship, chests, cursed, hand }) => ({ ship, chests, cursed, handSize: hand.length })),
    drawPileSize: state.drawPile.length,
    discards: tally(state.discards),
    topDiscard: state.discards.at(-1) ?? null,
    treasure: state.treasure,
    active: state.active,
    turn: state.turn,
    phase: state.phase,
  };
}

export function ownView(state: State, seat: Seat): OwnView {
  return { seat, hand: itemAt(state.players, seat).hand };
}

export function redact(event: Event, viewer: Viewer): SeenEvent {
  switch (event.type) {
    case 'drew':
      return event.seat === viewer ? event : { type: 'drew', seat: event.seat, card: null, reason: event.reason };
    case 'turn-began':
    case 'turn-missed':
    case 'discards-turned':
    case 'discarded':
    case 'guarded':
    case 'hunted':
    case 'aimed':
    case 'spent':
    case 'defended':
    case 'passed':
    case 'fired':
    case 'sunk':
    case 'plundered':
    case 'won':
      return event;
  }
}

/** Sorts the cards into seen and unseen once, so that a search can imagine many states from one view cheaply. */
export function imagineWith({ shared, own }: View<Skullywugs>, deck: Deck): (random: Random) => State {
  const { seats, topDiscard, treasure, active, turn, phase } = shared;
  const discards = CARDS.flatMap((card) => copies(card, shared.discards[card] ?? 0));
  const buried = topDiscard === null ? [] : withoutOne(discards, topDiscard);
  const seen = [...discards, ...cardsOnTable(shared), ...(own?.hand ?? [])];
  const unseen = seen.reduce((rest, card) => withoutOne(rest, card), cardsOf(deck));

  return (random) => {
    const drawPile = shuffle(unseen, random);
    const players = seats.map(({ ship, chests, cursed, handSize }, seat) => ({
      hand: seat === own?.seat ? own.hand : drawPile.splice(0, handSize),
      ship,
      chests,
      cursed,
    }));
    const pile = topDiscard === null ? [] : [...shuffle(buried, random), topDiscard];
    return { players, drawPile, discards: pile, treasure, active, turn, phase };
  };
}

function cardsOnTable({ seats, phase }: SharedView): Card[] {
  return [
    ...seats.flatMap(({ ship }) => ship ?? []),
    ...copies('black-spot', seats.filter(({ cursed }) => cursed).length),
    ...('card' in phase ? [phase.card] : []),
  ];
}

/** Counted in sorted order, or the order of the keys would give away the order of the pile. */
function tally(cards: readonly Card[]): SharedView['discards'] {
  const counts: Partial<Record<Card, number>> = {};
  for (const card of cards.toSorted()) counts[card] = (counts[card] ?? 0) + 1;
  return counts;
}
