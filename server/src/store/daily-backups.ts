import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Logger } from 'pino';
import { keptBackups, type BackupPlace } from './backup-folder';
import { damage, type FaultListener } from './faults';
import type { StorePlace } from './open-store';
import type { Database } from './schema';

const HOUR_MS = 60 * 60 * 1000;
/** Under a day by half the time between looks, so that a backup is not an hour later each day. */
const DUE_AFTER_MS = 23.5 * HOUR_MS;

/** What the backup job prints. */
export type BackupOutcome = { readonly file: string } | { readonly reason: string; readonly isDamaged: boolean };

export interface BackupParts {
  readonly database: Database;
  /** The built `backup-job.ts`. */
  readonly jobFile: string;
  readonly onFault: FaultListener;
  readonly log: Logger;
}

/** Looks now and every hour, and backs up if the last backup is a day old. Gives a function that stops it. */
export function startDailyBackups(place: BackupPlace & StorePlace, parts: BackupParts): () => void {
  if (place.databaseUrl || place.backups.keep === 0) return () => undefined;
  const { database, jobFile, onFault, log } = parts;
  const stopping = new AbortController();

  async function isDue(): Promise<boolean> {
    const last = keptBackups(place, 'daily').at(-1);
    if (last && Math.abs(Date.now() - statSync(last).mtimeMs) < DUE_AFTER_MS) return false;
    // Backups of an empty store would only push out those of one that has been lost.
    return (await database.selectFrom('tables').select('code').limit(1).execute()).length > 0;
  }

  async function backUpIfDue(): Promise<void> {
    if (!(await isDue())) return;
    const { stdout } = await promisify(execFile)(process.execPath, [jobFile], { signal: stopping.signal });
    const outcome = JSON.parse(stdout) as BackupOutcome;
    if ('file' in outcome) return log.info(outcome, 'Backed up the store');
    if (outcome.isDamaged) onFault(damage(outcome.reason));
    throw new Error(outcome.reason);
  }

  function look(): void {
    backUpIfDue().catch((error: unknown) => {
      if (!stopping.signal.aborted) log.warn({ err: error }, 'The daily backup failed, and is tried again in an hour');
    });
  }

  look();
  const timer = setInterval(look, HOUR_MS);
  return () => {
    clearInterval(timer);
    stopping.abort();
  };
}
