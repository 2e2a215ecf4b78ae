import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { Receiver, WebSocket } from 'ws';
import { OutgoingFrames } from './outgoing';

test('frames of every size of header leave in one write, and `ws` reads them back', async () => {
  const tcp = new PassThrough({ objectMode: true });
  const frames = new OutgoingFrames({ readyState: WebSocket.OPEN }, tcp);
  const payloads = [0, 1, 125, 126, 65_535, 65_536].map((length) => Buffer.alloc(length, length % 251));
  for (const payload of payloads) frames.add(payload);

  const [written] = await once(tcp, 'data');
  const read: Buffer[] = [];
  new Receiver({ allowSynchronousEvents: true }).on('message', (payload: Buffer) => read.push(payload)).write(written);
  expect(read.map((payload) => payload.toString('hex'))).toEqual(payloads.map((payload) => payload.toString('hex')));
});

test('nothing is written after a socket has begun to close', () => {
  const [webSocket, tcp] = [{ readyState: WebSocket.OPEN }, new PassThrough()];
  const frames = new OutgoingFrames(webSocket, tcp);
  frames.add(Buffer.of(1));
  webSocket.readyState = WebSocket.CLOSING;
  frames.flush();
  expect(tcp.read()).toBeNull();
});
