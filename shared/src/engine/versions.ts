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
export function upgradeOptions(game: Game, stored: unknown): unknown {
  const { options, packs } = game;
  const isBuiltIn = packs && isObject(stored) && !hasOwnPack(game, stored);
  return options.parse(isBuiltIn ? { ...stored, [packs.option]: undefined } : stored);
}

/** Whether these options hold a pack that is no version's built-in one. */
export function hasOwnPack({ packs, versions }: Game, options: Readonly<Record<string, unknown>>): boolean {
  if (!packs || options[packs.option] === undefined) return false;
  return !versions.toReversed().some((version) => {
    const defaults = version.options.parse({});
    return isObject(defaults) && sameJson(defaults[packs.option], options[packs.option]);
  });
}
