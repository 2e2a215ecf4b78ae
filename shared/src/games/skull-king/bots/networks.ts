import type { Network } from '../../../engine/network';
import playerWeights from './player-network.json' with { type: 'json' };

/** Rates the cards that a seat may play, by its chance of an exact bid. */
export const PLAYER: Network = Float64Array.from(playerWeights);
