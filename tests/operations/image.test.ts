import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { join, open, playToEnd, until } from '../support/clients';
import { mustRun, run, scratchFolders } from '../support/command';
import { freePort, startDaemon } from '../support/daemon';
import { ask } from '../support/http';
import { BUILDAH, buildah, buildCommand, certificateFlags, provideBase } from '../support/image';
import { describeWith } from '../support/programs';

const BUILD_MS = 900_000;
const IMAGE = `localhost/three-skulls:${randomUUID()}`;
const newFolder = scratchFolders();
const outside = newFolder();

describeWith(['buildah', 'debootstrap', 'node24'], 'the image, built from the Dockerfile,', () => {
  let config: { Cmd: string[]; Healthcheck: { Test: string[] } };
  let container: string;
  let port: number;

  beforeAll(async () => {
    await provideBase();
    await mustRun(buildCommand(IMAGE, '.', certificateFlags(newFolder())));
    ({ config } = JSON.parse(await buildah('inspect', '--type', 'image', IMAGE)).Docker);
  }, BUILD_MS);
  beforeEach(async () => {
    container = await buildah('from', '--pull-never', IMAGE);
    port = await freePort();
  });
  afterEach(() => run([...BUILDAH, 'rm', container]));
  afterAll(() => run([...BUILDAH, 'rmi', IMAGE]));

  /** A command as the container runs it: as the image's user, in its environment, with its volume. */
  function inside(command: string[], flags: string[] = []) {
    const settings = ['--env', 'HOST=127.0.0.1', '--env', `PORT=${port}`];
    return [...BUILDAH, 'run', ...settings, ...flags, container, '--', ...command];
  }

  const shell = async (script: string) => (await mustRun(inside(['sh', '-c', script]))).trim().split('\n');
  const checkHealth = async () => (await run(inside(config.Healthcheck.Test.slice(1)))).status;

  /** Runs the hosting guide's Docker line for a command, in a folder outside the container. */
  function followManual(command: 'backup' | 'restore') {
    const line = new RegExp(`^docker compose (?:exec|run --rm) -T three-skulls (three-skulls ${command} .*)$`, 'm');
    const [, words] = line.exec(readFileSync('docs/hosting.md', 'utf8'))!;
    return mustRun(['sh', '-c', `"$@" ${words}`, 'sh', ...inside([])], { cwd: outside });
  }

  async function serving<Value>(use: (site: { url: string }) => Promise<Value>, flags: string[] = []) {
    // Buildah would kill the command outright. Docker sends it SIGTERM, and for that we need its process id.
    const command = inside(['sh', '-c', 'echo $$; exec "$@"', 'sh', ...config.Cmd], flags);
    const server = await startDaemon(command, (output) => output.includes('is ready'));
    try {
      return await use({ url: `http://127.0.0.1:${port}/` });
    } finally {
      const closed = once(server.child, 'close');
      process.kill(Number(/^\d+$/m.exec(server.output())![0]), 'SIGTERM');
      expect(await closed).toEqual([0, null]);
      expect(server.output()).toContain('"Stopped"');
      expect(server.output()).not.toMatch(/"level":"error"|worker/);
    }
  }

  test('holds the built program and no tools, and its user can change none of it', async () => {
    expect(config).toMatchObject({ User: '1000:1000', Volumes: { '/data': {} }, ExposedPorts: { '2567/tcp': {} } });
    expect(await shell('id -u; LC_ALL=C ls')).toEqual(['1000', 'LICENSE', 'dist', 'node_modules', 'package.json']);
    const packages = await shell('ls node_modules');
    expect(['vite', 'jest', 'pixi.js', 'colyseus'].filter((name) => packages.includes(name))).toEqual([]);
    expect(await shell('find /app /data -writable ! -type l')).toEqual(['/data']);
  });

  test('serves a whole match, is healthy, and has the match again after a restart and after a restore', async () => {
    expect(await checkHealth()).not.toBe(0);
    const played = await serving(async (site) => {
      expect(await checkHealth()).toBe(0);
      expect((await ask(site, '')).text).toContain('<title>Three Skulls</title>');
      expect((await ask(site, 'api/site')).json.askForAddress).toBe(true);
      const host = await open(site, { game: 'skullywugs' });
      const guest = await join(site, host.code, { name: 'Bo' });
      await host.addBot('hard');
      await host.start();
      await playToEnd(host, guest);
      await followManual('backup');
      const { code, token, result, view } = guest;
      await Promise.all([host.close(), guest.close()]);
      return { code, token, result, view };
    });
    expect(played.result!.winners).not.toEqual([]);
    expect(await shell('ls /data')).toEqual(['three-skulls.lock', 'three-skulls.sqlite']);

    async function findsMatch(site: { url: string }) {
      const guest = await join(site, played.code, { token: played.token });
      expect([guest.result, guest.view]).toEqual([played.result, played.view]);
      await guest.close();
    }
    await serving(
      async (site) => {
        await findsMatch(site);
        await expect(followManual('restore')).rejects.toThrow('server is already using /data');
        await until(async () => /^daily-.*\.sqlite$/.test((await shell('ls /backups'))[0]));
      },
      ['--env', 'BACKUP_DIR=/backups'],
    );
    expect((await shell('three-skulls restore /backups/daily-*'))[0]).toBe('Restored 1 table to /data.');

    // The volume is lost, and all that is left is a file that only root can read.
    await buildah('rm', container);
    container = await buildah('from', '--pull-never', IMAGE);
    chmodSync(joinPath(outside, 'backup.sqlite'), 0o600);
    await followManual('restore');
    await serving(findsMatch);
  }, 240_000);

  test('serves as a user that it does not know, as some platforms choose one', () =>
    serving(
      async (site) => void (await (await open(site, { game: 'skull-king' })).close()),
      ['--user', '54321:54321'],
    ));

  test('would not have been built with a driver that cannot open the store', async () => {
    const context = newFolder();
    const check = /^RUN .*three-skulls migrate.*$/m.exec(readFileSync('Dockerfile', 'utf8'))![0];
    const damage = 'RUN rm -r node_modules/@photostructure/sqlite/prebuilds';
    writeFileSync(joinPath(context, 'Dockerfile'), [`FROM ${IMAGE}`, 'USER 0', damage, check].join('\n'));

    const { status, stderr } = await run(buildCommand(`${IMAGE}-damaged`, context));
    expect(status).not.toBe(0);
    expect(stderr).toContain('The SQLite driver is missing');
  });
});
