import { readFileSync } from 'node:fs';
import { BOT_LEVELS, type BotLevel } from '@three-skulls/shared/engine/bots';
import type { Game } from '@three-skulls/shared/engine/game';
import { decodeSavedText } from '@three-skulls/shared/engine/saved-text';
import { simulate } from '@three-skulls/shared/engine/simulation';
import { findGame, games } from '@three-skulls/shared/games/registry';
import { Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../setup-error';
import { collectOptionFlag, optionsFromFlags, type OptionFlag } from './option-flags';
import { progressBar } from './progress-bar';
import { formatReport } from './simulation-report';

const MAX_GAMES = 1_000_000;

interface Flags {
  readonly game: Game;
  readonly seats: readonly BotLevel[];
  readonly games: number;
  readonly seed: string;
  readonly option?: readonly OptionFlag[];
  readonly pack?: string;
  readonly json?: true;
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('let bots play each other, rotating seats')
    .requiredOption('--game <id>', gameIds(), parseGame)
    .requiredOption('--seats <levels>', `one bot for each seat, with commas: ${BOT_LEVELS.join(', ')}`, parseSeats)
    .option('--games <count>', 'how many matches to play', parseCount, 100)
    .option('--seed <text>', 'the same seed plays the same matches', '1')
    .option('--option <key=value>', 'set an option of the game; may be repeated', collectOptionFlag)
    .option('--pack <file>', 'play with this content pack', readPack)
    .option('--json', 'print the report as JSON')
    .action(run);
}

function run(flags: Flags, command: Command): void {
  const { game, seats, games: count, seed } = flags;
  const options = optionsOf(flags, command);
  const { min, max } = game.rules(game.rulesVersion, options).seats;
  if (seats.length < min || seats.length > max) {
    command.error(`error: ${game.id} seats ${min} to ${max} with these options, but --seats names ${seats.length}.`);
  }

  const hooks = { now: cpuMilliseconds, onMatch: progressBar(process.stderr, count) };
  const report = simulate({ game, options, seats, games: count, seed }, hooks);
  const text = flags.json ? JSON.stringify({ game: game.id, seed, ...report }, null, 2) : formatReport(game, report);
  process.stdout.write(`${text}\n`);
}

function optionsOf({ game, option = [], pack }: Flags, command: Command): unknown {
  if (pack !== undefined && !game.packs) command.error(`error: ${game.id} takes no content pack.`);
  const packFlag = pack !== undefined && game.packs ? [{ key: game.packs.option, text: pack }] : [];
  const reading = optionsFromFlags(game, [...option, ...packFlag]);
  if ('faults' in reading) command.error(reading.faults.map((fault) => `error: ${fault}`).join('\n'));
  return reading.options;
}

/** Unlike wall-clock time, this hardly depends on what else the machine is doing. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function gameIds(): string {
  return games.map(({ id }) => id).join(', ');
}

function parseGame(id: string): Game {
  const game = findGame(id);
  if (!game) throw new InvalidArgumentError(`The games are ${gameIds()}.`);
  return game;
}

function parseSeats(list: string): BotLevel[] {
  return list.split(',').map((name) => {
    const level = BOT_LEVELS.find((known) => known === name.trim().toLowerCase());
    if (!level) throw new InvalidArgumentError(`"${name}" is not a level. The levels are ${BOT_LEVELS.join(', ')}.`);
    return level;
  });
}

function parseCount(text: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count < 1 || count > MAX_GAMES) throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_GAMES}.`);
  return count;
}

function readPack(file: string): string {
  try {
    return decodeSavedText(readFileSync(file));
  } catch (error) {
    throw new InvalidArgumentError(`It cannot be read: ${messageOf(error)}`);
  }
}
