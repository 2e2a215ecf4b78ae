import { Command } from 'commander';
import { address } from '../setting-kinds';
import { readSettings } from '../settings';
import { SetupError } from '../setup-error';
import { copyStore } from '../store/copy-store';
import { explained } from '../store/open-store';
import { CLEAR_LINE, progressBar } from './progress-bar';

export function copyStoreCommand(): Command {
  return new Command('copy-store')
    .description('copy the SQLite store in DATA_DIR into an empty PostgreSQL database; stop the server first')
    .requiredOption('--to <url>', 'the database, as DATABASE_URL will name it')
    .action(async ({ to }: { to: string }) => {
      // The address is never repeated, since it may hold a password.
      if (!address('postgres', 'postgresql').safeParse(to).success) {
        throw new SetupError('--to must be an address that starts with postgres:// or postgresql://.');
      }
      const { dataFolder } = readSettings(process.env);
      const onStart = (rows: number) => progressBar(process.stderr, 2 * rows);
      await explained({ dataFolder }, () => copyStore(dataFolder, to, { onStart, onChecked }));
      console.log(`Copied and checked. Set DATABASE_URL, and start the server. ${dataFolder} is as it was.`);
    });
}

function onChecked(table: string, rows: number): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  console.log(`${rows.toLocaleString('en').padStart(11)}  ${table}`);
}
