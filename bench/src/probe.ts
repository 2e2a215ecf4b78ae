import { subscribe } from 'node:diagnostics_channel';
import { writeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { isMainThread } from 'node:worker_threads';

// Loaded into every server with --import, so that all are measured alike and none knows of it.

export interface Reading {
  readonly cpuMs: number;
  /** Down every TCP connection, with all framing. */
  readonly bytesSent: number;
  readonly rssKb: number;
  /** The heap, and the buffers outside it. */
  readonly liveKb: number;
}

const READINGS_PIPE = 3;

const sockets = new Set<Socket>();
let bytesOnClosedSockets = 0;

function watch(socket: Socket): void {
  sockets.add(socket);
  socket.once('close', () => {
    bytesOnClosedSockets += socket.bytesWritten;
    sockets.delete(socket);
  });
}

function read(): Reading {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  let bytesSent = bytesOnClosedSockets;
  for (const socket of sockets) bytesSent += socket.bytesWritten;
  return { cpuMs: (user + system) / 1000, bytesSent, rssKb: rss / 1024, liveKb: (heapUsed + external) / 1024 };
}

if (isMainThread) {
  subscribe('net.server.socket', (message) => watch((message as { socket: Socket }).socket));
  // Not Node's own channel between processes, which some libraries take for a process manager and start reporting to.
  createInterface(process.stdin)
    .on('line', (order) => {
      if (order === 'collect') globalThis.gc?.();
      writeSync(READINGS_PIPE, `${JSON.stringify(read())}\n`);
    })
    .on('close', () => process.exit());
}
