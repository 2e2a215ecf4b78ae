import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { matchMaker, type ServerOptions } from '@colyseus/core';
import type { Admission, JoinRequest } from '@three-skulls/shared/protocol/http';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { forwardSocket } from '../cluster/forward';
import { Lease } from '../cluster/lease';
import { reconnectWhenSilent } from '../cluster/redis';
import { Registry } from '../cluster/registry';
import { isEveryAddress } from '../http/addresses';
import type { Directory } from './directory';
import { answerJoins, askToJoin } from './remote-joins';
import type { TableRoom } from './room';

const HEARTBEAT_MS = 1000;

/** The presence and the driver share our connection, so Redis hears of a room's end before it hears of the next room. */
export async function redisOptions(redis: Redis): Promise<Pick<ServerOptions, 'presence' | 'driver'>> {
  const { Redis } = await import('ioredis');
  const { RedisPresence } = await import('@colyseus/redis-presence');
  const { RedisDriver } = await import('@colyseus/redis-driver');
  // The presence opens a second connection for its subscriptions, which only a subclass can reach.
  class WatchedPresence extends RedisPresence {
    constructor() {
      super(redis);
      if (this.sub instanceof Redis) reconnectWhenSilent(this.sub);
    }
  }
  return { presence: new WatchedPresence(), driver: new RedisDriver(redis) };
}

/**
 * This process as one of several. Redis says which process has each table, and carries joins to it.
 * If two processes ever both have a table, the store's epoch lets only the later one write.
 */
export class Cluster {
  private readonly registry: Registry;
  private lease: Lease | null = null;
  private leaseWasLost = false;
  private heartbeat: NodeJS.Timeout | undefined;

  /** Colyseus must be running already, since it gives the process its id. */
  constructor(
    private readonly redis: Redis,
    private readonly log: Logger,
  ) {
    this.registry = new Registry(redis, matchMaker.processId);
  }

  /** Without a `host`, the others are told the address that this process listens at, or reaches Redis from. */
  async join(directory: Directory, bound: AddressInfo, host: string | undefined): Promise<void> {
    const { redis, registry, log } = this;
    const ownHost = isEveryAddress(bound.address) ? redis.stream.localAddress : bound.address;
    const address = { host: host ?? ownHost ?? 'localhost', port: bound.port };
    const lease = new Lease(
      (forMs) => registry.renew(address, forMs),
      () => {
        log.warn('Lost touch with Redis. The tables here are closed, and their people will rejoin');
        this.leaseWasLost = true;
        directory.closeAll();
      },
    );
    this.lease = lease;
    // Redis may restart empty and give our tables to another process, so a lost connection ends the lease at once.
    redis.on('close', () => lease.lose());
    await answerJoins(directory, log);
    await lease.renew();
    this.heartbeat = setInterval(() => this.logFailure(this.tick(lease)), HEARTBEAT_MS);
    log.info({ process: matchMaker.processId, ...address }, 'Joined the cluster');
  }

  async leave(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.registry.unregister();
  }

  /** While this is false, another process may have any table. */
  get hasLease(): boolean {
    return this.lease?.isHeld ?? false;
  }

  /** Takes a table for this process and gives `null`, or names the process that has it. */
  async take(code: string): Promise<string | null> {
    const holder = await this.registry.take(code);
    return holder === matchMaker.processId ? null : holder;
  }

  release(code: string): void {
    this.logFailure(this.registry.release(code));
  }

  /** Rejects as `unreachable` if that process has died, or has let the table go. */
  enterAt(processId: string, code: string, request: JoinRequest): Promise<Admission> {
    return askToJoin(this.registry, processId, code, request);
  }

  /** Passes a client's socket on to the process that has its room. False if there is no such process. */
  async forward(processId: string, request: IncomingMessage, client: Duplex, head: Buffer): Promise<boolean> {
    const address = this.hasLease && (await this.registry.addressOf(processId));
    if (!address || client.destroyed) return false;
    forwardSocket(address, request, client, head).on('error', (error) => {
      this.log.warn({ err: error, ...address }, 'The connection to another process failed');
    });
    return true;
  }

  private async tick(lease: Lease): Promise<void> {
    await lease.renew();
    if (!lease.isHeld) return;
    if (this.leaseWasLost) this.log.info('Redis answers again');
    this.leaseWasLost = false;
    const processes = await matchMaker.stats.fetchAll();
    await Promise.all(processes.map(({ processId }) => this.cleanUpIfDead(processId)));
  }

  /** Frees the tables of a process that was killed, and takes them off the home page's list. */
  private async cleanUpIfDead(processId: string): Promise<void> {
    if (await this.registry.addressOf(processId)) return;
    const rooms = await matchMaker.query<TableRoom>({ processId });
    const codes = rooms.flatMap(({ metadata }) => metadata?.code ?? []);
    await Promise.all(codes.map((code) => this.registry.release(code, { onlyIfOrphaned: true })));
    await matchMaker.driver.cleanup?.(processId);
    await matchMaker.stats.excludeProcess(processId);
  }

  private logFailure(command: Promise<void>): void {
    command.catch((error: unknown) => this.log.warn({ err: error }, 'Redis refused a command'));
  }
}
