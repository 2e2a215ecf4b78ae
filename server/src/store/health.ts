import { randomUUID } from 'node:crypto';
import { statfsSync, statSync } from 'node:fs';
import type { Logger } from 'pino';
import { withDeadline } from '../deadline';
import { damage, faultKindOf, type FaultKind } from './faults';
import { explained, type Store, type StorePlace } from './open-store';
import { sqliteFile } from './sqlite';

const CHECK_INTERVAL_MS = 2000;
/** Anyone can ask for the health, so a flood of requests shares a few writes. */
const FRESH_MS = 200;
/** SQLite makes a check wait only while another program has it locked. PostgreSQL's driver has its own limit. */
const LOCKED_AFTER_MS = 500;
/** SQLite goes on for a while in space that it has already, but the disk is as good as full. */
const LEAST_FREE_BYTES = 32 * 1024;

const NEWS: Readonly<Record<FaultKind, string>> = {
  damaged: 'The store is damaged. Stop the server, and restore a backup',
  full: "The store's disk is full or failing. Tables wait until there is room",
  locked: 'Another program has locked the store. Tables wait until it lets go',
  unwritable: 'The store cannot be written. Check its permissions, and that it is not read-only',
  unreachable: 'The store does not answer',
};
const RIVAL =
  'Another server is using this database, and friends who reach different ones will not see each other. ' +
  'Stop one, or give both the same REDIS_URL';

export interface StoreHealth {
  /** Writes to the store, unless it is already known to be down. `null` if all is well. */
  fault(): Promise<'store-unavailable' | 'store-damaged' | null>;
  /** For a fault that was met elsewhere than on the store's own connection. */
  readonly report: (error: unknown) => void;
  stop(): void;
}

/**
 * Logs when the store fails and when it is back. It learns that from every query that fails, and from writes of its
 * own. Damage is never forgotten, since a write can succeed on other pages. Rejects if the first write fails.
 */
export async function watchStore(store: Store, place: WatchedPlace, log: Logger): Promise<StoreHealth> {
  const probe = place.databaseUrl ? postgresProbe(store, place, log) : sqliteProbe(store, place);
  let fault: FaultKind | null = null;
  let running: Promise<void> | null = null;
  let checkedAt = -Infinity;

  function note(kind: FaultKind | null, error?: unknown): void {
    if (kind === fault || fault === 'damaged') return;
    fault = kind;
    if (kind) log.error({ err: error }, NEWS[kind]);
    else log.info('The store answers again');
  }

  function report(error: unknown): void {
    const kind = faultKindOf(error);
    // One lost connection or slow query says little of the rest. The next check will tell.
    if (kind && kind !== 'unreachable') note(kind, error);
  }

  function check(): Promise<void> {
    return (running ??= probe()
      .then(
        () => note(null),
        (error: unknown) => note(faultKindOf(error) ?? 'unreachable', error),
      )
      .finally(() => ([running, checkedAt] = [null, performance.now()])));
  }

  await explained(place, () => write(store, ''));
  store.onFault(report);
  // An idle SQLite store is left alone, so that its disk can sleep and an SD card lasts.
  const timer = setInterval(() => void ((fault || place.databaseUrl) && check()), CHECK_INTERVAL_MS);
  return {
    report,
    stop: () => clearInterval(timer),
    async fault() {
      if (!fault && performance.now() - checkedAt > FRESH_MS) {
        await (place.databaseUrl ? check() : withDeadline(check(), LOCKED_AFTER_MS).catch(() => note('locked')));
      }
      return fault && (fault === 'damaged' ? 'store-damaged' : 'store-unavailable');
    },
  };
}

type WatchedPlace = StorePlace & { readonly redisUrl?: string | undefined };

async function write({ database }: Store, server: string): Promise<void> {
  await database.updateTable('last_check').set({ server, checked_at: Date.now() }).execute();
}

function sqliteProbe(store: Store, { dataFolder }: StorePlace): () => Promise<void> {
  const identify = () => statSync(sqliteFile(dataFolder), { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = identify();
  return async () => {
    // SQLite would go on writing to a file that has been deleted, and all of that would be lost.
    if (identify() !== opened) throw damage('its file has been moved, deleted or replaced');
    const { blocks, bavail, bsize } = statfsSync(dataFolder);
    if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw Object.assign(new Error('No room'), { code: 'ENOSPC' });
    await write(store, '');
  };
}

/** No lock keeps a second server off a database, since a deployment may rightly overlap two. The log tells of one. */
function postgresProbe(store: Store, { redisUrl }: WatchedPlace, log: Logger): () => Promise<void> {
  const ownId = randomUUID();
  let overwrites = 0;
  return async () => {
    if (!redisUrl) {
      const { server } = await store.database.selectFrom('last_check').select('server').executeTakeFirstOrThrow();
      // The first check of all finds another's name, or none.
      overwrites = server === ownId ? 0 : overwrites + 1;
      if (overwrites === 2) log.error(RIVAL);
    }
    await write(store, ownId);
  };
}
