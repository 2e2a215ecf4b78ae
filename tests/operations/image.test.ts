import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join as joinPath } from 'node:path';
import { join, open, playToEnd } from '../support/clients';
import { mustRun, run, scratchFolders } from '../support/command';
import { freePort, isRoot, startDaemon } from '../support/daemon';
import { performDockerfile, type Stage } from '../support/dockerfile';
import { ask } from '../support/http';
import { installerEnvironment } from '../support/installing';

const BUILD_MS = 600_000;
/** Not the image's own user, and unknown to the system, as where a platform chooses. */
const ARBITRARY_USER = isRoot ? { uid: 54_321, gid: 54_321 } : {};

let image: Stage;
afterAll(() => image && mustRun(['chmod', '-R', 'u+w', image.root]));
const newFolder = scratchFolders();

beforeAll(async () => {
  image = await performDockerfile(newFolder, installerEnvironment());
  await mustRun(['chmod', '755', image.root]);
  await mustRun(['chmod', '-R', 'a-w', joinPath(image.root, 'app'), joinPath(image.root, 'usr')]);
}, BUILD_MS);

test('the image holds the built program and no tools, and does not run as root', () => {
  const app = joinPath(image.root, image.workdir);
  expect(readdirSync(app).sort()).toEqual(['LICENSE', 'dist', 'node_modules', 'package.json']);
  expect(
    ['vite', 'jest', 'pixi.js', 'colyseus'].filter((name) => existsSync(joinPath(app, 'node_modules', name))),
  ).toEqual([]);
  expect(image.described).toMatchObject({ USER: '1000:1000', VOLUME: '/data', EXPOSE: '2567' });
});

test('as any user who can write only to the volume, it serves a whole match, is healthy, and stops cleanly', async () => {
  const PORT = String(await freePort());
  const PATH = [joinPath(image.root, 'usr/local/bin'), dirname(process.execPath)].join(delimiter);
  const nowhere = joinPath(image.root, 'app/nowhere');
  const env = { ...image.env, PATH, PORT, HOST: '127.0.0.1', HOME: nowhere, TMPDIR: nowhere };
  const container = { ...ARBITRARY_USER, env, cwd: joinPath(image.root, image.workdir) };
  const checkHealth = async () =>
    (await run(JSON.parse(image.described.HEALTHCHECK.split('CMD')[1]), container)).status;
  const site = { url: `http://127.0.0.1:${PORT}/` };

  expect((await run([process.execPath, '-e', 'fs.writeFileSync("graffiti", "")'], container)).stderr).toContain(
    'EACCES',
  );
  expect(await checkHealth()).toBe(1);
  const server = await startDaemon(JSON.parse(image.described.CMD), (output) => output.includes('is ready'), container);
  try {
    expect(await checkHealth()).toBe(0);
    expect((await ask(site, '')).text).toContain('<title>Three Skulls</title>');
    const host = await open(site, { game: 'skullywugs' });
    const guest = await join(site, host.code, { name: 'Bo' });
    await host.addBot('hard');
    await host.start();
    await playToEnd(host, guest);
    expect(guest.result!.winners).not.toEqual([]);
    await mustRun(['three-skulls', 'backup', joinPath(image.env.DATA_DIR, 'backup.sqlite')], container);
  } finally {
    expect(await server.stop('SIGTERM')).toBe(0);
  }
  expect(readdirSync(image.env.DATA_DIR).sort()).toEqual(['backup.sqlite', 'three-skulls.sqlite']);
  expect(server.output()).not.toMatch(/"level":"error"|worker/);
});
