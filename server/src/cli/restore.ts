import { createReadStream, existsSync } from 'node:fs';
import { Command } from 'commander';
import { SetupError } from '../setup-error';
import { isPartOf } from '../store/backup';
import { explained } from '../store/open-store';
import { restore } from '../store/restore';
import { sqliteFile } from '../store/sqlite';
import { sizeOf } from '../store/sqlite-checks';
import { sqliteSettings } from './store-access';

export function restoreCommand(): Command {
  return new Command('restore')
    .description('put a backup in place of the SQLite store in DATA_DIR, which is kept; stop the server first')
    .argument('<file>', 'the backup, or - for standard input')
    .action(async (file: string) => {
      const settings = sqliteSettings('Restore it with pg_restore or psql.');
      const { dataFolder } = settings;
      checkSource(file, dataFolder);
      const read = () => (file === '-' ? process.stdin : createReadStream(file));
      const { tables, replaced } = await explained(settings, () => restore(dataFolder, read));
      console.log(`Restored ${tables} ${tables === 1 ? 'table' : 'tables'} to ${dataFolder}.`);
      if (replaced) console.log(`The store that was there is kept in ${replaced}.`);
    });
}

function checkSource(file: string, dataFolder: string): void {
  if (file === '-') {
    if (process.stdin.isTTY) throw new SetupError('Give the backup with "< FILE"; with Docker, use "run -T".');
    return;
  }
  if (!existsSync(file)) throw new SetupError(`There is no file ${file}.`);
  if (isPartOf(sqliteFile(dataFolder), file)) throw new SetupError(`${file} is the store itself. Name a backup.`);
  if (sizeOf(`${file}-wal`) > 0) {
    throw new SetupError(
      `${file} is a store whose latest moves are in the -wal file beside it. Set DATA_DIR to its folder, run "three-skulls backup FILE", and restore that.`,
    );
  }
}
