import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/checkout.js';

const BENCH = join(ROOT, 'bench');
/** Standard output is left to the figures. */
const QUIETLY = { stdio: ['ignore', process.stderr, 'inherit'] };

if (!process.env.THREE_SKULLS_BUILD)
  execSync('node scripts/build.js --if-stale --only server --only web', { ...QUIETLY, cwd: ROOT });
if (!existsSync(join(BENCH, 'node_modules/.package-lock.json')))
  execSync('npm ci --ignore-scripts', { ...QUIETLY, cwd: BENCH });

// Loaded only now that the dependencies are sure to be there.
const { build } = await import('esbuild');
const { bundleOptions } = await import('../scripts/build/server.js');
await build(
  bundleOptions(join(BENCH, 'dist'), {
    main: 'bench/src/main.ts',
    probe: 'bench/src/probe.ts',
    'relay-server': 'bench/src/relay/server.ts',
    'boardgameio-server': 'bench/src/boardgameio/server.ts',
  }),
);
await import('./dist/main.js');
