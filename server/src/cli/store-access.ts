import { createLog } from '../log';
import { readSettings, type Settings } from '../settings';
import { SetupError } from '../setup-error';
import { explained, type Store } from '../store/open-store';
import { visitStore } from '../store/take-store';

const STANDARD_ERROR = 2;

/** Runs a command on the store that the settings name, whether or not a server is using it. */
export async function withStore(work: (store: Store, settings: Settings) => Promise<void>): Promise<void> {
  const settings = readSettings(process.env);
  const store = await visitStore(settings, createLog('info', STANDARD_ERROR));
  await explained(settings, () => work(store, settings)).finally(() => store.close());
}

/** The settings, for a command that is no use with PostgreSQL. `advice` says what to do there. */
export function sqliteSettings(advice: string): Settings {
  const settings = readSettings(process.env);
  if (settings.databaseUrl) throw new SetupError(`DATABASE_URL is set, so the store is PostgreSQL. ${advice}`);
  return settings;
}
