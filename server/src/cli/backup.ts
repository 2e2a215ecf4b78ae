import { Command } from 'commander';
import { readSettings } from '../settings';
import { SetupError } from '../setup-error';
import { backUp } from '../store/backup';

export function backupCommand(): Command {
  return new Command('backup')
    .description('write a consistent copy of the SQLite store in DATA_DIR, even while it is being served')
    .argument('<file>', 'where to write it; an earlier backup there is replaced')
    .action(async (file: string) => {
      const { dataFolder, databaseUrl } = readSettings(process.env);
      if (databaseUrl)
        throw new SetupError('DATABASE_URL is set, so the store is PostgreSQL. Back it up with pg_dump.');
      await backUp(dataFolder, file);
      console.log(`Backed up ${dataFolder} to ${file}.`);
    });
}
