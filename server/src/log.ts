import { isatty } from 'node:tty';
import { isObject } from '@three-skulls/shared/engine/json';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

const MAX_UNWRITTEN_BYTES = 1024 * 1024;
const STANDARD_OUTPUT = 1;
/** Sweden writes a time as 2027-01-31 19:05:09. */
const LOCAL_TIME: Intl.DateTimeFormatOptions = { dateStyle: 'short', timeStyle: 'medium' };
/** Every control character but a line break: an error's message can hold what someone typed. */
const ESCAPES = /[^\P{Cc}\n]|\p{Bidi_Control}/gu;

/** A line for each event: plain words on a terminal, and JSON anywhere else. */
export function createLog(level: string, descriptor: number = STANDARD_OUTPUT): Logger {
  const output = destination({ dest: descriptor, sync: true, maxLength: MAX_UNWRITTEN_BYTES });
  // A log that cannot be written, as on a full disk, is no reason to stop the games.
  output.on('error', () => undefined);
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // PostgreSQL's errors can quote the row that failed, and carry their connection with its password.
      redact: { paths: ['token', '*.token', 'err.detail', 'err.client'], remove: true },
      hooks: isatty(descriptor) ? { streamWrite: readableLine } : {},
    },
    output,
  );
}

function readableLine(json: string): string {
  const {
    level,
    time,
    msg,
    err,
    pid: _pid,
    hostname: _hostname,
    ...facts
  } = JSON.parse(json) as Record<string, unknown>;
  const parts = [
    new Date(String(time)).toLocaleString('sv', LOCAL_TIME),
    level === 'info' ? String(msg) : `${String(level).toUpperCase()}: ${String(msg)}`,
    ...Object.entries(facts).map(
      ([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
    ),
  ];
  const cause = isObject(err) ? `\n    ${String(err.stack ?? err.message)}` : '';
  return `${(parts.join('  ') + cause).replace(ESCAPES, '\ufffd')}\n`;
}
