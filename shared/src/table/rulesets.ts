import type { Bots } from '../engine/bots';
import type { Game, Rules } from '../engine/game';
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
  return rulesetOf(gameId, parseInput(requireGame(gameId).options, options ?? {}, 'bad-options'));
}

/** For options that have been checked, such as stored ones. */
export function rulesetOf(gameId: string, options: unknown, rulesVersion?: number): Ruleset {
  const game = requireGame(gameId);
  const version = rulesVersion ?? game.rulesVersion;
  const key = JSON.stringify([gameId, version, options]);
  const ruleset = kept.get(key) ?? build(game, version, options);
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
