import { setTimeout as sleep } from 'node:timers/promises';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { MOVES_IN_A_MATCH, SEATS, type BenchTable, type Contender } from './contender';
import { runConcurrently } from './concurrency';
import { percentile } from './percentile';
import { withServer } from './server-process';

const SEATED_AT_ONCE = 64;
const SETTLING_MS = 1000;
/** Spreads tables evenly over a match without lining their rounds up with their turns to move. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export interface Load {
  readonly tables: number;
  readonly seconds: number;
  /** Moves a second, on each table. */
  readonly rate: number;
}

export interface Figures {
  readonly cpuMsPerMove: number;
  readonly bytesPerMovePerClient: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  /** Growth of the process since it was empty, garbage and all. */
  readonly rssKbPerTable: number;
  /** Growth of what is left after collecting garbage. */
  readonly liveKbPerTable: number;
  readonly movesPerSecond: number;
}

/** One run against a fresh server. */
export function measureLoad(contender: Contender, load: Load): Promise<Figures> {
  return withServer(contender.program, async (server) => {
    const empty = await server.collect();
    const tables = await runConcurrently(load.tables, SEATED_AT_ONCE, (index) =>
      seatMidMatch(contender, server.url, index, load),
    );
    // This process's own pauses would count as the server's delay, so it starts with no garbage, and its flags in
    // package.json put off its next full collection, which takes most of a second. The server gets no such help.
    globalThis.gc?.();
    await sleep(SETTLING_MS);

    const before = await server.read();
    const startedAt = performance.now();
    const delays = (await Promise.all(tables.map((table, index) => keepMoving(table, index, load, startedAt)))).flat();
    const seconds = (performance.now() - startedAt) / 1000;
    const after = await server.read();
    const collected = await server.collect();
    for (const table of tables) table.close();

    return {
      cpuMsPerMove: (after.cpuMs - before.cpuMs) / delays.length,
      bytesPerMovePerClient: (after.bytesSent - before.bytesSent) / delays.length / SEATS,
      p50Ms: percentile(delays, 0.5),
      p99Ms: percentile(delays, 0.99),
      rssKbPerTable: (after.rssKb - empty.rssKb) / load.tables,
      liveKbPerTable: (collected.liveKb - empty.liveKb) / load.tables,
      movesPerSecond: delays.length / seconds,
    };
  });
}

function movesOf({ seconds, rate }: Load): number {
  return Math.max(1, Math.round(seconds * rate));
}

/** Tables start at every stage of a match, as on a real server. Getting them there also warms the server up. */
async function seatMidMatch(contender: Contender, url: string, index: number, load: Load): Promise<BenchTable> {
  const table = await contender.seatTable(url);
  const random = fastRandom(index);
  const headStart = ((index * GOLDEN_RATIO) % 1) * Math.max(0, MOVES_IN_A_MATCH - movesOf(load) - 1);
  for (let move = 0; move < headStart; move++) await table.move(random);
  return table;
}

/** Gives each move's delay. A move that is held up by the one before it counts from when it was due. */
async function keepMoving(table: BenchTable, index: number, load: Load, startedAt: number): Promise<number[]> {
  const random = fastRandom(load.tables + index);
  const delays: number[] = [];
  for (let move = 0; move < movesOf(load); move++) {
    const dueAt = startedAt + ((move + index / load.tables) * 1000) / load.rate;
    const isEarly = move === 0 || dueAt > performance.now();
    if (isEarly) await sleep(Math.max(0, dueAt - performance.now()));
    const sentAt = isEarly ? performance.now() : dueAt;
    await table.move(random);
    delays.push(performance.now() - sentAt);
  }
  return delays;
}
