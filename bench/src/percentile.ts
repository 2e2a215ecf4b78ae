import { percentile as percentileIfAny } from '@three-skulls/shared/engine/statistics';

/** By nearest rank, to three figures. `share` runs from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  return Number(percentileIfAny(values, share)?.toPrecision(3));
}
