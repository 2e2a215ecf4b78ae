import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build as bundle } from 'vite';
import { ROOT } from '../checkout.js';

/** Fonts and pictures are compressed already, and index.html is fitted to each request. */
const COMPRESSIBLE = /\.(js|css|svg|json|webmanifest|txt)$/;

export async function build(folder, { quick }) {
  const outDir = join(folder, 'web');
  // Under jest, or a host's own NODE_ENV, Vite would make a development build.
  process.env.NODE_ENV = 'production';
  await bundle({
    root: join(ROOT, 'client'),
    // Relative addresses let one build be served under any path.
    base: './',
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true, reportCompressedSize: false },
  });
  await buildServiceWorker(outDir);
  if (quick) return;
  const files = await readdir(outDir, { recursive: true });
  await Promise.all(files.filter((file) => COMPRESSIBLE.test(file)).map((file) => compress(join(outDir, file))));
}

/** One plain script, as Firefox takes no module for a worker. It lies at the top, so that it serves the whole site. */
function buildServiceWorker(outDir) {
  const lib = { entry: 'src/worker/main.ts', formats: ['iife'], name: 'worker', fileName: () => 'service-worker.js' };
  return bundle({
    root: join(ROOT, 'client'),
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { lib, outDir, emptyOutDir: false, reportCompressedSize: false },
  });
}

async function compress(file) {
  const contents = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(contents));
  await writeFile(`${file}.gz`, await promisify(gzip)(contents, { level: 9 }));
}
