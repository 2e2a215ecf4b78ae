import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { open, until } from '../support/clients';
import { GAMES } from '../support/company';
import { ask } from '../support/http';
import { startNetwork } from '../support/network';
import { describeWith } from '../support/programs';
import { button, sees, usabilityFaults } from '../support/screens';
import { BUILD, startServer, type TestServer } from '../support/server';
import { cachedAddresses, PHONE_WITH_WORKER, readyForOffline } from '../support/service-worker';

const buildOf = (page: Page) => page.locator('meta[name=build]').getAttribute('content');

async function enterTotals(page: Page, annsTotal: string) {
  await page.getByLabel('Player 1', { exact: true }).fill('Ann');
  await page.getByLabel('Player 2', { exact: true }).fill('Bo');
  await button(page, 'Enter final totals only').tap();
  await page.getByRole('textbox', { name: 'Ann' }).fill(annsTotal);
  await page.getByRole('textbox', { name: 'Bo' }).fill('10');
  await button(page, 'Show the result').tap();
  await sees(page, 'Ann wins');
}

async function correctTotal(page: Page, annsTotal: string) {
  await button(page, 'Correct the totals').tap();
  await page.getByRole('textbox', { name: 'Ann' }).fill(annsTotal);
  await button(page, 'Show the result').tap();
  await sees(page, 'It will be sent by itself');
}

describeWith(['chromium'], 'with no signal', () => {
  const browser = browserForTests();
  let install: string;
  let server: TestServer;

  // A copy of the build, which a test can upgrade. It answers both at the top and under /games.
  beforeAll(async () => {
    mkdirSync('.cache', { recursive: true });
    install = mkdtempSync(resolve('.cache/offline-'));
    cpSync(BUILD, install, { recursive: true });
    server = await startServer({ PUBLIC_URL: 'http://127.0.0.1/games/' }, [join(install, 'cli.js')]);
  });
  afterAll(async () => {
    await server?.stop();
    rmSync(install, { recursive: true, force: true });
  });

  /** Any change to the client's code changes its index.html. */
  const upgrade = () => appendFileSync(join(install, 'web/index.html'), '<!-- another build -->');

  async function visit(address: (network: { url: string }) => string) {
    const network = await startNetwork(server);
    const page = await browser.open(address(network), PHONE_WITH_WORKER);
    await readyForOffline(page);
    // Otherwise the browser's own cache could supply a file that the worker lacks.
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    return { network, page };
  }

  test('one visit to the home page, under a sub-path, is enough for the rules and the pad; the API is not kept', async () => {
    const { network, page } = await visit(({ url }) => `${url}games/`);
    const site = page.url();
    const games = () => page.evaluate(() => fetch('api/games').then(({ status }) => status, String));
    expect(await games()).toBe(200);
    network.cut();
    const missing: string[] = [];
    page.on('requestfailed', (request) => request.url().includes('/assets/') && missing.push(request.url()));

    for (const game of GAMES) {
      const response = await page.goto(`${site}rules/${game}`);
      await page.locator('article').getByRole('heading').first().waitFor();
      expect(response!.headers()['content-security-policy']).toContain("default-src 'self'");
    }
    await page.goto(site);
    await page.getByRole('link', { name: /score pad/i }).tap();
    await enterTotals(page, '50');
    expect(missing).toEqual([]);
    expect(await games()).toContain('Failed to fetch');
    expect((await cachedAddresses(page)).filter((url) => url.includes('/api/'))).toEqual([]);
  });

  test('a server that is too slow counts as no signal, until its answer shows another build', async () => {
    const { network, page } = await visit(({ url }) => url);
    const old = await buildOf(page);
    upgrade();
    server.child.kill('SIGSTOP');
    try {
      await page.goto(`${network.url}pad/skull-king`, { waitUntil: 'commit' });
      await button(page, 'Enter final totals only').waitFor();
    } finally {
      server.child.kill('SIGCONT');
    }
    await page.locator(`meta[name=build]:not([content="${old}"])`).waitFor({ state: 'attached' });
    await button(page, 'Enter final totals only').waitFor();
  });

  test('after an upgrade the first load is of the new build, and the old one is never shown again', async () => {
    const { network, page } = await visit(({ url }) => `${url}pad/skull-king`);
    const old = await buildOf(page);
    await page.evaluate(async () => (await caches.open((await caches.keys())[0])).put('assets/old.js', new Response()));
    upgrade();

    // With no idle moment to fetch the new build, it is the load alone that must drop the old.
    await page.addInitScript(() => sessionStorage.idle || (window.requestIdleCallback = () => 0));
    await page.reload();
    const upgraded = await buildOf(page);
    expect(upgraded).not.toBe(old);
    const kept = () => page.evaluate(async () => (await caches.match(document.baseURI))?.text() ?? '');
    await until(async () => !(await kept()).includes(old!));

    await page.evaluate(() => (sessionStorage.idle = true));
    await page.reload();
    await readyForOffline(page);
    expect(await cachedAddresses(page)).not.toContain(`${network.url}assets/old.js`);
    network.cut();
    await page.reload();
    await button(page, 'Enter final totals only').waitFor();
    expect(await buildOf(page)).toBe(upgraded);
  });

  /** A table's pad, on which a game has been finished with no signal. It needs no service worker. */
  async function finishOffline() {
    const { code, token } = await open(server, { game: 'skull-king' });
    const network = await startNetwork(server);
    const page = await browser.open(seatLink(network, code, token), SCREENS.phone);
    await page
      .getByRole('link', { name: /score pad/i })
      .first()
      .tap();
    await button(page, 'Enter final totals only').waitFor();
    network.cut();
    await enterTotals(page, '50');
    await sees(page, 'It will be sent by itself');

    const posts: number[] = [];
    page.on('response', (response) => response.url().endsWith('/results') && posts.push(response.status()));
    const rows = async () => (await ask(server, `api/tables/${code}/history.csv`)).text.trim().split('\n').slice(1);
    return { network, page, posts, rows };
  }

  test('a result that could not be posted is posted, as corrected, when the signal returns', async () => {
    const { network, page, posts, rows } = await finishOffline();
    expect(await usabilityFaults(page)).toEqual([]);
    await correctTotal(page, '70');

    network.restore();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await sees(page, 'This result is in the table’s standings');
    expect(await rows()).toEqual([expect.stringMatching(/Ann.*,70/), expect.stringMatching(/Bo.*,10/)]);
    await page.reload();
    await sees(page, 'This result is in the table’s standings');
    expect(posts).toEqual([200]);
  });

  test('it outlives a new game and the page, and any later page posts it and says so; an undone one is not posted', async () => {
    const { network, page, posts, rows } = await finishOffline();
    await button(page, 'New game').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'New game' }).tap();
    await enterTotals(page, '90');
    await sees(page, 'It will be sent by itself');
    await correctTotal(page, '95');
    for (let change = 0; change < 3; change++) await button(page, 'Undo').tap();
    await sees(page, 'This result is not in the table’s standings');
    await page.goto('about:blank');

    network.restore();
    await page.goto(network.url);
    await sees(page, 'is now in the standings');
    await page.reload({ waitUntil: 'networkidle' });
    expect(await rows()).toEqual([expect.stringMatching(/Ann.*,50/), expect.stringMatching(/Bo.*,10/)]);
    expect(posts).toEqual([200]);
  });
});
