import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, SetupError } from '../setup-error';
import { sqliteFile } from './sqlite';
import { openConnection } from './sqlite-driver';

/** Copies the store as it is at one instant, while a server goes on writing. `target` appears whole or not at all. */
export async function backUp(dataFolder: string, target: string): Promise<void> {
  const source = sqliteFile(dataFolder);
  if (!existsSync(source)) throw new SetupError(`There is no store at ${source}. Set DATA_DIR as the server has it.`);
  if (!existsSync(dirname(resolve(target)))) throw new SetupError(`There is no folder ${dirname(target)}.`);
  if (isPartOf(source, target)) throw new SetupError(`${target} is the store itself. Name another file.`);

  const partial = `${target}.${process.pid}.partial`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    await copy(source, partial);
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    if (error instanceof SetupError) throw error;
    throw new SetupError(`No backup was made: ${messageOf(error)}.`, { cause: error });
  }
}

function isPartOf(store: string, file: string): boolean {
  if (!existsSync(file)) return false;
  const real = realpathSync(store);
  return [real, `${real}-wal`, `${real}-shm`].includes(realpathSync(file));
}

async function copy(source: string, target: string): Promise<void> {
  const connection = await openConnection(source);
  try {
    // The copy is flushed to disk according to this connection's setting.
    connection.exec('pragma synchronous = FULL');
    connection.exec('pragma temp_store = MEMORY');
    connection.prepare('vacuum into ?').run(target);
  } finally {
    connection.close();
  }
}
