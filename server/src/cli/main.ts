#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { SetupError } from '../setup-error';
import { backupCommand } from './backup';
import { checkPackCommand } from './check-pack';
import { copyStoreCommand } from './copy-store';
import { migrateCommand } from './migrate';
import { restoreCommand } from './restore';
import { reviewCommand } from './review';
import { serveCommand } from './serve';
import { simulateCommand } from './simulate';
import { tablesCommand } from './tables';
import { verifyCommand } from './verify';

const program = new Command('three-skulls').description(manifest.description).version(manifest.version);

program.addCommand(serveCommand());
program.addCommand(simulateCommand());
program.addCommand(verifyCommand());
program.addCommand(reviewCommand());
program.addCommand(checkPackCommand());
program.addCommand(tablesCommand());
program.addCommand(backupCommand());
program.addCommand(restoreCommand());
program.addCommand(copyStoreCommand());
program.addCommand(migrateCommand());

try {
  // As commander's default command, `serve` would take a mistyped command for an argument of its own.
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ['serve'], { from: 'user' });
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
