import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { mustRun, run } from './command';
import { findProgram, NODE_24 } from './programs';

/** Outside the checkout, so that the base outlives a test run. Delete it to fetch or make the base again. */
const STORAGE = '/var/tmp/three-skulls-images';
const PULL_MS = 120_000;

/** With chroot isolation, buildah needs no container runtime, and a container shares this machine's network. */
export const BUILDAH = [
  ...['env', 'BUILDAH_ISOLATION=chroot', 'buildah'],
  ...['--root', join(STORAGE, 'root'), '--runroot', join(STORAGE, 'run')],
];

export const buildah = async (...words: string[]) => (await mustRun([...BUILDAH, ...words])).trim();

/** Puts the Dockerfile's base in the storage: the real one if its registry answers, or else a stand-in. */
export async function provideBase() {
  const name = /^FROM (\S+)/m.exec(readFileSync('Dockerfile', 'utf8'))![1];
  mkdirSync(STORAGE, { recursive: true });
  const { status } = await run([...BUILDAH, 'pull', '--quiet', '--policy', 'missing', name], { timeout: PULL_MS });
  if (status !== 0) await makeStandIn(name);
  const author = await buildah('inspect', '--type', 'image', '--format', '{{.Docker.Author}}', name);
  process.stderr.write(`The image is built on ${author === 'stand-in' ? 'a stand-in for' : 'the real'} ${name}.\n`);
}

/** As the real one is: the least of Debian 12, with Node 24 in /usr/local and a user 1000. */
async function makeStandIn(name: string) {
  const root = mkdtempSync(join(STORAGE, 'debian-'));
  const container = await buildah('from', 'scratch');
  try {
    await mustRun([findProgram('debootstrap')!, '--variant=minbase', 'bookworm', root]);
    await mustRun([findProgram('chroot')!, root, 'useradd', '--uid', '1000', '--create-home', 'node']);
    rmSync(join(root, 'var/cache/apt'), { recursive: true });
    for (const folder of ['bin', 'lib']) {
      cpSync(join(NODE_24, folder), join(root, 'usr/local', folder), { recursive: true, verbatimSymlinks: true });
    }
    await buildah('copy', container, root, '/');
    const path = 'PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';
    await buildah('config', '--author', 'stand-in', '--env', path, container);
    await buildah('commit', '--format', 'docker', container, name);
  } finally {
    await buildah('rm', container);
    rmSync(root, { recursive: true, force: true });
  }
}

export const buildCommand = (tag: string, context: string, flags: string[] = []) => [
  ...BUILDAH,
  ...['build', '--format', 'docker', '--pull-never', '--tag', tag, ...flags, context],
];

/** Flags that let npm in a build trust the same certificates as npm here. Their files are kept in `folder`. */
export function certificateFlags(folder: string) {
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  if (!extra) return [];
  writeFileSync(join(folder, 'ca.pem'), [...rootCertificates, readFileSync(extra, 'utf8')].join('\n'));
  writeFileSync(join(folder, '.npmrc'), 'cafile=/root/ca.pem\n');
  return ['ca.pem', '.npmrc'].flatMap((file) => ['--volume', `${join(folder, file)}:/root/${file}:ro`]);
}
