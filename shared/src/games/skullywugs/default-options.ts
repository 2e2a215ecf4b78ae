import type { Options } from './types';

/** Apart from the schema, so that a rules page can show them without loading it. */
export const DEFAULT_OPTIONS: Options = {
  windowSeconds: 15,
  shuffleDiscards: false,
  deck: {
    chests: 9,
    ships3: 5,
    ships4: 4,
    ships5: 3,
    treasureMaps: 2,
    skullywugs: 3,
    blackSpots: 2,
    cannons: 6,
    doubleShots: 2,
    fireballs: 2,
    slipperySquids: 2,
    ghostShips: 3,
    foolsGold: 3,
    returnFire: 3,
  },
};
