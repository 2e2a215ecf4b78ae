import { constants, setPriority } from 'node:os';
import { readSettings } from '../settings';
import { messageOf } from '../setup-error';
import { keepBackup } from './backup-folder';
import type { BackupOutcome } from './daily-backups';
import { faultKindOf } from './faults';

// A program of its own, which makes one daily backup. SQLite stops a process for as long as it copies and checks.

setPriority(constants.priority.PRIORITY_LOW);
const outcome: BackupOutcome = await keepBackup(readSettings(process.env), 'daily').then(
  (file) => ({ file }),
  (error: unknown) => ({
    reason: messageOf(error),
    isDamaged: error instanceof Error && faultKindOf(error.cause) === 'damaged',
  }),
);
console.log(JSON.stringify(outcome));
