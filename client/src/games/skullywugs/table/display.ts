import type { Seat } from '@three-skulls/shared/engine/game';
import { range, sum } from '@three-skulls/shared/engine/lists';
import { CARDS, type Card, type Ship } from '@three-skulls/shared/games/skullywugs/cards';
import type { SeenEvent, Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { Moment } from '../../../kit';

/** A card on the screen. It keeps its key as it moves, so that it is seen to fly. */
export interface Token {
  readonly key: string;
  /** `null` when face down. */
  readonly card: Card | null;
}

export interface Crew {
  readonly hand: readonly Token[];
  readonly ship: Ship | null;
  /** Set while the ship is leaving the table. */
  readonly fate: 'sinking' | 'hunting' | null;
  /** The keys of the chests. */
  readonly chests: readonly string[];
  readonly cursed: boolean;
}

/** A figure that a card has brought to a seat's berth. */
export interface Visitor {
  readonly visitor: 'slippery-squid' | 'ghost-ship' | 'fools-gold' | 'skullywugs';
  readonly at: Seat;
  readonly from: Seat;
}

/** What lies where on the screen. It passes through states that no view has, such as a ship half sunk. */
export interface Display {
  readonly crews: readonly Crew[];
  readonly drawPileSize: number;
  readonly discardCount: number;
  /** The few that can be seen, with the top one last. */
  readonly discards: readonly Token[];
  readonly treasure: readonly string[];
  /** Face up in the middle of the table. */
  readonly played: readonly Token[];
  readonly aim: { readonly from: Seat; readonly to: Seat } | null;
  readonly dice: readonly number[];
  readonly visit: Visitor | null;
  /** Whose plate is lit. */
  readonly mover: Seat | null;
  /** The event that the status line describes while a step is animated. */
  readonly caption: SeenEvent | null;
  /** True when it shows the server's view, with no animation under way. */
  readonly isSettled: boolean;
}

/** Identical cards are sorted together, so it never matters which of them the server removed. */
export function sorted(hand: readonly Token[]): Token[] {
  const rank = ({ card }: Token): number => (card === null ? CARDS.length : CARDS.indexOf(card));
  return hand.toSorted((one, other) => rank(one) - rank(other));
}

function handAt({ view, openHands }: Moment<Skullywugs>, seat: Seat, size: number): Token[] {
  const known = view.own?.seat === seat ? view.own : openHands?.[seat];
  const cards = known?.hand ?? range(size).map(() => null);
  const twinsBefore = (index: number): number => cards.slice(0, index).filter((card) => card === cards[index]).length;
  return sorted(cards.map((card, index) => ({ key: `hand/${seat}/${card}/${twinsBefore(index)}`, card })));
}

function chestKeys(owner: Seat | 'pile', count: number): string[] {
  return range(count).map((index) => `chest/${owner}/${index}`);
}

/** The dice stay where they fell until the next move. */
function diceAt({ view, events }: Moment<Skullywugs>): readonly number[] {
  const { phase } = view.shared;
  if (phase.kind === 'return-fire') return phase.dice;
  return events.findLast((event) => event.type === 'fired')?.dice ?? [];
}

export function displayAt(moment: Moment<Skullywugs>): Display {
  const { seats, drawPileSize, discards, topDiscard, treasure, active, phase } = moment.view.shared;
  const window = 'defender' in phase ? phase : null;
  return {
    crews: seats.map(({ ship, chests, cursed, handSize }, seat) => ({
      hand: handAt(moment, seat, handSize),
      ship,
      fate: null,
      chests: chestKeys(seat, chests),
      cursed,
    })),
    drawPileSize,
    discardCount: sum(Object.values(discards)),
    discards: topDiscard === null ? [] : [{ key: 'top-discard', card: topDiscard }],
    treasure: chestKeys('pile', treasure),
    played: window === null ? [] : [{ key: 'played', card: window.card }],
    aim: window?.kind === 'ghost-ship' ? { from: active, to: window.defender } : null,
    dice: diceAt(moment),
    visit: null,
    mover: phase.kind === 'over' ? null : (window?.defender ?? active),
    caption: null,
    isSettled: true,
  };
}
