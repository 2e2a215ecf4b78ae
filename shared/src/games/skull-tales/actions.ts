import type { Square } from './board/types';
import type { FigureId, Item, ScenarioNumber } from './state';

/** What a Pirate can spend an action on. */
export type Deed = { readonly figure: FigureId } & (
  | { readonly type: 'move'; readonly to: Square }
  /** A Move that takes Scenario I's Goal off the map. */
  | { readonly type: 'escape' }
  | { readonly type: 'melee'; readonly target: FigureId }
  | { readonly type: 'shoot'; readonly target: FigureId }
  /** Jump/Climb: over a gap or an obstacle, up, or down. */
  | { readonly type: 'jump'; readonly to: Square }
  | { readonly type: 'disengage'; readonly to: Square }
  | { readonly type: 'insult' }
  | { readonly type: 'push'; readonly target: FigureId; readonly to: Square }
  | { readonly type: 'pick-up'; readonly item: Item; readonly from: Square }
  | { readonly type: 'drop'; readonly item: Item }
  | { readonly type: 'trade'; readonly target: FigureId; readonly give: Item | null; readonly take: Item | null }
  /** Removes a Fallen Enemy token. */
  | { readonly type: 'bury'; readonly target: FigureId }
  /**
   * A Skill, or Use of a gear card. `at` is where a leap lands, or the square of the figure that it is aimed at; for a
   * strike at all in range, the user's own.
   */
  | { readonly type: 'skill' | 'use'; readonly ability: string; readonly at: Square }
);

export type Action =
  | Deed
  | { readonly type: 'draft'; readonly card: string }
  | { readonly type: 'scenario'; readonly scenario: ScenarioNumber }
  | { readonly type: 'area'; readonly area: number }
  | { readonly type: 'place'; readonly to: Square }
  | { readonly type: 'end-turn' }
  /** Takes back the last move. It is never listed: the own view's `canUndo` says when it is allowed. */
  | { readonly type: 'undo' }
  /** One Destiny discards one Wound from any figure of the gang. */
  | { readonly type: 'heal'; readonly target: FigureId }
  | { readonly type: 'extra-action' }
  | { readonly type: 'boost'; readonly amount: number }
  | { readonly type: 'rescue' }
  | { readonly type: 'pay-coin' }
  | { readonly type: 'concede' }
  /** Declines a boost, a rescue, a Coin or a concession. */
  | { readonly type: 'pass' };
