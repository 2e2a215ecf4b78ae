import type { Network } from '../../engine/network';
import judgeWeights from './judge-network.json' with { type: 'json' };
import playerWeights from './player-network.json' with { type: 'json' };

/** Rates a seat's options from what it can see. */
export const PLAYER: Network = Float64Array.from(playerWeights);
/** Gives that player's chance to win from a position. */
export const JUDGE: Network = Float64Array.from(judgeWeights);
