import type { MatchRecord, RecordFault } from '@three-skulls/shared/engine/record';
import { MAX_RECORD_BYTES } from '@three-skulls/shared/engine/record-text';
import { verifyRecord, type Replay } from '@three-skulls/shared/engine/verification';
import { games } from '@three-skulls/shared/games/registry';
import { Command, InvalidArgumentError } from 'commander';
import { printable, readUpTo } from './files';

export function verifyCommand(): Command {
  return new Command('verify')
    .description('replay an exported match, and check its decisions, commitment and result')
    .argument('<file>', 'the exported match')
    .option('--commitment <hash>', 'the hash that was shown when the match started', parseCommitment)
    .action(run);
}

async function run(file: string, { commitment }: { commitment?: string }, command: Command): Promise<void> {
  const { record } = await readRecord(file, command, commitment);
  process.stdout.write(`${summarise(record, commitment !== undefined)}\n`);
}

/** Ends the command, with the cause, if the file is not a sound record. */
export async function readRecord(file: string, command: Command, commitment?: string): Promise<Replay> {
  // One byte past the limit is enough to tell that a file is too large.
  const verdict = verifyRecord(await readUpTo(MAX_RECORD_BYTES + 1, file, command), games, commitment);
  return verdict.ok ? verdict : command.error(`error: ${file}: ${printable(explain(verdict.fault))}`);
}

function parseCommitment(typed: string): string {
  const hash = typed.replace(/\s/g, '').toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(hash)) throw new InvalidArgumentError('A commitment is 64 hex digits.');
  return hash;
}

function summarise({ game, players, decisions, result, commitment }: MatchRecord, compared: boolean): string {
  const names = players.map(({ name }) => printable(name));
  const winners = names.filter((_, seat) => result?.winners.includes(seat)).join(' and ') || 'nobody';
  return [
    `Verified: ${game}, played by ${names.join(', ')}.`,
    `All ${decisions.length} decisions are legal. ${result ? `Won by ${winners}.` : 'The match was ended early.'}`,
    `Commitment: ${commitment}`,
    compared
      ? 'It is the one you gave, so nothing was re-rolled or re-dealt after the start.'
      : 'To prove that nothing was re-dealt, give the one shown at the start with --commitment.',
  ].join('\n');
}

function explain(fault: RecordFault): string {
  switch (fault.code) {
    case 'too-large':
      return `The file is too large. The size limit for a match is ${fault.megabytes} MB.`;
    case 'empty':
      return 'The file is empty.';
    case 'cut-short':
      return 'The file is cut short: it ends before the match does. Download it again.';
    case 'not-json':
      return 'The file is not valid JSON, so it is damaged or is not an exported match.';
    case 'not-a-record':
      return 'The file is not an exported Three Skulls match.';
    case 'newer-format':
      return `The file is from a newer version of Three Skulls (format ${fault.version}). Update to read it.`;
    case 'bad-field':
      return `The file has been altered: ${fault.field} is missing or malformed.`;
    case 'unknown-game':
      return `This version of Three Skulls has no game called "${fault.game}". A newer one may.`;
    case 'newer-rules':
      return `The match used a newer version of the ${fault.game} rules (${fault.version}). Update to replay it.`;
    case 'broken-commitment':
      return 'The file has been altered: its seed, game and options do not match its commitment.';
    case 'other-commitment':
      return 'Its commitment is not the one you gave. This is another match, or the seed or options were changed.';
    case 'bad-options':
      return 'The file has been altered: its options cannot be played.';
    case 'bad-seats':
      return 'The file has been altered: the game does not seat that number of players.';
    case 'illegal-decision':
      return `The file has been altered: decision ${fault.decision} is not legal.`;
    case 'decisions-missing':
      return 'The file has been altered or cut short: it claims a result, but its decisions stop before the end.';
    case 'wrong-result':
      return 'The file has been altered: its decisions lead to another result than the one it claims.';
    case 'bad-checksum':
      return 'The file has been altered: the match is legal, but its checksum no longer fits.';
  }
}
