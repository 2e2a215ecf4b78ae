import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { createBotPool } from './bots/pool';
import { startRooms } from './colyseus/server';
import { createApp } from './http/app';
import { listen } from './http/listen';
import { serveMetrics } from './metrics';
import { createPackReader } from './packs/reader';
import { startPushSender } from './push';
import type { Settings } from './settings';
import { startDailyBackups } from './store/daily-backups';
import { watchDeletions } from './store/deletions';
import { watchStore } from './store/health';
import { startSweeping } from './store/sweep';
import { takeStore } from './store/take-store';
import { startScheduler } from './table/scheduler';

/** The build puts these beside the bundle that this file becomes part of. */
const WEB_FOLDER = fileURLToPath(new URL('./web', import.meta.url));
const BOT_WORKER = new URL('./bot-worker.js', import.meta.url);
const PACK_WORKER = new URL('./pack-worker.js', import.meta.url);
const BACKUP_JOB = fileURLToPath(new URL('./backup-job.js', import.meta.url));
/** Longer than a proxy keeps an idle connection, so that it never sends a request down one that we are closing. */
const KEEP_ALIVE_MS = 75_000;
const REQUEST_TIMEOUT_MS = 60_000;

export interface RunningServer {
  readonly bound: AddressInfo;
  /** Lets the tables finish what they are storing, and closes their sockets, whose clients will reconnect. */
  stop(): Promise<void>;
}

/** If this throws, the caller is to end the process: what had been opened is not closed. */
export async function serve(settings: Settings, log: Logger, devTools?: RequestHandler): Promise<RunningServer> {
  let answer = answerBusy;
  const timeouts = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_TIMEOUT_MS };
  const server = createServer(timeouts, (request, response) => answer(request, response));
  // The ports come first, so that a second copy started by mistake does not migrate the store under the first.
  const bound = await listen(server, settings);
  const meter = await serveMetrics(settings, log);
  const store = await takeStore(settings, log);
  const storeHealth = await watchStore(store, settings, log);
  const bots = createBotPool({ workerFile: BOT_WORKER, log, count: meter.searched });
  const packs = createPackReader(PACK_WORKER, log);
  const push = startPushSender(store.database, settings.tableLimits.pushServices, log);
  const tableServices = { store, bots, packs, push, log, meter, limits: settings.tableLimits };
  const rooms = await startRooms(server, bound, settings, tableServices);
  const services = { ...tableServices, directory: rooms.directory };

  const stopSweeping = startSweeping(store.database, settings.retention, log);
  const stopScheduler = await startScheduler(store.database, (code) => rooms.directory.wakeUp(code), log);
  const stopWatching = watchDeletions(store.database, (code) => rooms.directory.closeDeleted(code));
  const stopBackups = startDailyBackups(settings, {
    database: store.database,
    jobFile: BACKUP_JOB,
    onFault: storeHealth.report,
    log,
  });
  async function checkHealth(): Promise<string | null> {
    if (rooms.cluster?.hasLease === false) return 'redis-unavailable';
    return storeHealth.fault();
  }
  answer = createApp({ settings, services, bound, webFolder: WEB_FOLDER, checkHealth, devTools });

  return {
    bound,
    async stop() {
      answer = answerBusy;
      server.close();
      stopSweeping();
      stopScheduler();
      stopWatching();
      stopBackups();
      push.stop();
      storeHealth.stop();
      await rooms.close();
      await bots.close();
      await packs.close();
      await store.close();
    },
  };
}

const answerBusy: RequestListener = (_request, response) => {
  response.writeHead(503, { 'Content-Type': 'application/json', 'Retry-After': '1', Connection: 'close' });
  response.end(JSON.stringify(new Refusal('busy')));
};
