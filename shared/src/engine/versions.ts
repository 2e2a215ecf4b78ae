import type { Game, GameDefinition, GameTypes, GameVersion } from './game';
import { isObject, sameJson } from './json';

export function defineGame<Types extends GameTypes>(definition: GameDefinition<Types>): Game<Types> {
  const rulesVersion = definition.versions.length;
  return {
    ...definition,
    rulesVersion,
    options: versionOf(definition, rulesVersion).options,
    rules: (version, options) => ({ ...versionOf(definition, version).rules(options), version }),
    bots: ({ version = rulesVersion }, options) => versionOf(definition, version).bots(options),
  };
}

export function hasVersion({ versions }: GameDefinition, version: number): boolean {
  return versions[version - 1] !== undefined;
}

export function versionOf<Types extends GameTypes>(game: GameDefinition<Types>, version: number): GameVersion<Types> {
  const found = game.versions[version - 1];
  if (found) return found;
  throw new RangeError(`${game.id} has no rules version ${version}. Its latest is ${game.versions.length}.`);
}

/**
 * The options for a table's next match, from those that it stored under any version. They hold a copy of the content
 * pack, so an earlier built-in pack is swapped for the current one. A host's own pack stays.
 */
export function upgradeOptions({ options, packs, versions }: Game, stored: unknown): unknown {
  const parsed = options.parse(stored);
  if (!packs || !isObject(parsed)) return parsed;
  const wasBuiltIn = versions.slice(0, -1).some((earlier) => {
    const defaults = earlier.options.parse({});
    return isObject(defaults) && sameJson(defaults[packs.option], parsed[packs.option]);
  });
  return wasBuiltIn ? options.parse({ ...parsed, [packs.option]: undefined }) : parsed;
}
