import type { Redis } from 'ioredis';
import { messageOf, SetupError } from '../setup-error';

export const REDIS_TIMEOUT_MS = 5000;
const PING_INTERVAL_MS = 1000;
const RECONNECT_MS = { step: 100, longest: 1000 };

/** Connects, or throws a `SetupError`. From then on it reconnects for ever, and its commands wait until it has. */
export async function connectRedis(url: string): Promise<Redis> {
  // Imported here, so that a process that works alone does not spend the time and memory.
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, {
    lazyConnect: true,
    connectTimeout: REDIS_TIMEOUT_MS,
    retryStrategy: (attempt) => Math.min(attempt * RECONNECT_MS.step, RECONNECT_MS.longest),
    // Colyseus's driver remembers a failed query for good, so no command may be given up on.
    maxRetriesPerRequest: null,
  });
  reconnectWhenSilent(redis);
  // The promise says only that the connection closed. The event says why.
  let reason: unknown;
  redis.on('error', (error) => (reason = error));
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new SetupError(`The Redis server at REDIS_URL cannot be used: ${messageOf(reason ?? error)}.`, {
      cause: error,
    });
  }
}

/**
 * Pings Redis, and closes a connection on which nothing arrives, so that ioredis opens another. Its own `socketTimeout`
 * misses an idle subscriber, and can outlive its socket and close the next one.
 */
export function reconnectWhenSilent(redis: Redis): void {
  redis.on('connect', () => {
    const { stream } = redis;
    const giveUp = () => stream.destroy(new Error(`no answer came in ${REDIS_TIMEOUT_MS} ms`));
    const timeout = setTimeout(giveUp, REDIS_TIMEOUT_MS);
    const pings = setInterval(() => void redis.ping().catch(() => undefined), PING_INTERVAL_MS);
    stream.on('data', () => timeout.refresh());
    stream.on('close', () => {
      clearTimeout(timeout);
      clearInterval(pings);
    });
  });
}
