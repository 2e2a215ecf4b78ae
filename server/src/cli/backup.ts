import { createReadStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { messageOf, SetupError } from '../setup-error';
import { backUp } from '../store/backup';
import { sqliteSettings } from './store-access';

export function backupCommand(): Command {
  return new Command('backup')
    .description('write a checked copy of the SQLite store in DATA_DIR, even while it is being served')
    .argument('<file>', 'where to write it, or - for standard output; an earlier backup there is replaced')
    .action(async (file: string) => {
      const { dataFolder } = sqliteSettings('Back it up with pg_dump.');
      if (file === '-') return printBackup(dataFolder);
      await backUp(dataFolder, file);
      console.log(`Backed up ${dataFolder} to ${file}.`);
    });
}

/** SQLite can only write a file, and in a container the data folder may be the only place for one. */
async function printBackup(dataFolder: string): Promise<void> {
  if (process.stdout.isTTY) {
    throw new SetupError('A backup is not text. Send it to a file with "> FILE"; with Docker, use "exec -T".');
  }
  const file = join(dataFolder, `outgoing-${process.pid}.sqlite`);
  try {
    await backUp(dataFolder, file);
    await pipeline(createReadStream(file), process.stdout).catch((cause: unknown) => {
      throw new SetupError(`The backup was not written whole: ${messageOf(cause)}.`, { cause });
    });
  } finally {
    rmSync(file, { force: true });
  }
}
