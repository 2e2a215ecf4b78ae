import type { Deck } from '../types';

/** As few cards and chests as are accepted, so that the piles are turned over all the time. */
export const THIN_DECK: Deck = {
  chests: 4,
  ships3: 2,
  ships4: 2,
  ships5: 2,
  treasureMaps: 1,
  skullywugs: 2,
  blackSpots: 4,
  cannons: 4,
  doubleShots: 1,
  fireballs: 1,
  slipperySquids: 1,
  ghostShips: 1,
  foolsGold: 1,
  returnFire: 2,
};
