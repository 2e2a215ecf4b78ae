import { existsSync, realpathSync, renameSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, SetupError } from '../setup-error';
import { sqliteFile } from './sqlite';
import { checkFiles, checkWhole, firstColumnOf, inspect } from './sqlite-checks';
import { withConnection, type Connection } from './sqlite-driver';

const MEGABYTE = 1024 * 1024;
/** What a backup must leave free on the store's own disk, for the moves that are made meanwhile and after. */
const RESERVE_BYTES = 16 * MEGABYTE;

/** Gives the store's file. */
export function requireStore(dataFolder: string): string {
  const file = sqliteFile(dataFolder);
  checkFiles(file);
  if (!existsSync(file)) throw new SetupError(`There is no store at ${file}. Set DATA_DIR as the server has it.`);
  return file;
}

/**
 * Copies the store as it is at one instant, while a server goes on writing, and checks the copy. `target` appears whole
 * or not at all.
 */
export async function backUp(dataFolder: string, target: string): Promise<void> {
  const source = requireStore(dataFolder);
  if (!existsSync(dirname(resolve(target)))) throw new SetupError(`There is no folder ${dirname(target)}.`);
  if (isPartOf(source, target)) throw new SetupError(`${target} is the store itself. Name another file.`);

  const partial = `${target}.${process.pid}.partial`;
  try {
    await withConnection(source, {}, (connection) => {
      requireRoom(connection, source, dirname(resolve(target)));
      copy(connection, partial);
    });
    await inspect(partial, checkWhole);
    renameSync(partial, target);
  } catch (error) {
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
    if (error instanceof SetupError) throw error;
    throw new SetupError(`No backup was made: ${messageOf(error)}.`, { cause: error });
  }
}

export function isPartOf(store: string, file: string): boolean {
  if (!existsSync(file) || !existsSync(store)) return false;
  const real = realpathSync(store);
  return [real, `${real}-wal`, `${real}-shm`].includes(realpathSync(file));
}

/** A backup that filled the store's disk would stop every table, even if it was then deleted. */
function requireRoom(connection: Connection, source: string, folder: string): void {
  if (statSync(folder).dev !== statSync(source).dev) return;
  const [bytes] = firstColumnOf(
    connection,
    'select (page_count - freelist_count) * page_size from pragma_page_count, pragma_freelist_count, pragma_page_size',
  );
  const { bavail, bsize } = statfsSync(folder);
  const [needed, free] = [Number(bytes) + RESERVE_BYTES, bavail * bsize];
  if (free >= needed) return;
  throw new Error(`it needs ${Math.ceil(needed / MEGABYTE)} MB free, and the disk has ${Math.floor(free / MEGABYTE)}`);
}

function copy(connection: Connection, target: string): void {
  writeFileSync(target, '', { mode: 0o600 });
  // The copy is flushed to disk according to this connection's setting.
  connection.exec('pragma synchronous = FULL');
  connection.prepare('vacuum into ?').run(target);
}
