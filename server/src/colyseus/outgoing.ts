import type { Writable } from 'node:stream';
import { WebSocket } from 'ws';

/** The first byte of a binary frame that is whole, and the marks for a length of two bytes or of eight (RFC 6455). */
const BINARY_FRAME = 0x82;
const MEDIUM = 126;
const LONG = 127;
const MAX_MEDIUM_BYTES = 0xffff;

/**
 * Gathers what one socket is sent until the end of the tick, so that a move's message, patch and reply leave in one
 * write. `ws` would make two writes of each, which come to a tenth of a move's cost and a sixth of its garbage.
 */
export class OutgoingFrames {
  private payloads: Uint8Array[] | null = null;

  constructor(
    private readonly webSocket: Pick<WebSocket, 'readyState'>,
    private readonly tcp: Writable,
  ) {}

  add(payload: Uint8Array): void {
    if (this.payloads) return void this.payloads.push(payload);
    this.payloads = [payload];
    process.nextTick(flush, this);
  }

  flush(): void {
    const { payloads } = this;
    this.payloads = null;
    if (payloads && this.webSocket.readyState === WebSocket.OPEN) this.tcp.write(framesOf(payloads));
  }
}

function flush(frames: OutgoingFrames): void {
  frames.flush();
}

function framesOf(payloads: readonly Uint8Array[]): Buffer {
  const frames = Buffer.allocUnsafe(payloads.reduce((bytes, { length }) => bytes + headerBytes(length) + length, 0));
  let offset = 0;
  for (const payload of payloads) {
    writeHeader(frames, offset, payload.length);
    offset += headerBytes(payload.length);
    frames.set(payload, offset);
    offset += payload.length;
  }
  return frames;
}

function headerBytes(length: number): number {
  if (length < MEDIUM) return 2;
  return length <= MAX_MEDIUM_BYTES ? 4 : 10;
}

function writeHeader(frames: Buffer, offset: number, length: number): void {
  frames[offset] = BINARY_FRAME;
  if (length < MEDIUM) {
    frames[offset + 1] = length;
  } else if (length <= MAX_MEDIUM_BYTES) {
    frames[offset + 1] = MEDIUM;
    frames.writeUInt16BE(length, offset + 2);
  } else {
    frames[offset + 1] = LONG;
    frames.writeBigUInt64BE(BigInt(length), offset + 2);
  }
}
