import { Protocol } from '@colyseus/core';
import { COMMAND } from '@three-skulls/shared/protocol/messages';
import { unpack } from 'msgpackr';

const BARE_FRAMES: readonly number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

/** The MessagePack marks for a short string, and for whole numbers of one, two and four bytes. */
const SHORT_STRING = 0xa0;
const NUMBER_BYTES = new Map([
  [0xcc, 2],
  [0xcd, 3],
  [0xce, 5],
]);
const COMMAND_HEADER = [SHORT_STRING + COMMAND.length, ...Buffer.from(COMMAND)];

/** Whether a frame is one that our own client could send: a bare signal, or a numbered request to run a command. */
export function isWellFormed(frame: Uint8Array): boolean {
  const [kind = 0, mark = 0] = frame;
  if (kind !== Protocol.ROOM_REQUEST) return frame.length === 1 && BARE_FRAMES.includes(kind);
  const numberBytes = mark < 0x80 ? 1 : NUMBER_BYTES.get(mark);
  if (numberBytes === undefined) return false;
  const request = frame.subarray(1 + numberBytes);
  return (
    COMMAND_HEADER.every((byte, index) => request[index] === byte) && unpacks(request.subarray(COMMAND_HEADER.length))
  );
}

/** Colyseus would log a stack trace for each payload that does not, so that one socket could fill the log. */
function unpacks(payload: Uint8Array): boolean {
  try {
    if (payload.length > 0) unpack(payload);
    return true;
  } catch {
    return false;
  }
}
