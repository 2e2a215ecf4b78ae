import type { Bots } from '../engine/bots';
import type { Game, Rules } from '../engine/game';
import { hasVersion, upgradeOptions } from '../engine/versions';
import { findGame } from '../games/registry';
import { Refusal } from '../protocol/errors';
import type { NextMatch } from '../protocol/table';
import { parseInput } from './input';

/** A game under one set of options, ready to play. */
export interface Ruleset {
  readonly next: NextMatch;
  readonly version: number;
  readonly rules: Rules;
  readonly bots: Bots;
}

const MAX_KEPT = 64;

/** Tables with the same options share one ruleset, and so one compiled content pack. Least recently used first. */
const kept = new Map<string, Ruleset>();

export function requireGame(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Refusal('unknown-game');
  return game;
}

/** For options as a client sent them. */
export function chooseRuleset(gameId: string, options: unknown): Ruleset {
  const game = requireGame(gameId);
  return rulesetOf(gameId, parseInput(game.options, options ?? {}, 'bad-options'), game.rulesVersion);
}

/** For stored options: a match's, with its version, or a table's, which are brought up to the current one. */
export function rulesetOf(gameId: string, options: unknown, rulesVersion?: number): Ruleset {
  const game = requireGame(gameId);
  if (rulesVersion !== undefined && !hasVersion(game, rulesVersion)) throw new Refusal('newer-rules');
  const key = JSON.stringify([gameId, rulesVersion, options]);
  const ruleset =
    kept.get(key) ??
    (rulesVersion === undefined
      ? rulesetOf(gameId, upgradeOptions(game, options), game.rulesVersion)
      : build(game, rulesVersion, options));
  kept.delete(key);
  kept.set(key, ruleset);
  const [oldest] = kept.keys();
  if (kept.size > MAX_KEPT && oldest !== undefined) kept.delete(oldest);
  return ruleset;
}

function build(game: Game, version: number, options: unknown): Ruleset {
  const rules = game.rules(version, options);
  return { next: { game: game.id, options, seats: rules.seats }, version, rules, bots: game.bots(rules, options) };
}
