import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { messageOf } from '../setup-error';

/** The start of a file, so that a huge one is refused as quickly as any other. Ends the command if it cannot be read. */
export function readUpTo(bytes: number, file: string, command: Command): Promise<Buffer> {
  return buffer(createReadStream(file, { end: bytes - 1 })).catch((error: unknown) =>
    command.error(`error: ${file} cannot be read: ${messageOf(error)}`),
  );
}

/** Words from a file must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}
