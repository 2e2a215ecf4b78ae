import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fingerprintOf, isFresh, markBuilt } from './build/freshness.js';
import { installIfStale, ROOT } from './checkout.js';

const USAGE = `Usage: node scripts/build.js [--out FOLDER] [--only server|web|types]... [--quick] [--if-stale]

  --out       where to build (dist); keep it inside the checkout, where the dependencies are
  --only      build just this part
  --quick     leave out the types, and the compressed copies of the web files
  --if-stale  install what is missing, and skip the parts whose sources have not changed`;

/** Each part's builder is loaded only if it is needed, which is also after any install. */
const PARTS = {
  server: { sources: ['shared', 'server', 'client/src'], load: () => import('./build/server.js') },
  web: { sources: ['shared', 'client'], load: () => import('./build/web.js') },
  types: { sources: ['shared', 'client/src/connection'], load: () => import('./build/types.js') },
};

function readFlags() {
  try {
    const { values } = parseArgs({
      options: {
        out: { type: 'string' },
        only: { type: 'string', multiple: true },
        quick: { type: 'boolean', default: false },
        'if-stale': { type: 'boolean', default: false },
      },
    });
    const unknown = values.only?.find((part) => !Object.hasOwn(PARTS, part));
    if (unknown !== undefined) throw new Error(`There is no part called "${unknown}".`);
    return values;
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { out, only, quick, 'if-stale': ifStale } = readFlags();
const folder = out ? resolve(out) : resolve(ROOT, 'dist');
if (ifStale) installIfStale();

for (const part of only ?? Object.keys(PARTS).filter((name) => !quick || name !== 'types')) {
  const fingerprint = fingerprintOf(PARTS[part].sources, { quick });
  if (ifStale && isFresh(folder, part, fingerprint)) continue;
  const started = Date.now();
  markBuilt(folder, part, 'unfinished');
  const { build } = await PARTS[part].load();
  await build(folder, { quick });
  markBuilt(folder, part, fingerprint);
  // Standard output is left to the command that follows, such as `npm pack --json`.
  console.error(`Built ${part} in ${((Date.now() - started) / 1000).toFixed(1)} s`);
}
