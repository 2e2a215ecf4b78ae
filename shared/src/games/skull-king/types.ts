import type { GameTypes, Seat } from '../../engine/game';
import type { Card, NamedPirate, PlayedCard } from './cards';
import type { BonusKind } from './editions';
import type { Alliance, Round } from './scoring';
import type { TrickReason } from './trick';
import type { Options, Variant } from './variant';

export interface Trick {
  readonly leader: Seat;
  /** In the order of play. */
  readonly cards: readonly PlayedCard[];
  /** In the standard edition: a seat for each Loot that it laid beside its card. */
  readonly loot?: readonly Seat[];
  /** Who fired the Last Volley in this trick, and so adds a second card to it. */
  readonly volley?: Seat;
  /** In a round's last trick: who sits it out, having fired the Last Volley. */
  readonly absent?: Seat;
  /** The place of the Pirate who was chosen to walk the Plank, where there was a choice. */
  readonly overboard?: number;
}

/** What the table is waiting for. A Pirate's name is the use of that Pirate's ability. */
export type Phase =
  | { readonly name: 'bidding'; readonly hasBid: readonly boolean[] }
  | { readonly name: 'playing' | 'plank' | 'rosie' | 'rascal' | 'harry' | 'mary'; readonly seat: Seat }
  | { readonly name: 'bendt'; readonly seat: Seat; readonly discardsLeft: number }
  | { readonly name: 'over' };

export interface Borrowing {
  readonly seat: Seat;
  /** Those whose turn is still to come, in the order of play. */
  readonly pirates: readonly PlayedCard[];
  /** Who is to lead afterwards. */
  readonly leader: Seat;
}

/** What everyone knows. Each fact is here once; `table.ts` reads out what follows from them. */
export interface Table {
  readonly variant: Variant;
  /** From 1. Rounds past the schedule break a tie. */
  readonly round: number;
  /** Dealt to each hand this round. */
  readonly cards: number;
  readonly dealer: Seat;
  readonly phase: Phase;
  /** By seat; `null` until all are revealed together. */
  readonly bids: readonly number[] | null;
  /** The seats that fired a Cannonball, revealed with the bids. */
  readonly cannonballs: readonly Seat[];
  /** This round's tricks. The last may be unfinished, or empty. */
  readonly tricks: readonly Trick[];
  /** Tricks taken this round, by seat, with Graybeard's last. */
  readonly won: readonly number[];
  /** Rascal's stake this round. */
  readonly wager: { readonly seat: Seat; readonly points: number } | null;
  /** Bendt's draw this round, made when `afterTricks` tricks had been played. */
  readonly draw: { readonly seat: Seat; readonly count: number; readonly afterTricks: number } | null;
  /** Who has looked through the undealt cards this round, with Juanita. */
  readonly peeker: Seat | null;
  /** Whose card Mary drew this round, when `afterTricks` tricks had been played. */
  readonly mark?: { readonly seat: Seat; readonly afterTricks: number };
  /** While Con's player uses the abilities of the Pirates that he took. */
  readonly borrowed?: Borrowing | null;
  /** The last trick of the round before, so that it can be looked at again. */
  readonly closingTrick: Trick | null;
  readonly history: readonly Round[];
  readonly totals: readonly number[];
}

export interface Bid {
  readonly bid: number;
  readonly cannonball?: true;
}

/** What one seat alone knows. */
export interface Secrets {
  /** Sorted. */
  readonly hand: readonly Card[];
  /** In the standard edition: the Loot held apart from the hand. */
  readonly loot: number;
  /** `null` before this seat has bid, and again once the bids are revealed. */
  readonly sealed: Bid | null;
  /** Put away face down with Bendt. */
  readonly discarded: readonly Card[];
  /** The undealt cards as Juanita showed them, sorted. */
  readonly peeked: readonly Card[] | null;
  /** The card of `hand` that Mary drew, which must be played next. */
  readonly forced?: Card;
}

