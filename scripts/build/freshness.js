import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../checkout.js';

const COMMON_SOURCES = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'scripts/build'];
const NOT_BUILT = /^(node_modules|testing|\..*|.*\.test\.ts)$/;

/** A hash of all that goes into a part. It goes by contents, since a checkout or a copy changes every file's time. */
export function fingerprintOf(sources, flags) {
  const hash = createHash('sha256').update(JSON.stringify(flags));
  for (const file of [...COMMON_SOURCES, ...sources].flatMap(filesAt)) {
    hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

export function isFresh(folder, part, fingerprint) {
  const stamp = stampOf(folder, part);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint;
}

export function markBuilt(folder, part, fingerprint) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(stampOf(folder, part), fingerprint);
}

function stampOf(folder, part) {
  return join(folder, `${part}.stamp`);
}

function filesAt(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found) return [];
  if (!found.isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_BUILT.test(name));
  return names.sort().flatMap((name) => filesAt(`${path}/${name}`));
}
