import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

const MAX_UNWRITTEN_BYTES = 1024 * 1024;

/** One line of JSON for each event, on standard output. */
export function createLog(level: string): Logger {
  const output = destination({ dest: 1, sync: true, maxLength: MAX_UNWRITTEN_BYTES });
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
