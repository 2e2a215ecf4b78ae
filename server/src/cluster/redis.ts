import type { ServerOptions } from '@colyseus/core';
import type { Redis } from 'ioredis';
import { messageOf, SetupError } from '../setup-error';

const RECONNECT_MS = { step: 100, longest: 1000 };

/** Connects, or throws a `SetupError`. From then on it reconnects for ever, and its commands wait until it has. */
export async function connectRedis(url: string): Promise<Redis> {
  // Imported here, so that a process that works alone does not spend the time and memory.
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, {
    lazyConnect: true,
    retryStrategy: (attempt) => Math.min(attempt * RECONNECT_MS.step, RECONNECT_MS.longest),
    // Colyseus's driver remembers a failed query for good, so no command may be given up on.
    maxRetriesPerRequest: null,
  });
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

/** They send through the one connection, so Redis hears of a room's end before it hears of its successor. */
export async function sharedThrough(redis: Redis): Promise<Pick<ServerOptions, 'presence' | 'driver'>> {
  const { RedisPresence } = await import('@colyseus/redis-presence');
  const { RedisDriver } = await import('@colyseus/redis-driver');
  return { presence: new RedisPresence(redis), driver: new RedisDriver(redis) };
}
