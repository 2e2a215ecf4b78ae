import { format } from 'node:util';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

const MOST_UNWRITTEN_BYTES = 1024 * 1024;

/** One line of JSON for each event, on standard output. */
export function createLog(level: string): Logger {
  const output = destination({ dest: 1, sync: true, maxLength: MOST_UNWRITTEN_BYTES });
  // A log that cannot be written, as on a full disk, is no reason to stop the games.
  output.on('error', () => undefined);
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // PostgreSQL's errors can quote the row that failed, and carry their connection with its password.
      redact: { paths: ['token', '*.token', 'err.detail', 'err.client'], remove: true },
    },
    output,
  );
}

/** The log as Colyseus calls it, which is like `console`. */
export function consoleLike(log: Logger): Pick<Console, 'trace' | 'debug' | 'info' | 'warn' | 'error'> {
  const writer =
    (level: 'debug' | 'warn' | 'error') =>
    (...parts: unknown[]) =>
      log[level]({ from: 'colyseus' }, '%s', format(...parts));
  return {
    trace: writer('debug'),
    debug: writer('debug'),
    info: writer('debug'),
    warn: writer('warn'),
    error: writer('error'),
  };
}
