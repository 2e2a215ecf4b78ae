import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build as bundle } from 'esbuild';
import { ROOT } from '../checkout.js';

export const SERVER_ENTRIES = {
  cli: 'server/src/cli/main.ts',
  'bot-worker': 'server/src/bots/worker.ts',
  'pack-worker': 'server/src/packs/worker.ts',
  'backup-job': 'server/src/store/backup-job.ts',
};
export const LIBRARY_ENTRIES = { client: 'client/src/connection/index.ts', rules: 'shared/src/index.ts' };
const REPORT_ENTRY = { 'review-report': 'client/src/pages/replay/review/report.ts' };

/** Our own workspaces go into the bundles. Every other package stays a dependency, listed in the root package.json. */
const externalPackages = {
  name: 'external-packages',
  setup(builder) {
    builder.onResolve({ filter: /^[@\w]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@three-skulls/') ? undefined : { external: true },
    );
  },
};

export function bundleOptions(folder, entryPoints) {
  return {
    absWorkingDir: ROOT,
    entryPoints,
    outdir: folder,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    loader: { '.yaml': 'text' },
    plugins: [externalPackages],
    logLevel: 'warning',
  };
}

export async function build(folder) {
  await bundle(bundleOptions(folder, { ...SERVER_ENTRIES, ...LIBRARY_ENTRIES }));
  // It takes its packages with it, since the client's are not installed beside the server.
  await bundle({ ...bundleOptions(folder, REPORT_ENTRY), plugins: [], platform: 'browser', minify: true });
  await chmod(join(folder, 'cli.js'), 0o755);
}
