import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** No ping, and no answer to one, is longer. */
const PING_BYTES = 8;

const running = new Set<() => Promise<void>>();
afterEach(async () => {
  await Promise.all([...running].map((stop) => stop()));
  running.clear();
});

/** One person's network: a relay to a test server that records all it passes on, and can fail as a phone's does. */
export async function startNetwork(server: { url: string }) {
  const lines = new Set<{ near: Socket; far: Socket; upgraded: boolean; dead: boolean }>();
  const received: Buffer[] = [];
  let down = false;
  let deaf = false;
  let onLostRequest: (() => void) | null = null;

  const relay = createServer((near) => {
    if (down) return near.destroy();
    const line = { near, far: connect(Number(new URL(server.url).port), '127.0.0.1'), upgraded: false, dead: false };
    lines.add(line);
    near.on('data', (bytes) =>
      onLostRequest ? bytes.length > PING_BYTES && onLostRequest() : line.dead || line.far.write(bytes),
    );
    line.far.on('data', (bytes: Buffer) => {
      line.upgraded ||= bytes.includes('101 Switching Protocols');
      if (line.dead || deaf) return;
      received.push(bytes);
      near.write(bytes);
    });
    for (const [end, otherEnd] of [
      [near, line.far],
      [line.far, near],
    ]) {
      end.setNoDelay().on('error', () => {});
      end.on('close', () => line.dead || otherEnd.end());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    down = true;
    for (const { near, far } of lines) for (const end of [near, far]) end.destroy();
    lines.clear();
  }

  running.add(async () => {
    cut();
    await once(relay.close(), 'close');
  });

  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    /** Every byte that the server has sent this way, over HTTP and sockets alike. */
    received: () => Buffer.concat(received),
    /** Drops every connection, so that both ends know, and refuses new ones. */
    cut,
    /** Open sockets go silent, and neither end is told. New connections work. */
    goSilent: () => lines.forEach((line) => (line.dead = line.upgraded)),
    /** Requests still arrive, but their answers are lost. */
    loseAnswers: () => void (deaf = true),
    /** Answers still arrive, but requests are lost. Resolves at the first that is. */
    loseRequests: () => new Promise<void>((resolve) => (onLostRequest = resolve)),
    /** Stops reading what the server sends, so that it backs up. */
    stall: () => lines.forEach(({ far }) => far.pause()),
    restore() {
      down = deaf = false;
      onLostRequest = null;
    },
  };
}
