import { Command, InvalidArgumentError, Option } from 'commander';
import { measureChurn } from './churn';
import { compare, CONTENDERS, ratiosOf } from './comparison';
import { measureCrowd } from './crowd';
import type { Load } from './load';
import { measurePacks } from './packs';
import { measureWaiting } from './waiting';
import { measureWaking } from './waking';

interface Flags extends Load {
  readonly runs: number;
  readonly spectators: number;
  readonly only: string[];
  readonly json?: true;
}

function positive(text: string): number {
  if (!(Number(text) > 0) || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('It must be a number above 0.');
  return Number(text);
}

function whole(text: string): number {
  if (!Number.isInteger(positive(text))) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function print(rows: object, json: boolean | undefined): void {
  if (json) console.log(JSON.stringify(rows));
  else console.table(rows);
}

const program = new Command('npm run -s bench --');
const names = Object.keys(CONTENDERS);

program
  .command('load', { isDefault: true })
  .description('four-player Skull King matches against our server, boardgame.io and a bare relay')
  .option('--tables <count>', 'tables in play at once', whole, 100)
  .option('--seconds <count>', 'length of each run', positive, 10)
  .option('--rate <moves>', 'moves a second on each table', positive, 2)
  .option('--runs <count>', 'runs against each server', whole, 5)
  .addOption(new Option('--only <servers...>', 'servers to run').choices(names).default(names))
  .option('--json', 'print JSON')
  .action(async ({ runs, only, json, ...load }: Flags) => {
    const figures = await compare(only, load, runs);
    print(figures, json);
    if (!json && figures.ours) print(ratiosOf(figures.ours, figures), false);
  });

program
  .command('wake')
  .description('joining stored four-player Skull Tales tables in their last round, on a server that has just started')
  .option('--tables <count>', 'tables to wake', whole, 20)
  .option('--json', 'print JSON')
  .action(async ({ tables, json }: Flags) => print(await measureWaking(tables), json));

program
  .command('packs')
  .description("opening Skull Tales tables, each with a pack's file of its own, on a server that has just started")
  .option('--tables <count>', 'tables to open', whole, 20)
  .option('--json', 'print JSON')
  .action(async ({ tables, json }: Flags) => print(await measurePacks(tables), json));

program
  .command('churn')
  .description('memory before and after many short matches, each at a new table that is then left')
  .option('--tables <count>', 'matches to play', whole, 10_000)
  .option('--json', 'print JSON')
  .action(async ({ tables, json }: Flags) => print(await measureChurn(tables), json));

program
  .command('waiting')
  .description('memory and processor time of an idle server, with and without slow matches waiting in its store')
  .option('--tables <count>', 'tables that wait', whole, 10_000)
  .option('--json', 'print JSON')
  .action(async ({ tables, json }: Flags) => print(await measureWaiting(tables), json));

program
  .command('crowd')
  .description('the delay for players without spectators, and with a crowd of whom one has stopped reading')
  .option('--spectators <count>', 'size of the crowd', whole, 200)
  .option('--json', 'print JSON')
  .action(async ({ spectators, json }: Flags) => print(await measureCrowd(spectators), json));

await program.parseAsync();
process.exit();
