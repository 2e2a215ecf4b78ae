import type { Network } from '../../../engine/network';
import judgeWeights from './judge-network.json' with { type: 'json' };
import scoutWeights from './scout-network.json' with { type: 'json' };

/** Rates each gang's prospects in a fight. */
export const JUDGE: Network = Float64Array.from(judgeWeights);
/** Rates what a Pirate adds to a gang in one scenario. */
export const SCOUT: Network = Float64Array.from(scoutWeights);
