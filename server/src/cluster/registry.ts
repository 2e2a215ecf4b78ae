import type { Redis } from 'ioredis';
import { withDeadline } from '../deadline';
import { REDIS_TIMEOUT_MS } from './redis';

/** A hash, from the code of each table that is awake to the process that has it. */
const TABLES = 'three-skulls:tables';
/** With a process's id after it, the key of that process's address. It expires unless it is renewed. */
const PROCESS = 'three-skulls:process:';

const FIND_HOLDER = `
  local holder = redis.call('hget', KEYS[1], ARGV[1])
  if holder and redis.call('exists', '${PROCESS}' .. holder) == 0 then holder = false end`;
const TAKE = `${FIND_HOLDER}
  if holder then return holder end
  redis.call('hset', KEYS[1], ARGV[1], ARGV[2])
  return ARGV[2]`;
const RELEASE = `${FIND_HOLDER}
  if not holder or holder == ARGV[2] then redis.call('hdel', KEYS[1], ARGV[1]) end`;

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** What Redis knows of a cluster: which processes are alive, and which of them has each table. */
export class Registry {
  constructor(
    private readonly redis: Redis,
    private readonly processId: string,
  ) {}

  /** Extends this process's lease. False if the last one had already expired, or Redis had lost it. */
  async renew({ host, port }: Address, forMs: number): Promise<boolean> {
    const key = PROCESS + this.processId;
    const [known] = await Promise.all([this.redis.exists(key), this.redis.set(key, `${port} ${host}`, 'PX', forMs)]);
    return known === 1;
  }

  async unregister(): Promise<void> {
    await this.redis.del(PROCESS + this.processId);
  }

  /** `null` unless the process is alive. */
  async addressOf(processId: string): Promise<Address | null> {
    const [port, host] = (await withDeadline(this.redis.get(PROCESS + processId), REDIS_TIMEOUT_MS))?.split(' ') ?? [];
    return host ? { host, port: Number(port) } : null;
  }

  /** Takes a table unless a living process has it, and names whoever has it now. */
  async take(code: string): Promise<string> {
    return String(await withDeadline(this.redis.eval(TAKE, 1, TABLES, code, this.processId), REDIS_TIMEOUT_MS));
  }

  /** Frees a table that this process has, or whose process has died. */
  async release(code: string, { onlyIfOrphaned = false } = {}): Promise<void> {
    await this.redis.eval(RELEASE, 1, TABLES, code, onlyIfOrphaned ? '' : this.processId);
  }
}
