import { reviewSeat, type WriteReport } from '@three-skulls/shared/engine/review';
import { requireGame } from '@three-skulls/shared/table/rulesets';
import { Command } from 'commander';
import { printable } from './files';
import { readRecord } from './verify';

/** Built from the client's source, which has the words for moves and their reasons. */
const REPORT = new URL('./review-report.js', import.meta.url);

export function reviewCommand(): Command {
  return new Command('review')
    .description("judge one seat's decisions in an exported match, by what that seat could know")
    .argument('<file>', 'the exported match')
    .requiredOption('--seat <index>', 'the seat to judge, counted from 0')
    .option('--json', 'print every decision that was judged, as JSON')
    .action(run);
}

async function run(file: string, flags: { seat: string; json?: true }, command: Command): Promise<void> {
  const replay = await readRecord(file, command);
  const { game, players } = replay.record;
  const seat = /^\d+$/.test(flags.seat) ? Number(flags.seat) : -1;
  if (!players[seat]) command.error(`error: --seat must be from 0 to ${players.length - 1} in this match.`);
  const decisions = [...reviewSeat(replay, requireGame(game).bots(replay.rules, replay.options), seat)];
  const measure = requireGame(game).searchMeasure ?? 'chance';
  if (flags.json) return console.log(JSON.stringify({ game, seat, measure, decisions }));
  const { writeReport } = (await import(REPORT.href)) as { writeReport: WriteReport };
  console.log((await writeReport(replay, seat, decisions)).map(printable).join('\n'));
}
