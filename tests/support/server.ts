import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startDaemon } from './daemon';

/** `npm test` builds into dist first. */
export const BUILD = resolve(process.env.THREE_SKULLS_BUILD ?? 'dist');

const READY = /"local":"([^"]+)"/;
const INHERITED = ['PATH', 'HOME', 'TMPDIR'];

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** Runs the built server as a process of its own, on a free loopback port and, unless given one, a new data folder. */
export async function startServer(settings: Record<string, string> = {}, program = [join(BUILD, 'cli.js')]) {
  const dataFolder = settings.DATA_DIR ?? mkdtempSync(join(tmpdir(), 'three-skulls-test-'));
  const env = {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    HOST: '127.0.0.1',
    PORT: '0',
    DATA_DIR: dataFolder,
    RATE_LIMITS: 'off',
    // A backup's process would outlive a killed server, and write in a folder that is being deleted.
    KEEP_BACKUPS: '0',
    ...settings,
  };
  const launch = () => startDaemon([process.execPath, ...program], (output) => READY.test(output), { env });

  let daemon = await launch();
  let earlierLogs = '';
  env.PORT = new URL(READY.exec(daemon.output())![1]).port;

  return {
    url: `http://127.0.0.1:${env.PORT}/`,
    dataFolder,
    databaseUrl: settings.DATABASE_URL,
    get child() {
      return daemon.child;
    },
    /** All that it has printed, across restarts. */
    log: () => earlierLogs + daemon.output(),
    /** Ends the process, keeps its data, and gives its exit code. */
    halt: (signal: NodeJS.Signals = 'SIGKILL') => daemon.stop(signal),
    /** Starts it again on the same port and data, killing it first if it still runs. */
    async restart() {
      await daemon.stop('SIGKILL');
      earlierLogs += daemon.output();
      daemon = await launch();
    },
    async stop() {
      await daemon.stop('SIGKILL');
      if (!settings.DATA_DIR) rmSync(dataFolder, { recursive: true, force: true });
    },
  };
}

/** One server for all the tests of a file or group. */
export function serverForTests(settings: Record<string, string> = {}) {
  const server = {} as TestServer;
  beforeAll(async () => void Object.setPrototypeOf(server, await startServer(settings)));
  afterAll(() => server.stop?.());
  return server;
}
