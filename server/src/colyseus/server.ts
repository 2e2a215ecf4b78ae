import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { format } from 'node:util';
import { Server as Colyseus, matchMaker } from '@colyseus/core';
import type { Logger } from 'pino';
import { connectRedis } from '../cluster/redis';
import { paceCollector } from '../collector';
import type { Settings } from '../settings';
import type { TableServices } from '../table/services';
import { Cluster, redisOptions } from './cluster';
import { Directory } from './directory';
import { defineTableRoom } from './room';
import { acceptSockets, createTransport } from './transport';

export interface Rooms {
  readonly directory: Directory;
  /** `null` for a process that works alone. */
  readonly cluster: Cluster | null;
  close(): Promise<void>;
}

/** Starts Colyseus on a server that is listening already: alone, or with REDIS_URL as one of a cluster. */
export async function startRooms(
  server: Server,
  bound: AddressInfo,
  settings: Settings,
  services: TableServices,
): Promise<Rooms> {
  const { log } = services;
  disablePm2Agent();
  const redis = settings.redisUrl ? await connectRedis(settings.redisUrl) : null;
  const sharing = redis && (await redisOptions(redis));
  const transport = createTransport(settings.messageBytes);
  const colyseus = new Colyseus({ transport, logger: consoleLike(log), gracefullyShutdown: false, ...sharing });
  defineTableRoom(colyseus, services);
  // The cluster's leases already show which processes have died.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();

  const cluster = redis && new Cluster(redis, log);
  const directory = new Directory(settings.tableLimits.tablesPerProcess, cluster);
  await cluster?.join(directory, bound, settings.clusterHost);
  acceptSockets(server, transport, cluster);
  const stopPacing = paceCollector(() => localLoad().tables);

  return {
    directory,
    cluster,
    async close() {
      stopPacing();
      // Without its lease the process has closed its rooms already, and Redis cannot be told.
      if (cluster?.hasLease === false) return;
      await matchMaker.gracefullyShutdown();
      await cluster?.leave();
    },
  };
}

/** How many tables are awake in this process, and how many sockets they have. */
export function localLoad(): { tables: number; connections: number } {
  return { tables: matchMaker.stats.local.roomCount, connections: matchMaker.stats.local.ccu };
}

/** Colyseus calls its logger as it would `console`. */
function consoleLike(log: Logger): Pick<Console, 'trace' | 'debug' | 'info' | 'warn' | 'error'> {
  const writer =
    (level: 'debug' | 'warn' | 'error') =>
    (...parts: unknown[]) =>
      log[level]({ from: 'colyseus' }, '%s', format(...parts));
  const debug = writer('debug');
  return { trace: debug, debug, info: debug, warn: writer('warn'), error: writer('error') };
}

/**
 * Wherever PM2's agent is installed, Colyseus starts it, and it then watches every request and writes over our log.
 * It stands down if it finds one running, so it is shown an idle one. Under PM2 itself, the real one is there first.
 */
function disablePm2Agent(): void {
  const agent = Symbol.for('@pm2/io');
  if (!(agent in globalThis)) Reflect.set(globalThis, agent, { metric: () => undefined });
}
