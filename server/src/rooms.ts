import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server as Colyseus, matchMaker } from '@colyseus/core';
import { Cluster } from './cluster/cluster';
import { connectRedis, sharedThrough } from './cluster/redis';
import { paceCollector } from './collector';
import { Directory } from './colyseus/directory';
import { defineTableRoom } from './colyseus/room';
import { acceptSockets, createTransport } from './http/sockets';
import { consoleLike } from './log';
import type { Settings } from './settings';
import type { TableServices } from './table/services';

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
  keepPm2Out();
  const redis = settings.redisUrl ? await connectRedis(settings.redisUrl) : null;
  const sharing = redis && (await sharedThrough(redis));
  const transport = createTransport(settings.messageBytes);
  const colyseus = new Colyseus({ transport, logger: consoleLike(log), gracefullyShutdown: false, ...sharing });
  defineTableRoom(colyseus, services);
  // The cluster's leases tell the dead from the living.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();

  const cluster = redis && new Cluster(redis, log);
  const directory = new Directory(settings.tableLimits.tablesPerProcess, cluster);
  await cluster?.join(directory, bound, settings.clusterHost);
  acceptSockets(server, transport, cluster);
  const stopPacing = paceCollector(() => matchMaker.stats.local.roomCount);

  return {
    directory,
    cluster,
    async close() {
      stopPacing();
      // Out of touch, the rooms are closed already, and there is nobody to tell.
      if (cluster?.inTouch === false) return;
      await matchMaker.gracefullyShutdown();
      await cluster?.leave();
    },
  };
}

/**
 * Wherever PM2's agent is installed, Colyseus starts it, and it then watches every request and writes over our log.
 * It stands down if it finds one running, so it is shown an idle one. Under PM2 itself, the real one is there first.
 */
function keepPm2Out(): void {
  const agent = Symbol.for('@pm2/io');
  if (!(agent in globalThis)) Reflect.set(globalThis, agent, { metric: () => undefined });
}
