import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const NOBODY = 65_534;
const START_MS = 60_000;

export const isRoot = process.getuid?.() === 0;

/** Spawn options that drop root's privileges, if we have them. */
export const unprivileged = isRoot ? { uid: NOBODY, gid: NOBODY } : {};

/** A new temporary folder that an `unprivileged` process can write to. */
export function unprivilegedFolder(name: string) {
  const folder = mkdtempSync(join(tmpdir(), `three-skulls-${name}-`));
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  return folder;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export function isListening(port: number) {
  return new Promise<boolean>((resolve) => {
    const socket = connect(port, '127.0.0.1');
    socket.on('error', () => resolve(false));
    socket.on('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
}

const hasEnded = (child: ChildProcess) => child.exitCode !== null || child.signalCode !== null;

/** Starts a program, and resolves once `isReady` says that it serves. */
export async function startDaemon(
  [program, ...words]: string[],
  isReady: (output: string) => boolean | Promise<boolean>,
  options: SpawnOptions = {},
  patienceMs = START_MS,
) {
  const child = spawn(program, words, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  child.on('error', (error) => (output += error.message));
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (!hasEnded(child)) await Promise.all([once(child, 'exit'), child.kill(signal)]);
    return child.exitCode;
  }

  const deadline = Date.now() + patienceMs;
  while (!(await isReady(output))) {
    if (hasEnded(child) || Date.now() > deadline) {
      await stop('SIGKILL');
      throw new Error(`${program} did not start:\n${output}`);
    }
    await sleep(20);
  }
  return { child, stop, output: () => output };
}
