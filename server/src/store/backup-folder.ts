import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from './backup';

export interface BackupPlace {
  readonly dataFolder: string;
  /** `keep` is how many of each kind; 0 makes none. */
  readonly backups: { readonly folder: string; readonly keep: number };
}

export type BackupKind = 'daily' | 'before-upgrade';

const TIME = String.raw`\d{4}-\d\d-\d\dT\d{6}Z`;

/** The time in UTC, in a form that sorts and that every system takes in a file's name. */
export function timeForName(): string {
  return new Date().toISOString().replace(/:|\.\d+/g, '');
}

/** Oldest first. Files that someone else has put in the folder are not among them. */
export function keptBackups({ backups }: BackupPlace, kind: BackupKind): string[] {
  return filesIn(backups.folder, new RegExp(`^${kind}-${TIME}\\.sqlite$`));
}

/** Adds a backup to the folder, and gives its file. Older ones go only once the new one has been checked. */
export async function keepBackup(place: BackupPlace, kind: BackupKind): Promise<string> {
  const { folder, keep } = place.backups;
  mkdirSync(folder, { recursive: true });
  for (const unfinished of filesIn(folder, new RegExp(`^${kind}-${TIME}.*\\.partial`))) rmSync(unfinished);
  const file = join(folder, `${kind}-${timeForName()}.sqlite`);
  await backUp(place.dataFolder, file);
  const others = keptBackups(place, kind).filter((other) => other !== file);
  for (const old of others.reverse().slice(keep - 1)) rmSync(old);
  return file;
}

function filesIn(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) => (pattern.test(name) ? join(folder, name) : [])).sort();
}
