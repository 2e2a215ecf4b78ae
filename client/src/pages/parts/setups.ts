import { isObject, sameJson } from '@three-skulls/shared/engine/json';
import type { Setup } from '../../kit/contract';

/** The set-up that these options amount to, if any. An option that is absent has its value in the first, the usual one. */
export function chosenSetup(setups: readonly Setup[], options: unknown): Setup | undefined {
  const filled = { ...setups[0]?.options, ...(isObject(options) && options) };
  return setups.find((setup) => Object.entries(setup.options).every(([name, value]) => sameJson(filled[name], value)));
}

/** Whatever a set-up does not mention, such as a content pack, stays as it is. */
export function withSetup(options: unknown, setup: Setup): Record<string, unknown> {
  return { ...(isObject(options) && options), ...setup.options };
}
