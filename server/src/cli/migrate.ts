import { Command } from 'commander';
import { readSettings } from '../settings';
import { openStore } from '../store/open-store';

export function migrateCommand(): Command {
  return new Command('migrate')
    .description('create the store or bring it up to date, as serving does, and then exit')
    .action(async () => {
      const store = await openStore(readSettings(process.env));
      await store.close();
      console.log('The store is up to date.');
    });
}
