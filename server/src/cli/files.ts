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

/** Replaces control characters, so that text from a file cannot send escape codes to the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}
