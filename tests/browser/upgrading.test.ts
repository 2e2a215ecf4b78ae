import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join as joinPath, resolve } from 'node:path';
import { PROTOCOL_VERSION } from '@three-skulls/shared/protocol/version';
import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, playToEnd, until } from '../support/clients';
import { GAMES, turnOf } from '../support/company';
import { ask } from '../support/http';
import { describeWith } from '../support/programs';
import { buildRelease } from '../support/release';
import { button, drawnTable, openPrompt, sees, usabilityFaults } from '../support/screens';
import { BUILD, startServer, type TestServer } from '../support/server';
import { prepareTable } from '../support/tables';

const WEB = joinPath(BUILD, 'web');
const BUILD_TIMEOUT_MS = 180_000;

let install: string;
let server: TestServer;

// A copy of the build, whose web client the tests can replace.
beforeAll(async () => {
  mkdirSync('.cache', { recursive: true });
  install = mkdtempSync(resolve('.cache/upgrading-'));
  cpSync(BUILD, install, { recursive: true });
  server = await startServer({}, [joinPath(install, 'cli.js')]);
});
afterAll(async () => {
  await server?.stop();
  rmSync(install, { recursive: true, force: true });
});

function serveWeb(folder: string) {
  rmSync(joinPath(install, 'web'), { recursive: true });
  cpSync(folder, joinPath(install, 'web'), { recursive: true });
}

/** Restarts with another build of the same protocol. Any change to the client's code changes its index.html. */
async function upgrade() {
  await server.halt();
  serveWeb(WEB);
  appendFileSync(joinPath(install, 'web/index.html'), `<!-- ${performance.now()} -->`);
  await server.restart();
}

const bosTurn = () => prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'], until: turnOf(1) });
const buildOf = (page: Page) => page.locator('meta[name=build]').getAttribute('content');

async function seatedPage(browser: ReturnType<typeof browserForTests>) {
  const { code, tokens } = await bosTurn();
  const page = await browser.open(seatLink(server, code, tokens[1]), SCREENS.phone);
  await drawnTable(page);
  return { page, code, token: tokens[1], prompt: await openPrompt(page) };
}

test('a script that is newer than the server is told so, and takes no seat', async () => {
  const { code } = (await ask(server, 'api/tables', { body: { name: 'Ann', game: 'skull-king' } })).json;
  const { json } = await ask(server, `api/tables/${code}/join`, {
    body: { name: 'Bo', protocol: PROTOCOL_VERSION + 1 },
  });

  expect(json).toEqual({ code: 'wrong-version', message: expect.stringContaining('newer than the server') });
  expect((await ask(server, `api/tables/${code}`)).json.players).toEqual(['Ann']);
});

describeWith(['chromium'], 'a tab that is left open', () => {
  const browser = browserForTests();

  test('stays as it is across a restart, and reloads into its seat across an upgrade, even with no storage', async () => {
    const { page, code, prompt } = await seatedPage(browser);
    const build = await buildOf(page);
    await page.evaluate('window.isFirstLoad = true; localStorage.clear()');

    await Promise.all([page.waitForEvent('websocket'), server.restart()]);
    await page.getByText('Reconnecting').first().waitFor({ state: 'detached' });
    expect(await page.evaluate('window.isFirstLoad')).toBe(true);

    await Promise.all([page.waitForEvent('load'), upgrade()]);
    expect(await openPrompt(page)).toBe(prompt);
    expect(await buildOf(page)).not.toBe(build);
    expect(page.url()).toBe(`${server.url}t/${code}`);
  });

  test('reloads when it takes its seat back after an upgrade', async () => {
    const { page, code, token, prompt } = await seatedPage(browser);
    await (await join(server, code, { token })).close();
    await button(page, 'Play here instead').waitFor();
    await upgrade();

    await Promise.all([page.waitForEvent('load'), button(page, 'Play here instead').click()]);
    expect(await openPrompt(page)).toBe(prompt);
  });

  test('gives up after three reloads if a cache keeps serving the old page, and does not play on', async () => {
    const { page, prompt } = await seatedPage(browser);
    const body = await (await fetch(page.url())).text();
    let reloads = 0;
    await page.route(page.url(), (route) =>
      ++reloads <= 3 ? route.fulfill({ body, contentType: 'text/html' }) : route.continue(),
    );

    const lastRefusal = page.waitForResponse((response) => reloads === 3 && response.url().endsWith('/join'));
    await Promise.all([lastRefusal, upgrade()]);
    await sees(page, 'Three Skulls has been updated');
    expect(await usabilityFaults(page)).toEqual([]);
    expect(reloads).toBe(3);

    await button(page, 'Reload').click();
    expect(await openPrompt(page)).toBe(prompt);
  });
});

describeWith(['release'], "a script with the first release's client", () => {
  let released: typeof import('../../client/src/connection');
  beforeAll(async () => void (released = await import(joinPath(buildRelease(), 'client.js'))), BUILD_TIMEOUT_MS);

  test.each(GAMES)('plays %s to its end against a current client, across an upgrade', async (game) => {
    const host = await released.openTable(server.url, { name: 'Ann', game, pace: 'instant' });
    try {
      const guest = await join(server, host.code, { name: 'Bo' });
      while (host.table.people.length < host.table.plan.seats.min) await host.addBot('easy');
      await host.start();
      await host.say('Ahoy');
      if (game === GAMES[0]) await upgrade();
      await playToEnd(host, guest);

      await until(() => guest.result);
      expect(host.result).toEqual(guest.result);
      expect(host.view!.shared).toEqual(guest.view!.shared);
      expect(JSON.parse(await host.exportMatch()).decisions).toHaveLength(host.step);
    } finally {
      await host.close();
    }
  });
});

describeWith(['chromium', 'release'], 'a page of the first release', () => {
  const browser = browserForTests();
  beforeAll(() => serveWeb(joinPath(buildRelease(), 'web')), BUILD_TIMEOUT_MS);

  test('is stopped with a message, keeps its token, and is seated by a reload', async () => {
    const { code, tokens } = await bosTurn();
    const page = await browser.open('about:blank', SCREENS.phone);
    // The release's own server would let it in. This one does so only for a join that names its version.
    await page.route('**/join', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), protocol: 1 } }),
    );
    await page.goto(seatLink(server, code, tokens[1]));
    const prompt = await openPrompt(page);
    await drawnTable(page);
    await page.unrouteAll();

    await upgrade();
    await button(page, 'Play here instead').click();
    await sees(page, 'Three Skulls has been updated. Reload this page');
    expect(await page.locator('main[data-prompt]').count()).toBe(0);

    await page.reload();
    expect(page.url()).not.toContain('token');
    expect(await openPrompt(page)).toBe(prompt);
  });
});
