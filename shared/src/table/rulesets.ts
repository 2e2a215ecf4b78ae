import type { Bots } from '../engine/bots';
import type { Game, Rules } from '../engine/game';
import { isObject } from '../engine/json';
import { hasOwnPack, hasVersion, upgradeOptions } from '../engine/versions';
import { findGame } from '../games/registry';
import { Refusal, type RefusalBody } from '../protocol/errors';
import type { NextMatch } from '../protocol/table';
import { parseInput } from './input';

/** A game under one set of options, ready to play. */
export interface Ruleset {
  readonly next: NextMatch;
  readonly version: number;
  readonly rules: Rules;
  readonly bots: Bots;
}

export interface OptionsSource {
  readonly game: string;
  readonly options: unknown;
  /** Whether a table stored them, or a client sent them. */
  readonly stored: boolean;
}

/** Plain data, since it may come from another thread. */
export type OptionsReading = { readonly options: unknown } | { readonly refusal: RefusalBody };

const MAX_KEPT = 64;

/** Tables with the same options share one ruleset, and so one compiled content pack. Least recently used first. */
const kept = new Map<string, Ruleset>();

/** What `readOptions` gave for these very options, where it was run ahead of need. */
const readAhead = new WeakMap<object, OptionsReading>();

export function requireGame(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Refusal('unknown-game');
  return game;
}

/** For options as a client sent them. */
export function chooseRuleset(gameId: string, options: unknown): Ruleset {
  return rulesetOf(gameId, checked({ game: gameId, options, stored: false }), requireGame(gameId).rulesVersion);
}

/** For stored options: a match's, with its version, or a table's, which are brought up to the current one. */
export function rulesetOf(gameId: string, options: unknown, rulesVersion?: number): Ruleset {
  const game = requireGame(gameId);
  if (rulesVersion !== undefined && !hasVersion(game, rulesVersion)) throw new Refusal('newer-rules');
  const key = keyOf(gameId, options, rulesVersion);
  const ruleset =
    kept.get(key) ??
    (rulesVersion === undefined
      ? rulesetOf(gameId, checked({ game: gameId, options, stored: true }), game.rulesVersion)
      : build(game, rulesVersion, options));
  kept.delete(key);
  kept.set(key, ruleset);
  const [oldest] = kept.keys();
  if (kept.size > MAX_KEPT && oldest !== undefined) kept.delete(oldest);
  return ruleset;
}

/** Checks options and fills in their defaults, which is slow if they hold someone's own pack. */
export function readOptions({ game: gameId, options, stored }: OptionsSource): OptionsReading {
  const game = requireGame(gameId);
  try {
    return { options: stored ? upgradeOptions(game, options) : parseInput(game.options, options ?? {}, 'bad-options') };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.toJSON() };
    throw error;
  }
}

/** Has `read` stand in for `readOptions` where that would be slow, so that making their ruleset is then quick. */
export async function readPackAhead(source: OptionsSource, read: () => Promise<OptionsReading>): Promise<void> {
  const { options, stored } = source;
  const game = findGame(source.game);
  if (!game || !isObject(options) || !hasOwnPack(game, options)) return;
  if (!stored || !kept.has(keyOf(game.id, options))) readAhead.set(options, await read());
}

function checked(source: OptionsSource): unknown {
  const reading = (isObject(source.options) ? readAhead.get(source.options) : undefined) ?? readOptions(source);
  if ('refusal' in reading) throw Refusal.from(reading.refusal);
  return reading.options;
}

function keyOf(gameId: string, options: unknown, rulesVersion?: number): string {
  return JSON.stringify([gameId, rulesVersion, options]);
}

function build(game: Game, version: number, options: unknown): Ruleset {
  const rules = game.rules(version, options);
  return { next: { game: game.id, options, seats: rules.seats }, version, rules, bots: game.bots(rules, options) };
}
