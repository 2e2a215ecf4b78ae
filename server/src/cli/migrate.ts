import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { createLog } from '../log';
import { readSettings } from '../settings';
import { sqliteFile } from '../store/sqlite';
import { takeStore, visitStore } from '../store/take-store';

export function migrateCommand(): Command {
  return new Command('migrate')
    .description('create the store or bring it up to date, as serving does, and then exit')
    .action(async () => {
      const settings = readSettings(process.env);
      const open = !settings.databaseUrl && existsSync(sqliteFile(settings.dataFolder)) ? visitStore : takeStore;
      const store = await open(settings, createLog(settings.logLevel));
      await store.close();
      console.log('The store is up to date.');
    });
}
