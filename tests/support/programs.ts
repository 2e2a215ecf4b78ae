import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hasReleaseCommit, RELEASE_COMMIT } from './release';
import { isRoot } from './daemon';

/** Node 24 with npm 12, whichever Node runs the tests. */
export const NODE_24 = process.env.NODE_24 ?? '/opt/node24';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const PROGRAMS = {
  chromium: { install: 'Chromium (apt install chromium-headless-shell)', find: findChromium },
  fullChromium: { install: 'the whole of Chromium (apt install chromium)', find: findFullChromium },
  firefox: { install: 'Firefox (apt install firefox-esr)', find: findFirefox },
  webkit: { install: 'WebKitGTK (apt install webkit2gtk-driver)', find: () => findProgram('WebKitWebDriver') },
  xvfb: { install: 'Xvfb (apt install xvfb)', find: () => findProgram('Xvfb') },
  redis: { install: 'Redis (apt install redis-server)', find: () => findProgram('redis-server') },
  postgres: { install: 'PostgreSQL (apt install postgresql)', find: () => findProgram('initdb') },
  pgbouncer: { install: 'PgBouncer (apt install pgbouncer)', find: () => findProgram('pgbouncer') },
  nginx: { install: 'nginx (apt install nginx)', find: () => findProgram('nginx') },
  openssl: { install: 'OpenSSL (apt install openssl)', find: () => findProgram('openssl') },
  git: { install: 'Git (apt install git)', find: () => findProgram('git') },
  release: { install: `the history back to commit ${RELEASE_COMMIT} (git fetch --unshallow)`, find: hasReleaseCommit },
  prlimit: { install: 'prlimit, which only Linux has (apt install util-linux)', find: () => findProgram('prlimit') },
  mount: { install: 'mount (apt install mount), as root', find: () => isRoot && findProgram('mount') },
  script: {
    install: "Linux's script (apt install bsdutils)",
    find: () => process.platform === 'linux' && findProgram('script'),
  },
  caddy: { install: 'Caddy (apt install caddy)', find: () => findProgram('caddy') },
  buildah: { install: 'Buildah (apt install buildah), as root', find: () => isRoot && findProgram('buildah') },
  debootstrap: { install: 'debootstrap (apt install debootstrap)', find: () => findProgram('debootstrap') },
  node24: {
    install: `Node 24 with npm 12 in ${NODE_24} (.ci/install-system-packages)`,
    find: () => existsSync(join(NODE_24, 'bin/npm')),
  },
  compose: { install: 'Docker Compose 2 (or docker-compose from conda-forge)', find: composeCommand },
};

export function findProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
  ];
  return folders.map((folder) => join(folder, name)).find((file) => existsSync(file));
}

/** The headless shell is the same engine without the browser's own window, and opens a page for half the work. */
export function findChromium(): string | undefined {
  return findProgram('chromium-headless-shell') ?? findFullChromium();
}

/** Unlike the headless shell, it can show a notification. */
export function findFullChromium(): string | undefined {
  return ['chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean);
}

export function findFirefox(): string | undefined {
  return ['firefox-esr', 'firefox'].map(findProgram).find(Boolean);
}

export function composeCommand(): string[] | undefined {
  return [['docker-compose'], ['docker', 'compose']].find(([program, ...words]) => {
    const { status, stdout } = spawnSync(program, [...words, 'version', '--short'], { encoding: 'utf8' });
    return status === 0 && !stdout.startsWith('1.');
  });
}

/** Tests that need programs besides Node. Without one they are skipped, saying what to install; in CI they fail. */
export function describeWith(needs: (keyof typeof PROGRAMS)[], title: string, body: () => void) {
  const missing = needs.filter((name) => !PROGRAMS[name].find()).map((name) => PROGRAMS[name].install);
  if (missing.length === 0) return describe(title, body);
  const advice = `To run "${title}", install ${missing.join(' and ')}.`;
  if (process.env.CI === 'true') {
    return test(title, () => {
      throw new Error(advice);
    });
  }
  process.stderr.write(`Skipped. ${advice}\n`);
  describe.skip(title, body);
}
