import type { PackSupport } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { decodeSavedText, savedSizeOver } from '@three-skulls/shared/engine/saved-text';
import { games } from '@three-skulls/shared/games/registry';
import { Command } from 'commander';
import { printable, readUpTo } from './files';

/** One game takes packs. With a second, this command would need a `--game`. */
const packs: PackSupport = itemAt(
  games.flatMap((game) => game.packs ?? []),
  0,
);

export function checkPackCommand(): Command {
  return new Command('check-pack')
    .description('check a content pack, and name the line and cause of each fault')
    .argument('[file]', 'the pack, in YAML')
    .option('--example', 'print our own pack instead, to start from')
    .action(run);
}

async function run(file: string | undefined, { example }: { example?: true }, command: Command): Promise<void> {
  if (example && file === undefined) return void process.stdout.write(packs.example());
  if (example || file === undefined) command.error('error: give either a file to check, or --example.');
  const faults = packs.check(decodeSavedText(await readUpTo(savedSizeOver(packs.mostBytes), file, command)));
  if (faults.length > 0) {
    command.error(faults.map(({ line, message }) => `${file}, line ${line}: ${printable(message)}`).join('\n'));
  }
  console.log(`${file} is a sound pack.`);
}
