import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface, type Interface } from 'node:readline';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Reading } from './probe';

const PROBE = new URL('./probe.js', import.meta.url).href;
/** The first is what `npm start` gives our server, and the others get it too. */
const NODE_FLAGS = ['--v8-pool-size=0', '--expose-gc', '--import', PROBE];
/** Not the system's temporary folder, which is often in memory, where a durable write costs nothing. */
const DATA = fileURLToPath(new URL('../../.cache/bench', import.meta.url));

export interface Program {
  readonly file: string;
  readonly flags?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

export interface ServerProcess {
  readonly url: string;
  read(): Promise<Reading>;
  /** Collects garbage, then reads. */
  collect(): Promise<Reading>;
}

/** One of the benchmark's own servers, which are built beside it. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** A data folder that outlasts any one server. */
export async function withDataFolder<Outcome>(work: (dataFolder: string) => Promise<Outcome>): Promise<Outcome> {
  const dataFolder = newDataFolder();
  return work(dataFolder).finally(() => rmSync(dataFolder, { recursive: true, force: true }));
}

function newDataFolder(): string {
  mkdirSync(DATA, { recursive: true });
  return mkdtempSync(join(DATA, 'run-'));
}

/** Runs a server on loopback for as long as `work` takes. It must print `{ "local": its address }` when it is ready. */
export async function withServer<Outcome>(
  program: Program,
  work: (server: ServerProcess) => Promise<Outcome>,
): Promise<Outcome> {
  const dataFolder = newDataFolder();
  const flags = [...NODE_FLAGS, ...(program.flags ?? []), ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? [])];
  const child = spawn(process.execPath, [...flags, program.file], {
    env: { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataFolder, ...program.env },
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  });
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error(`${program.file} has stopped.`)));
  const [output, readings] = [linesOf(child.stdio[1]), linesOf(child.stdio[3])];

  function ask(order: string): Promise<Reading> {
    child.stdin?.write(`${order}\n`);
    return nextJson<Reading>(readings);
  }

  async function useServer(): Promise<Outcome> {
    const { local: url } = await nextJson<{ local: string }>(output);
    return work({ url, read: () => ask('read'), collect: () => ask('collect') });
  }

  try {
    return await Promise.race([useServer(), died]);
  } finally {
    child.stdin?.end();
    await exited;
    rmSync(dataFolder, { recursive: true, force: true });
  }
}

function linesOf(pipe: unknown): Interface {
  if (!(pipe instanceof Readable)) throw new TypeError('The server was started without its pipes.');
  return createInterface(pipe);
}

async function nextJson<Value>(lines: Interface): Promise<Value> {
  const [line] = (await once(lines, 'line')) as [string];
  return JSON.parse(line) as Value;
}