/** A seat's own view. Here `hand` calls every Pirate but Mary `pirate`; `heldCards` gives them back their names. */
export interface Own extends Secrets {
  readonly seat: Seat;
  /** The names of the Pirates in `hand`, when their abilities are in play. */
  readonly pirates: readonly NamedPirate[];
}

export interface State {
  readonly table: Table;
  /** By seat. */
  readonly secrets: readonly Secrets[];
  /** Graybeard's cards, top first. */
  readonly pile: readonly Card[];
  /** Top first. */
  readonly undealt: readonly Card[];
}

export interface Play {
  readonly type: 'play';
  readonly card: PlayedCard;
  /** In the standard edition: how much Loot goes with it, if any. */
  readonly loot?: number;
}

export type Action =
  | ({ readonly type: 'bid' } & Bid)
  | Play
  /** The seat whose Pirate walks the Plank. */
  | { readonly type: 'plank'; readonly victim: Seat }
  /** The seat from whose hand Mary draws. Con's player may choose nobody. */
  | { readonly type: 'mark'; readonly victim: Seat | null }
  | { readonly type: 'choose-leader'; readonly leader: Seat }
  | { readonly type: 'discard'; readonly card: Card }
  | { readonly type: 'wager'; readonly points: number }
  /** The bid as it is to stand, which may be what it was. */
  | { readonly type: 'change-bid'; readonly bid: number };

type PublicEvent =
  | { readonly type: 'dealt'; readonly round: number; readonly cards: number; readonly dealer: Seat }
  | { readonly type: 'bid-placed'; readonly seat: Seat }
  | {
      readonly type: 'bids-revealed';
      readonly bids: readonly number[];
      readonly cannonballs: readonly Seat[];
      readonly cards: number;
    }
  | { readonly type: 'played'; readonly seat: Seat; readonly card: PlayedCard; readonly loot?: number }
  | {
      readonly type: 'trick-ended';
      readonly winner: Seat | null;
      /** The card that won, or with no winner the card that earned the lead. */
      readonly card: PlayedCard;
      readonly reason: TrickReason;
      readonly bonuses: readonly BonusKind[];
    }
  | { readonly type: 'planked'; readonly seat: Seat; readonly victim: Seat; readonly card: PlayedCard }
  | { readonly type: 'locked'; readonly seat: Seat; readonly monsters: readonly PlayedCard[] }
  | { readonly type: 'sat-out'; readonly seat: Seat }
  /** Mary drew no card: nobody was chosen, or someone who has none. */
  | { readonly type: 'spared'; readonly seat: Seat; readonly victim: Seat | null }
  | { readonly type: 'allied'; readonly allies: Alliance }
  | { readonly type: 'leader-chosen'; readonly seat: Seat; readonly leader: Seat }
  | { readonly type: 'wagered'; readonly seat: Seat; readonly points: number }
  | { readonly type: 'peeked'; readonly seat: Seat }
  | { readonly type: 'bid-changed'; readonly seat: Seat; readonly from: number; readonly to: number }
  | { readonly type: 'round-scored'; readonly round: number; readonly points: readonly number[] }
  | { readonly type: 'tied'; readonly seats: readonly Seat[] }
  | { readonly type: 'ended'; readonly winners: readonly Seat[] };

/** `Hidden` stands in for cards that the viewer may not see. */
type EventWith<Hidden> =
  | PublicEvent
  | { readonly type: 'drew'; readonly seat: Seat; readonly count: number; readonly cards: readonly Card[] | Hidden }
  | { readonly type: 'marked'; readonly seat: Seat; readonly victim: Seat; readonly card: Card | Hidden }
  | { readonly type: 'discarded'; readonly seat: Seat; readonly card: Card | Hidden };

export type Event = EventWith<never>;
export type SeenEvent = EventWith<null>;

export interface SkullKingTypes extends GameTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  seenEvent: SeenEvent;
  shared: Table;
  own: Own;
}
