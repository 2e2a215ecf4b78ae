import { join, resolve } from 'node:path';
import { PUSH_SERVICES } from '@three-skulls/shared/protocol/push';
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from '@three-skulls/shared/protocol/table';
import type { Limits } from '@three-skulls/shared/table/table';
import { z } from 'zod';
import type { Door } from './http/front-door';
import { address, hostList, oneOf, proxyTrust, siteAddress, wholeNumber, type ProxyTrust } from './setting-kinds';
import { SetupError } from './setup-error';
import type { BackupPlace } from './store/backup-folder';
import type { Retention } from './store/sweep';

const KILOBYTE = 1024;
const LAST_PORT = 65_535;
const PLENTY = 1_000_000;

export interface TableLimits extends Limits {
  /** For each connection; 0 for no limit. */
  readonly messagesPerSecond: number;
  readonly tablesPerProcess: number;
}

/** For each client address; 0 for no limit. */
export interface AddressLimits {
  readonly requestsPerMinute: number;
  readonly tablesPerHour: number;
  readonly wrongCodesPerHour: number;
}

export interface Settings {
  readonly port: number;
  /** `undefined` listens on every address. */
  readonly host: string | undefined;
  readonly dataFolder: string;
  readonly packsFolder: string;
  readonly backups: BackupPlace['backups'];
  /** Set if opening a table needs a password. */
  readonly door: Door | undefined;
  /** Ends in a slash. */
  readonly publicUrl: URL | undefined;
  readonly trustProxy: ProxyTrust;
  /** The addresses that the process sees as its own are then no use to anyone else. */
  readonly inContainer: boolean;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  /** Where the other processes of a cluster reach this one. */
  readonly clusterHost: string | undefined;
  readonly logLevel: string;
  readonly metrics: { readonly port: number; readonly host: string } | undefined;
  readonly messageBytes: number;
  readonly bodyBytes: number;
  readonly tableLimits: TableLimits;
  readonly addressLimits: AddressLimits;
  readonly retention: Retention;
}

const variables = z.object({
  PORT: wholeNumber(0, LAST_PORT).default(2567),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default('data'),
  PACKS_DIR: z.string().optional(),
  BACKUP_DIR: z.string().optional(),
  KEEP_BACKUPS: wholeNumber(0, 1000).default(7),
  CREATE_PASSWORD: z.string().optional(),
  PUBLIC_URL: siteAddress.optional(),
  TRUST_PROXY: proxyTrust.default(false),
  IN_CONTAINER: oneOf('on', 'off').default('off'),
  DATABASE_URL: address('postgres', 'postgresql').optional(),
  REDIS_URL: address('redis', 'rediss').optional(),
  CLUSTER_HOST: z.string().optional(),
  PUSH_SERVICES: hostList.default([]),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
  METRICS_PORT: wholeNumber(0, LAST_PORT).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  MAX_REQUESTS_PER_MINUTE: wholeNumber(0, PLENTY).default(6000),
  MAX_TABLES_PER_HOUR: wholeNumber(0, PLENTY).default(600),
  MAX_WRONG_CODES_PER_HOUR: wholeNumber(0, PLENTY).default(600),
  MAX_MESSAGES_PER_SECOND: wholeNumber(0, PLENTY).default(60),
  MAX_WRONG_PASSWORDS_PER_HOUR: wholeNumber(0, PLENTY).default(20),
  MAX_MESSAGE_KB: wholeNumber(4, 16_384).default(512),
  MAX_BODY_KB: wholeNumber(4, 16_384).default(512),
  MAX_NAME_LENGTH: wholeNumber(1, MAX_NAME_LENGTH).default(MAX_NAME_LENGTH),
  MAX_CHAT_LENGTH: wholeNumber(1, MAX_CHAT_LENGTH).default(MAX_CHAT_LENGTH),
  MAX_PEOPLE_PER_TABLE: wholeNumber(8, PLENTY).default(300),
  MAX_TABLES_PER_PROCESS: wholeNumber(1, PLENTY).default(5000),
  KEEP_TABLES_DAYS: wholeNumber(0, PLENTY).default(730),
  KEEP_UNPLAYED_TABLES_DAYS: wholeNumber(0, PLENTY).default(30),
});

export const SETTING_NAMES: readonly string[] = Object.keys(variables.shape);

type Environment = Readonly<Record<string, string | undefined>>;

/** Throws a `SetupError` that names every faulty setting. It never repeats a value, which may hold a password. */
export function readSettings(environment: Environment): Settings {
  // Compose files pass an unset variable on as an empty one.
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = variables.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new SetupError(
      parsed.error.issues.map(({ path, message }) => `${path.join('')} must be ${message}.`).join('\n'),
    );
  }
  if (parsed.data.REDIS_URL && !parsed.data.DATABASE_URL) {
    throw new SetupError('REDIS_URL needs DATABASE_URL too: the processes of a cluster share one PostgreSQL store.');
  }
  return settingsFrom(parsed.data);
}

function settingsFrom(values: z.output<typeof variables>): Settings {
  const rate = (limit: number) => (values.RATE_LIMITS === 'on' ? limit : 0);
  return {
    port: values.PORT,
    host: values.HOST,
    dataFolder: resolve(values.DATA_DIR),
    packsFolder: resolve(values.PACKS_DIR ?? join(values.DATA_DIR, 'packs')),
    backups: { folder: resolve(values.BACKUP_DIR ?? join(values.DATA_DIR, 'backups')), keep: values.KEEP_BACKUPS },
    door: values.CREATE_PASSWORD
      ? { password: values.CREATE_PASSWORD, guessesPerHour: values.MAX_WRONG_PASSWORDS_PER_HOUR }
      : undefined,
    publicUrl: values.PUBLIC_URL,
    trustProxy: values.TRUST_PROXY,
    inContainer: values.IN_CONTAINER === 'on',
    databaseUrl: values.DATABASE_URL,
    redisUrl: values.REDIS_URL,
    clusterHost: values.CLUSTER_HOST,
    logLevel: values.LOG_LEVEL,
    metrics: values.METRICS_PORT === undefined ? undefined : { port: values.METRICS_PORT, host: values.METRICS_HOST },
    messageBytes: values.MAX_MESSAGE_KB * KILOBYTE,
    bodyBytes: values.MAX_BODY_KB * KILOBYTE,
    tableLimits: {
      messagesPerSecond: rate(values.MAX_MESSAGES_PER_SECOND),
      peoplePerTable: values.MAX_PEOPLE_PER_TABLE,
      tablesPerProcess: values.MAX_TABLES_PER_PROCESS,
      longestName: values.MAX_NAME_LENGTH,
      longestChatLine: values.MAX_CHAT_LENGTH,
      pushServices: [...PUSH_SERVICES, ...values.PUSH_SERVICES],
    },
    addressLimits: {
      requestsPerMinute: rate(values.MAX_REQUESTS_PER_MINUTE),
      tablesPerHour: rate(values.MAX_TABLES_PER_HOUR),
      wrongCodesPerHour: rate(values.MAX_WRONG_CODES_PER_HOUR),
    },
    retention: { tableDays: values.KEEP_TABLES_DAYS, unplayedTableDays: values.KEEP_UNPLAYED_TABLES_DAYS },
  };
}
