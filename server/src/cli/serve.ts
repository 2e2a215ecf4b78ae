import { existsSync } from 'node:fs';
import { Command } from 'commander';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { lanUrls, localUrl } from '../http/addresses';
import { createLog } from '../log';
import { serve, type RunningServer } from '../serve';
import { readSettings, type Settings } from '../settings';

/** Docker kills a container ten seconds after asking it to stop. */
const DRAIN_MS = 8000;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT'] as const;

const PHONES_ADVICE = 'Open a table on this computer, and its invite will say how to bring phones in.';

const SETTINGS_HELP = `
Settings, from the environment (docs/hosting.md has them all):
  PORT             port to listen on (2567; 0 takes any free one)
  HOST             address to listen on (all of them)
  DATA_DIR         folder for the SQLite store (./data)
  BACKUP_DIR       folder for its daily backups (backups, in DATA_DIR)
  CREATE_PASSWORD  what someone must give to open a table (none)
  PUBLIC_URL       address that people open, for invite links
  TRUST_PROXY      proxies whose forwarded addresses count (none)
  DATABASE_URL     PostgreSQL, in place of SQLite
  REDIS_URL        Redis, to share tables among several processes`;

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the games (the default)')
    .addHelpText('after', SETTINGS_HELP)
    .action(() => serveUntilStopped());
}

export async function serveUntilStopped(devTools?: RequestHandler): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLog(settings.logLevel);
  // Colyseus leaves some of its calls to Redis unawaited. One that fails must not end every table.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'A promise was rejected unheard'));
  const server = await serve(settings, log, devTools);

  const stop = stopper(server, log);
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop(0));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'Stopping after an unexpected fault');
    stop(1);
  });
  if (process.env.PACKS_DIR && !existsSync(settings.packsFolder)) {
    log.warn({ folder: settings.packsFolder }, 'PACKS_DIR names no folder, so no packs are offered');
  }
  announce(server, settings, log);
}

function stopper(server: RunningServer, log: Logger): (exitCode: number) => void {
  let stopping = false;
  function giveUp(error?: unknown): never {
    log.error({ err: error }, 'Stopped without draining. Every acknowledged move is stored');
    process.exit(1);
  }

  return (exitCode) => {
    // Under npm, one Ctrl-C arrives twice.
    if (stopping) return;
    stopping = true;
    log.info('Stopping');
    setTimeout(giveUp, DRAIN_MS);
    server.stop().then(() => {
      log.info('Stopped');
      process.exit(exitCode);
    }, giveUp);
  };
}

/** A person at a terminal gets a few plain lines; anything else gets a line of the log, at whatever level. */
function announce({ bound }: RunningServer, settings: Settings, log: Logger): void {
  const local = localUrl(bound);
  const lan = settings.inContainer ? [] : lanUrls(bound);
  const publicUrl = settings.publicUrl?.href;
  const phones = settings.inContainer && !publicUrl ? PHONES_ADVICE : undefined;
  const store = settings.databaseUrl ? 'PostgreSQL' : settings.dataFolder;
  if (!process.stdout.isTTY) {
    log.child({}, { level: 'info' }).info({ local, lan, publicUrl, phones, store }, 'Three Skulls is ready');
    return;
  }
  const lines = [
    `On this computer   ${local}`,
    ...lan.map((url) => `On your network    ${url}`),
    ...(phones ? [`For phones         ${phones}`] : []),
    ...(publicUrl ? [`Public address     ${publicUrl}`] : []),
    `Tables are kept in ${store}`,
  ];
  console.log(`\nThree Skulls is ready. Ctrl-C stops it.\n\n${lines.map((line) => `  ${line}\n`).join('')}`);
}
