import { createWriteStream, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { messageOf, SetupError } from '../setup-error';
import { timeForName } from './backup-folder';
import { damage, faultKindOf } from './faults';
import { giveToStoreOwner, lockFolder, requireUnused } from './folder-lock';
import { sqliteFile } from './sqlite';
import { checkWhole, firstColumnOf } from './sqlite-checks';
import { withConnection } from './sqlite-driver';

/** The store itself is last, so that a crash on the way never leaves its log without it. */
const STORE_PARTS = ['-shm', '-wal', '-journal', ''];

export interface Restored {
  readonly tables: number;
  /** The folder that now holds the store that was there, if there was one. */
  readonly replaced: string | null;
}

/**
 * Makes a backup the store. It is copied and checked before anything is moved, and the copy belongs to the store's
 * user, whoever the backup belongs to.
 */
export async function restore(dataFolder: string, readBackup: () => Readable): Promise<Restored> {
  const unlock = await lockFolder(dataFolder, 'Stop it, and then restore.');
  const store = sqliteFile(dataFolder);
  const incoming = `${store}.incoming`;
  const clearIncoming = (): void => STORE_PARTS.forEach((part) => rmSync(incoming + part, { force: true }));
  try {
    await requireUnused(dataFolder);
    clearIncoming();
    const tables = await receive(readBackup(), incoming);
    giveToStoreOwner(incoming, dataFolder);
    const replaced = setAside(dataFolder);
    renameSync(incoming, store);
    return { tables, replaced };
  } finally {
    clearIncoming();
    unlock();
  }
}

/** Gives the number of tables in it. */
async function receive(backup: Readable, file: string): Promise<number> {
  try {
    await pipeline(backup, createWriteStream(file, { mode: 0o600, flush: true }));
    return await withConnection(file, {}, (connection) => {
      if (checkWhole(connection) === 0) throw damage('it is empty');
      return Number(firstColumnOf(connection, 'select count(*) from tables')[0]);
    });
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const fault = faultKindOf(error) === 'damaged' ? 'is damaged, or is not a backup' : 'could not be copied';
    throw new SetupError(`That file ${fault} (${messageOf(error)}). Nothing was changed.`, { cause: error });
  }
}

function setAside(dataFolder: string): string | null {
  const parts = STORE_PARTS.map((part) => sqliteFile(dataFolder) + part).filter((file) => existsSync(file));
  if (parts.length === 0) return null;
  const folder = mkdtempSync(join(dataFolder, `replaced-${timeForName()}-`));
  giveToStoreOwner(folder, dataFolder);
  for (const file of parts) renameSync(file, join(folder, basename(file)));
  return folder;
}
