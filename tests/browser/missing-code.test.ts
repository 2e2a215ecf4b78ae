import type { Route } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { turnOf } from '../support/company';
import { startNetwork } from '../support/network';
import { describeWith } from '../support/programs';
import { button, drawnTable, openPrompt, sees } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable } from '../support/tables';

describeWith(['chromium'], 'when part of the client does not arrive', () => {
  const server = serverForTests();
  const browser = browserForTests();
  const bosTurn = () => prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'], until: turnOf(1) });

  test.each([
    ['the table’s page', /\/table-page-.*\.js$/, 'It will load by itself'],
    ['the game’s screen', /\/screen-.*\.js$/, 'It will load by itself'],
    ['the game’s styles', /\/screen-.*\.css$/, 'It will load by itself'],
    ['the renderer', /\/CanvasRenderer-.*\.js$/, 'Reconnecting'],
  ])('signal lost while fetching %s: the table comes whole, with no tap', async (_part, file, words) => {
    const network = await startNetwork(server);
    const { code, tokens } = await bosTurn();
    const page = await browser.open('about:blank', SCREENS.phone);
    const cutOnceStarted = async (route: Route) => {
      // A table's code is asked for with the page itself, before the app has the words to say anything.
      await page.locator('#app > *').first().waitFor();
      network.cut();
      await route.continue();
    };
    await page.route(file, cutOnceStarted, { times: 1 });
    await page.goto(seatLink(network, code, tokens[1]), { waitUntil: 'commit' });
    await sees(page, words);

    network.restore();
    await drawnTable(page);
    expect(await openPrompt(page)).toMatch(/:1:\d+$/);
  });

  test('a file that never comes is tried for three more times, and then left to the person', async () => {
    const page = await browser.open('about:blank');
    let tries = 0;
    await page.route(/\/credits-page-.*\.js$/, (route) => (++tries <= 4 ? route.abort() : route.continue()));
    await page.goto(`${server.url}credits`, { waitUntil: 'commit' });
    await page.waitForResponse((response) => tries === 4 && response.url().endsWith('/api/site'));
    await page.waitForTimeout(1000);
    expect(tries).toBe(4);

    await button(page, 'Reload').click();
    await sees(page, 'unofficial');
  });
});
