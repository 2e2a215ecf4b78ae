import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import type { Admission, JoinRequest } from '@three-skulls/shared/protocol/http';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Directory, Peers } from '../colyseus/directory';
import type { TableRoom } from '../colyseus/room';
import { isEveryAddress } from '../http/addresses';
import { forwardSocket } from './forward';
import { answerJoins, askToJoin } from './joins';
import { Lease } from './lease';
import { Register } from './register';

const HEARTBEAT_MS = 1000;

/**
 * This process as one of several. Redis says which process has each table, and carries joins to it.
 * Should two ever both believe that they have one, the store's epoch lets only the later of them write.
 */
export class Cluster implements Peers {
  private readonly register: Register;
  private lease: Lease | null = null;
  private leaseWasLost = false;
  private heartbeat: NodeJS.Timeout | undefined;

  /** Colyseus must be running already, since it gives the process its id. */
  constructor(
    private readonly redis: Redis,
    private readonly log: Logger,
  ) {
    this.register = new Register(redis, matchMaker.processId);
  }

  /** Without a `host`, the others are told the address that this process listens at, or reaches Redis from. */
  async join(directory: Directory, bound: AddressInfo, host: string | undefined): Promise<void> {
    const { redis, register, log } = this;
    const ownHost = isEveryAddress(bound.address) ? redis.stream.localAddress : bound.address;
    const address = { host: host ?? ownHost ?? 'localhost', port: bound.port };
    const lease = new Lease(
      (forMs) => register.signIn(address, forMs),
      () => {
        log.warn('Lost touch with Redis. The tables here are closed, and their people will rejoin');
        this.leaseWasLost = true;
        directory.closeAll();
      },
    );
    this.lease = lease;
    // Redis may come back empty, and would then give our tables to whoever asked.
    redis.on('close', () => lease.lose());
    await answerJoins(directory, log);
    await lease.renew();
    this.heartbeat = setInterval(() => this.attempt(this.beat(lease)), HEARTBEAT_MS);
    log.info({ process: matchMaker.processId, ...address }, 'Joined the cluster');
  }

  async leave(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.register.signOut();
  }

  get inTouch(): boolean {
    return this.lease?.isHeld ?? false;
  }

  async take(code: string): Promise<string | null> {
    const holder = await this.register.take(code);
    return holder === matchMaker.processId ? null : holder;
  }

  release(code: string): void {
    this.attempt(this.register.release(code));
  }

  enterAt(processId: string, code: string, request: JoinRequest): Promise<Admission> {
    return askToJoin(this.register, processId, code, request);
  }

  /** Passes a client's socket on to the process that has its room. False if there is no such process. */
  async forward(processId: string, request: IncomingMessage, client: Duplex, head: Buffer): Promise<boolean> {
    const address = this.inTouch && (await this.register.addressOf(processId));
    if (!address || client.destroyed) return false;
    forwardSocket(address, request, client, head).on('error', (error) => {
      this.log.warn({ err: error, ...address }, 'The connection to another process failed');
    });
    return true;
  }

  private async beat(lease: Lease): Promise<void> {
    await lease.renew();
    if (!lease.isHeld) return;
    if (this.leaseWasLost) this.log.info('Redis answers again');
    this.leaseWasLost = false;
    const processes = await matchMaker.stats.fetchAll();
    await Promise.all(processes.map(({ processId }) => this.clearUpIfDead(processId)));
  }

  /** A process that was killed leaves its tables on the home page. */
  private async clearUpIfDead(processId: string): Promise<void> {
    if (await this.register.addressOf(processId)) return;
    const rooms = await matchMaker.query<TableRoom>({ processId });
    const codes = rooms.flatMap(({ metadata }) => metadata?.code ?? []);
    await Promise.all(codes.map((code) => this.register.releaseOrphan(code)));
    await matchMaker.driver.cleanup?.(processId);
    await matchMaker.stats.excludeProcess(processId);
  }

  private attempt(command: Promise<void>): void {
    command.catch((error: unknown) => this.log.warn({ err: error }, 'Redis refused a command'));
  }
}
