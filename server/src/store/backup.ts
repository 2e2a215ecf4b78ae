import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf, SetupError } from '../setup-error';
import { sqliteFile } from './sqlite';

/** Copies the store as it is at one instant, while a server goes on writing. `target` appears whole or not at all. */
export function backUp(dataFolder: string, target: string): void {
  const source = sqliteFile(dataFolder);
  if (!existsSync(source)) throw new SetupError(`There is no store at ${source}. Set DATA_DIR as the server has it.`);
  if (!existsSync(dirname(resolve(target)))) throw new SetupError(`There is no folder ${dirname(target)}.`);
  if (isPartOf(source, target)) throw new SetupError(`${target} is the store itself. Name another file.`);

  const partial = `${target}.${process.pid}.partial`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    copy(source, partial);
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new SetupError(`No backup was made: ${messageOf(error)}.`, { cause: error });
  }
}

function isPartOf(store: string, file: string): boolean {
  if (!existsSync(file)) return false;
  const real = realpathSync(store);
  return [real, `${real}-wal`, `${real}-shm`].includes(realpathSync(file));
}

function copy(source: string, target: string): void {
  const connection = new Sqlite(source, { fileMustExist: true });
  try {
    // The copy is flushed to disk according to this connection's setting.
    connection.pragma('synchronous = FULL');
    connection.pragma('temp_store = MEMORY');
    connection.prepare('vacuum into ?').run(target);
  } finally {
    connection.close();
  }
}
