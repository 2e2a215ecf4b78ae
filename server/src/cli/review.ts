import { costliestAmong, mistakesAmong, type Measure } from '@three-skulls/shared/engine/findings';
import { reviewSeat, type ReviewedDecision } from '@three-skulls/shared/engine/review';
import { requireGame } from '@three-skulls/shared/table/rulesets';
import { Command } from 'commander';
import { printable } from './files';
import { readRecord } from './verify';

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
  const player = players[seat];
  if (!player) command.error(`error: --seat must be from 0 to ${players.length - 1} in this match.`);
  const decisions = [...reviewSeat(replay, requireGame(game).bots(replay.rules, replay.options), seat)];
  const measure = requireGame(game).searchMeasure ?? 'chance';
  console.log(
    flags.json ? JSON.stringify({ game, seat, measure, decisions }) : report(player.name, decisions, measure),
  );
}

function report(name: string, decisions: readonly ReviewedDecision[], measure: Measure): string {
  const mistakes = mistakesAmong(decisions, measure);
  const cost = (loss: number): string =>
    measure === 'points' ? `${loss.toFixed(1)} points` : `${(100 * loss).toFixed(1)} chances in 100 to win`;
  const lines = costliestAmong(decisions, measure).map(
    ({ step, action, best, loss }) =>
      `Step ${step}: ${JSON.stringify(action)} gave up ${cost(loss)}. Better was ${JSON.stringify(best)}.`,
  );
  const heading = `${name}: ${decisions.length} decisions judged, of which ${mistakes.length} could surely have been bettered.`;
  return [heading, ...lines].map(printable).join('\n');
}
