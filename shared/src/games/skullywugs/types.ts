import type { Seat } from '../../engine/game';
import type { Aimed, Attack, Card, Defence, Gun, Ship } from './cards';
import type { Shot } from './odds';

/** How many of each card the box holds. */
export interface Deck {
  readonly chests: number;
  readonly ships3: number;
  readonly ships4: number;
  readonly ships5: number;
  readonly treasureMaps: number;
  readonly skullywugs: number;
  readonly blackSpots: number;
  readonly cannons: number;
  readonly doubleShots: number;
  readonly fireballs: number;
  readonly slipperySquids: number;
  readonly ghostShips: number;
  readonly foolsGold: number;
  readonly returnFire: number;
}

export interface Options {
  readonly windowSeconds: number;
  readonly shuffleDiscards: boolean;
  readonly deck: Deck;
}

/** A window is named after the green card that it waits for. `card` lies on the table until the turn ends. */
export type Window =
  | { readonly kind: 'ghost-ship'; readonly defender: Seat; readonly card: Attack }
  | { readonly kind: 'return-fire'; readonly defender: Seat; readonly card: Gun; readonly dice: readonly number[] }
  | { readonly kind: 'fools-gold'; readonly defender: Seat; readonly card: Attack | 'skullywugs' };

export type Phase =
  | { readonly kind: 'turn' }
  /** The active player has drawn a fifth card, the last in their hand, and must discard one. */
  | { readonly kind: 'swap' }
  | Window
  | { readonly kind: 'over'; readonly winners: readonly Seat[] };

/** What lies face up in front of a player. */
export interface Berth {
  readonly ship: Ship | null;
  readonly chests: number;
  /** A Black Spot lies here. */
  readonly cursed: boolean;
}

export interface Player extends Berth {
  readonly hand: readonly Card[];
}

export interface State {
  readonly players: readonly Player[];
  /** The top of either pile is its last card. */
  readonly drawPile: readonly Card[];
  readonly discards: readonly Card[];
  /** Chests in the Treasure Pile. */
  readonly treasure: number;
  readonly active: Seat;
  /** From 1. Missed turns count. */
  readonly turn: number;
  readonly phase: Phase;
}

export type Action =
  /** Draws a card; a `discard` follows. */
  | { readonly type: 'swap' }
  | { readonly type: 'discard'; readonly card: Card }
  | { readonly type: 'guard'; readonly card: Ship }
  | { readonly type: 'hunt'; readonly card: 'treasure-map'; readonly ship: Ship; readonly from: 'hand' | 'guard' }
  | { readonly type: 'aim'; readonly card: Aimed; readonly target: Seat }
  | { readonly type: 'defend'; readonly card: Defence }
  | { readonly type: 'pass' };

/** Events that everyone sees whole. */
type PublicEvent =
  | { readonly type: 'turn-began'; readonly seat: Seat }
  /** The Black Spot goes to the discards. */
  | { readonly type: 'turn-missed'; readonly seat: Seat }
  | { readonly type: 'discards-turned'; readonly count: number; readonly shuffled: boolean }
  /** From the hand to the discards, to end a swap. */
  | { readonly type: 'discarded'; readonly seat: Seat; readonly card: Card }
  /** `replaced` goes to the discards. */
  | { readonly type: 'guarded'; readonly seat: Seat; readonly ship: Ship; readonly replaced: Ship | null }
  /** The Map and then the ship go to the discards, and a chest comes from the Treasure Pile. */
  | { readonly type: 'hunted'; readonly seat: Seat; readonly ship: Ship; readonly from: 'hand' | 'guard' }
  /** From the hand to the table. A Black Spot stays with its target; any other card is later `spent`. */
  | { readonly type: 'aimed'; readonly seat: Seat; readonly card: Aimed; readonly target: Seat }
  | { readonly type: 'spent'; readonly seat: Seat; readonly card: Attack | 'skullywugs' }
  /** From the hand to the discards. After Fools Gold, the chest goes back from `attacker` to `seat`. */
  | { readonly type: 'defended'; readonly seat: Seat; readonly card: Defence; readonly attacker: Seat }
  | { readonly type: 'passed'; readonly seat: Seat; readonly window: Defence }
  | {
      readonly type: 'fired';
      readonly seat: Seat;
      readonly target: Seat;
      readonly shot: Shot;
      readonly dice: readonly number[];
      readonly strength: number;
      readonly hit: boolean;
    }
  /** The ship of `seat` goes to the discards. */
  | { readonly type: 'sunk'; readonly seat: Seat; readonly ship: Ship; readonly by: Attack | 'return-fire' }
  | { readonly type: 'plundered'; readonly seat: Seat; readonly victim: Seat }
  /** `becalmed`: nobody had three chests at the turn limit, so the richest win. */
  | { readonly type: 'won'; readonly winners: readonly Seat[]; readonly becalmed: boolean };

/** One card from the draw pile to a hand. */
interface Draw<Shown> {
  readonly type: 'drew';
  readonly seat: Seat;
  readonly card: Shown;
  readonly reason: 'deal' | 'swap' | 'refill';
}

export type Event = PublicEvent | Draw<Card>;
/** Only the player who draws a card sees it. */
export type SeenEvent = PublicEvent | Draw<Card | null>;

export interface SeatView extends Berth {
  readonly handSize: number;
}

export interface SharedView {
  readonly seats: readonly SeatView[];
  readonly drawPileSize: number;
  /** How many of each card, without their order, which would foretell the next draw pile. */
  readonly discards: Readonly<Partial<Record<Card, number>>>;
  readonly topDiscard: Card | null;
  readonly treasure: number;
  readonly active: Seat;
  readonly turn: number;
  readonly phase: Phase;
}

export interface OwnView {
  readonly seat: Seat;
  /** In the order drawn. */
  readonly hand: readonly Card[];
}

export interface Skullywugs {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  seenEvent: SeenEvent;
  shared: SharedView;
  own: OwnView;
}
