import { itemAt } from '../../../engine/lists';
import type { Battle } from '../state';

/**
 * All that the versions of the rules disagree on. To change a rule, add a field with its new value to `CURRENT`, and
 * its released value to each earlier version.
 */
export interface CoreRules {
  /** Whether a Coin is offered in the last round, although the Pirate can never return. */
  readonly lastRoundCoin: boolean;
  /** Whether each event lists what it changed. */
  readonly eventChanges: boolean;
  /** How many moves may be undone in one turn. */
  readonly maxUndos: number;
  /** Whether the options offer the prepared first fight. */
  readonly lesson: boolean;
}

const CURRENT: CoreRules = { lastRoundCoin: false, eventChanges: true, maxUndos: 10, lesson: true };
const VERSION_1: CoreRules = { ...CURRENT, lastRoundCoin: true, eventChanges: false, maxUndos: 0, lesson: false };
const VERSIONS = [VERSION_1, CURRENT];

export const CURRENT_VERSION: number = VERSIONS.length;

export function coreRulesOf({ version = 1 }: Pick<Battle, 'version'>): CoreRules {
  return itemAt(VERSIONS, version - 1);
}
