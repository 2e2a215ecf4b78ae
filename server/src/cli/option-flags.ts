import type { Game } from '@three-skulls/shared/engine/game';
import { isObject, sameJson } from '@three-skulls/shared/engine/json';
import { InvalidArgumentError } from 'commander';
import { z } from 'zod';

/** One `--option key=value`. A key such as `deck.cannons` reaches inside a group. */
export interface OptionFlag {
  readonly key: string;
  readonly text: string;
}

export function collectOptionFlag(flag: string, earlier: readonly OptionFlag[] = []): OptionFlag[] {
  const split = flag.indexOf('=');
  if (split < 1) throw new InvalidArgumentError('Write it as key=value.');
  return [...earlier, { key: flag.slice(0, split), text: flag.slice(split + 1) }];
}

/** The game's full options, or a sentence for each thing that is wrong with the flags. */
export function optionsFromFlags(
  game: Game,
  flags: readonly OptionFlag[],
): { options: unknown } | { faults: string[] } {
  // The schema also names the options that are not filled in by default.
  const { properties } = z.toJSONSchema(game.options, { io: 'input' });
  const named = Object.fromEntries(Object.keys(properties ?? {}).map((key) => [key, null]));
  const known = keysOf(Object.assign(named, game.options.parse({})), game.packs?.option);
  const unknown = flags.filter(({ key }) => !known.includes(key));
  if (unknown.length > 0) {
    return { faults: unknown.map(({ key }) => `${game.id} has no option "${key}". It has: ${known.join(', ')}.`) };
  }

  // `1` may be a number or the name of a choice. It is tried as a number, and as text where the game refuses that.
  const typed = game.options.safeParse(assemble(flags, []));
  if (typed.success) return { options: typed.data };
  const refused = typed.error.issues.map(({ path }) => path.join('.'));
  const asText = game.options.safeParse(assemble(flags, refused));
  if (asText.success) return { options: asText.data };
  // A value refused both ways keeps its first error. Any other error showed only on the second try.
  const issues = asText.error.issues.map(
    (issue) => typed.error.issues.find(({ path }) => sameJson(path, issue.path)) ?? issue,
  );
  return { faults: issues.map(({ path, message }) => `Option ${path.join('.')} is refused: ${message}`) };
}

/** A content pack is given whole, so its insides are not options. */
function keysOf(options: unknown, packOption?: string): string[] {
  if (!isObject(options)) return [];
  const keys = Object.entries(options)
    .filter(([key]) => key !== packOption)
    .flatMap(([key, value]) => (isObject(value) ? keysOf(value).map((inner) => `${key}.${inner}`) : [key]));
  return packOption === undefined ? keys : [...keys, packOption];
}

function assemble(flags: readonly OptionFlag[], keysAsText: readonly string[]): unknown {
  return flags.reduce<unknown>(
    (options, { key, text }) => withValue(options, key.split('.'), keysAsText.includes(key) ? text : valueOf(text)),
    {},
  );
}

function withValue(group: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const before = isObject(group) ? group : {};
  return { ...before, [key]: withValue(before[key], rest, value) };
}

/** JSON, in which a list of numbers may go without its brackets. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(/^\d+\s*,/.test(text) ? `[${text}]` : text);
  } catch {
    return text;
  }
}
