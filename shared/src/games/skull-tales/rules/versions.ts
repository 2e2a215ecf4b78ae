import { itemAt } from '../../../engine/lists';
import type { Battle } from '../state';

/**
 * All that the versions of the rules disagree on. To change a rule, add a field with its new value to `CURRENT`, and
 * its released value to each earlier version.
 */
export interface CoreRules {
  /** Whether a Coin is offered in the last round, although the Pirate can never return. */
  readonly lastRoundCoin: boolean;
  /** Whether a Coin won from a rival can buy a Pirate back, or is only a point. */
  readonly spendWonCoins: boolean;
  /** Whether beaten gangs are asked to concede at once, or only when the survivor has finished the round. */
  readonly concedeMidRound: boolean;
  /** Whether each event lists what it changed. */
  readonly eventChanges: boolean;
  /** How many moves may be undone in one turn. */
  readonly maxUndos: number;
  /** Whether the options offer the prepared first fight. */
  readonly lesson: boolean;
  /** The share of its Movement, rounded up, that a figure may go when it Disengages. */
  readonly disengageShare: number;
  /** Whether one Pick Up takes two Goals, and a carrier in its own area sets them down without an action. */
  readonly quickGoals: boolean;
  /** Defence dice for whoever carries a Goal. */
  readonly carrierDice: number;
  /** Whether a Trade can be made up to high ground, or down from it. */
  readonly tradeAcrossLevels: boolean;
  /** Dice that a pusher rolls beyond its Strength. */
  readonly pushDice: number;
  /** For being forced off high ground or into water. */
  readonly fallWounds: number;
  /** The share of its Health, rounded down, that a Pirate bought back with a Coin returns with as Wounds. */
  readonly returnWounds: number;
}

const CURRENT: CoreRules = {
  lastRoundCoin: false,
  spendWonCoins: false,
  concedeMidRound: false,
  eventChanges: true,
  maxUndos: 10,
  lesson: true,
  disengageShare: 1,
  quickGoals: true,
  carrierDice: 1,
  tradeAcrossLevels: false,
  pushDice: 1,
  fallWounds: 2,
  returnWounds: 0.5,
};
const VERSION_1: CoreRules = {
  lastRoundCoin: true,
  spendWonCoins: true,
  concedeMidRound: true,
  eventChanges: false,
  maxUndos: 0,
  lesson: false,
  disengageShare: 0.5,
  quickGoals: false,
  carrierDice: 0,
  tradeAcrossLevels: true,
  pushDice: 0,
  fallWounds: 1,
  returnWounds: 0,
};
const VERSIONS = [VERSION_1, CURRENT];

export const CURRENT_VERSION: number = VERSIONS.length;

export function coreRulesOf({ version = 1 }: Pick<Battle, 'version'>): CoreRules {
  return itemAt(VERSIONS, version - 1);
}
