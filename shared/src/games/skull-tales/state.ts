import type { Seat } from '../../engine/game';
import type { Square } from './board/types';

export const SCENARIO_NUMBERS = [1, 2, 3] as const;
export type ScenarioNumber = (typeof SCENARIO_NUMBERS)[number];

/** An index into `Battle.figures`. */
export type FigureId = number;

/** The id of a gear card, or `GOAL`. */
export type Item = string;
export const GOAL = 'goal';

/**
 * `waiting`: to be placed, at set-up or after a Coin was paid. `fallen`: a Fallen Enemy token lies on its square.
 * `out`: gone for good.
 */
export type Status = 'waiting' | 'standing' | 'fallen' | 'out';

/** A Pirate or an Enemy. */
export interface Figure {
  readonly id: FigureId;
  readonly card: string;
  /** `null` for an Enemy. */
  readonly seat: Seat | null;
  /** On whose Initiative it acts: itself, unless it is a companion. */
  readonly leader: FigureId;
  /** Where an Enemy started; `NOWHERE` for a Pirate. */
  readonly post: Square;
  status: Status;
  /** `NOWHERE` unless standing or fallen. */
  square: Square;
  wounds: number;
  /** Defence dice from an Insult or a Skill, until its next turn. */
  guard: number;
  gear: readonly string[];
  goals: number;
  /** A Skill's id for each time that it was used, if its uses are limited. */
  used: readonly string[];
  /** The last rival to wound it. */
  hurtBy: Seat | null;
  asleep: boolean;
  /** An Enemy whose point has been scored. A Skeleton pays only once. */
  paid: boolean;
}

export interface Gang {
  /** The cards drafted, in order; empty until the draft is over. */
  readonly cards: readonly string[];
  readonly value: number;
  /** An index into `Board.areas`. */
  area: number | null;
  destiny: number;
  coins: number;
  /** How many of `coins` were won from rivals, where the rules do not let those be spent. */
  wonCoins?: number;
  /** For defeats alone. `standings` adds Goals and Coins. */
  points: number;
}

export interface Loot {
  readonly square: Square;
  readonly item: Item;
}

export interface PirateTurn {
  readonly kind: 'pirate';
  readonly seat: Seat;
  readonly leader: FigureId;
  /** Left for the leader and a companion to share, apart from the extra one. */
  readonly actions: number;
  /** Who took each of those that are spent. */
  readonly takenBy: readonly FigureId[];
  /** The one extra action that Destiny can buy. */
  readonly extra: 'unbought' | 'bought' | 'spent';
}

export interface EnemyTurn {
  readonly kind: 'enemy';
  readonly figure: FigureId;
  readonly actions: number;
  readonly target: FigureId | null;
}

export type Turn = PirateTurn | EnemyTurn;

export type Test = 'melee' | 'ranged' | 'push' | 'jump' | 'climb' | 'disengage' | 'insult';

/** Dice on the table. Faces are as rolled; a boost is added to each die of its side. */
export interface Roll {
  readonly test: Test;
  readonly figure: FigureId;
  readonly dice: readonly number[];
  readonly boost: number;
  /** Who is attacked or pushed. */
  readonly target: FigureId | null;
  /** The target's defence or Strength dice. */
  readonly against: readonly number[];
  readonly againstBoost: number;
  /** Successes needed, after those that the target cancels. */
  readonly need: number;
  /** Wounds: for each hit of an attack, for a push that works, or for a jump or Disengage that fails. */
  readonly damage: number;
  /** Where the figure, or a pushed target, goes on a success; else `NOWHERE`. */
  readonly to: Square;
}

export type Cause = 'attack' | 'push' | 'fall' | 'disengage';

/** Wounds about to land. */
export interface Blow {
  readonly target: FigureId;
  readonly wounds: number;
  /** `null` when a figure hurt itself. */
  readonly by: FigureId | null;
  readonly cause: Cause;
}

/** The attacks of one strike that are still to be rolled. */
export interface Volley {
  readonly figure: FigureId;
  readonly ability: string;
  readonly targets: readonly FigureId[];
}

export type Ending = 'escape' | 'all-goals' | 'last-gang' | 'rounds' | 'no-pirates' | 'conceded';

export type Phase =
  /** `pick` counts from 0; `picked` is by seat. */
  | { readonly kind: 'draft'; readonly pick: number; readonly picked: readonly boolean[] }
  | { readonly kind: 'scenario'; readonly seat: Seat }
  | { readonly kind: 'area'; readonly seat: Seat }
  | { readonly kind: 'place'; readonly seat: Seat; readonly figure: FigureId }
  /** The gang that `Battle.turn` names is to act. */
  | { readonly kind: 'turn' }
  | { readonly kind: 'boost'; readonly seat: Seat; readonly side: 'roller' | 'target'; readonly roll: Roll }
  /** `cost` Destiny would heal enough to survive the blow. */
  | { readonly kind: 'rescue'; readonly seat: Seat; readonly blow: Blow; readonly cost: number }
  /** The Coin would go `to` that seat, or be discarded. */
  | { readonly kind: 'coin'; readonly seat: Seat; readonly figure: FigureId; readonly to: Seat | null }
  | { readonly kind: 'concede'; readonly survivor: Seat; readonly waiting: readonly Seat[] }
  /** `winner` reached the scenario's goal or was conceded to; otherwise the standings decide. */
  | { readonly kind: 'over'; readonly ending: Ending; readonly winner: Seat | null };

/** All that is public, which after the draft is everything. The rules change only their own copy of it. */
export interface Battle {
  /** Of the rules, so that whatever is handed a battle plays it by the right ones. Version 1 leaves it out. */
  readonly version?: number;
  /** The prepared first fight, which is played by Scenario I's rules on a map of its own. */
  readonly lesson?: true;
  phase: Phase;
  scenario: ScenarioNumber | null;
  /** From 1; 0 until every gang has deployed. */
  round: number;
  /** By seat. */
  gangs: readonly Gang[];
  /** Seats from the least valuable gang to the most; empty during the draft. */
  order: readonly Seat[];
  /** Pirates in the order in which they act, each companion after its leader; then Enemies, likewise. */
  figures: readonly Figure[];
  loot: readonly Loot[];
  /** Gear that was used up, or for which the map had no square. */
  discards: readonly string[];
  /** `null` before a round's first turn. */
  turn: Turn | null;
  volley: Volley | null;
  concessionRefused: boolean;
}

/** One seat's side of the draft. Its lists are empty once the gangs are shown. */
export interface Drafter {
  readonly seat: Seat;
  /** Without this round's pick, once that is made. */
  readonly hand: readonly string[];
  readonly picks: readonly string[];
  /** The hands that this seat has passed on, oldest first. */
  readonly passed: readonly (readonly string[])[];
}

export interface Own extends Drafter {
  /** Set while this seat may answer `{ type: 'undo' }`. */
  readonly canUndo?: true;
}

/** What can be undone in the Pirate's turn under way. */
export interface History {
  /** The battle before each such move, oldest first. */
  readonly earlier: readonly Battle[];
  /** How many moves have been undone in this turn. */
  readonly undone: number;
}

export interface State {
  readonly battle: Battle;
  /** By seat. */
  readonly drafters: readonly Drafter[];
  readonly history?: History;
}
