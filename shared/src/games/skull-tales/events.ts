import type { Seat } from '../../engine/game';
import type { Square } from './board/types';
import type { Changes } from './changes';
import type { Cause, Ending, FigureId, Item, Roll, ScenarioNumber } from './state';

export type Gait = 'move' | 'disengage' | 'jump' | 'climb' | 'descend' | 'leap' | 'pushed' | 'hooked';

/** How an Enemy's behaviour named its candidates. */
export type Candidates = 'adjacent' | 'in-sight' | 'near-post' | 'nearest' | 'carrier';

/** What singled the target out among them. */
export type TieBreak = 'only' | 'lowest-initiative' | 'highest-cost' | 'richest-gang' | 'fixed-order';

type PublicEvent =
  | { readonly type: 'dealt'; readonly cards: number }
  | { readonly type: 'hands-passed' }
  | {
      readonly type: 'gang-shown';
      readonly seat: Seat;
      readonly cards: readonly string[];
      readonly value: number;
      readonly destiny: number;
    }
  /** `seat` is `null` when the table's options fixed the scenario. */
  | { readonly type: 'scenario-set'; readonly seat: Seat | null; readonly scenario: ScenarioNumber }
  | { readonly type: 'area-taken'; readonly seat: Seat; readonly area: number }
  | { readonly type: 'placed'; readonly figure: FigureId; readonly square: Square }
  | { readonly type: 'round-began'; readonly round: number }
  | { readonly type: 'turn-began'; readonly seat: Seat; readonly figure: FigureId }
  | { readonly type: 'enemies-began' }
  | {
      readonly type: 'targeted';
      readonly figure: FigureId;
      readonly target: FigureId;
      readonly among: Candidates;
      readonly by: TieBreak;
    }
  /** `path` starts with the square that it left. */
  | { readonly type: 'moved'; readonly figure: FigureId; readonly path: readonly Square[]; readonly gait: Gait }
  | { readonly type: 'rolled'; readonly roll: Roll }
  | { readonly type: 'boosted'; readonly seat: Seat; readonly side: 'roller' | 'target'; readonly amount: number }
  /** The roll as it stands after any boosts. `successes` are those left after the target's. */
  | { readonly type: 'settled'; readonly roll: Roll; readonly successes: number; readonly passed: boolean }
  | {
      readonly type: 'wounded';
      readonly figure: FigureId;
      readonly wounds: number;
      readonly by: FigureId | null;
      readonly cause: Cause;
    }
  /** `destiny` is what it cost: 0 for a Skill or gear. */
  | { readonly type: 'healed'; readonly figure: FigureId; readonly wounds: number; readonly destiny: number }
  | { readonly type: 'guarded'; readonly figure: FigureId; readonly dice: number }
  /** `scorer` gains the points and one Destiny. With `fallen`, a Fallen Enemy token stays. */
  | {
      readonly type: 'defeated';
      readonly figure: FigureId;
      readonly scorer: Seat | null;
      readonly points: number;
      readonly fallen: boolean;
    }
  /** A pet leaves with its defeated owner. */
  | { readonly type: 'withdrew'; readonly figure: FigureId }
  /** The last move of the turn of `figure` was taken back. */
  | { readonly type: 'undone'; readonly seat: Seat; readonly figure: FigureId }
  | { readonly type: 'extra-action'; readonly seat: Seat; readonly figure: FigureId }
  | {
      readonly type: 'ability-used';
      readonly figure: FigureId;
      readonly ability: string;
      readonly source: 'skill' | 'gear';
      readonly at: Square;
    }
  | { readonly type: 'picked-up' | 'dropped'; readonly figure: FigureId; readonly item: Item; readonly square: Square }
  | { readonly type: 'handed'; readonly figure: FigureId; readonly target: FigureId; readonly item: Item }
  | { readonly type: 'buried'; readonly figure: FigureId; readonly target: FigureId }
  | { readonly type: 'rise-rolled'; readonly figure: FigureId; readonly die: number; readonly rose: boolean }
  | { readonly type: 'woke'; readonly figures: readonly FigureId[] }
  | { readonly type: 'coin-paid'; readonly seat: Seat; readonly figure: FigureId; readonly to: Seat | null }
  | { readonly type: 'gang-out'; readonly seat: Seat }
  | { readonly type: 'escaped'; readonly figure: FigureId }
  | { readonly type: 'conceded' | 'played-on'; readonly seat: Seat }
  | { readonly type: 'ended'; readonly ending: Ending };

/** From version 2 on, an event of the fight that changed the battle says how. A screen need know no rule to show it. */
type WithChanges = PublicEvent & { readonly changes?: Changes };

export type Event = WithChanges | { readonly type: 'drafted'; readonly seat: Seat; readonly card: string };

/** Only its own seat sees which card was drafted. */
export type SeenEvent = WithChanges | { readonly type: 'drafted'; readonly seat: Seat; readonly card: string | null };
