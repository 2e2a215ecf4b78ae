import { browserForTests, seatLink, SCREENS } from '../support/browser';
import { join, open, playToEnd, until } from '../support/clients';
import { turnOf } from '../support/company';
import { playByGuessing, SHORT_MATCHES } from '../support/guessing';
import { cutOff, hardCoded, LONGEST_LANGUAGE, MADE_UP, offerMadeUp, sayIn } from '../support/languages';
import { startNetwork } from '../support/network';
import { hurried } from '../support/playing';
import { describeWith, findFullChromium } from '../support/programs';
import { button, drawnTable, openPrompt } from '../support/screens';
import { serverForTests } from '../support/server';
import {
  cachedAddresses,
  LOOPBACK_ONLY,
  PHONE_WITH_WORKER,
  push,
  readyForOffline,
  shown,
} from '../support/service-worker';
import { prepareTable, storedDecisions } from '../support/tables';
import { TOURS } from '../support/tour';

const SLOW_MS = 300_000;
const NARROWEST = { ...SCREENS.phone, viewport: { width: 320, height: 568 } };
/** People, bots and devices. */
const NAMES = /^(Ann|Bo|Cy|Chrome|Linux)$/;

describeWith(['chromium'], 'languages', () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function openMadeUp(locale: string) {
    const page = await browser.open('about:blank', { ...SCREENS.phone, locale });
    await offerMadeUp(page);
    return page;
  }

  test.each(Object.keys(TOURS))(
    '%s: a long language finds no text that is hard-coded or cut off',
    async (part) => {
      const page = await openMadeUp(`${MADE_UP}-CY`);
      const faults: string[] = [];
      async function look(screen: string) {
        const found = [...(await hardCoded(page, NAMES)), ...(await cutOff(page))];
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      }
      await TOURS[part]({ server, page, say: sayIn(MADE_UP), look });
      expect(faults).toEqual([]);
    },
    SLOW_MS,
  );

  test('the language changes in mid-match, with the log and the cards, and is remembered', async () => {
    const { code, tokens } = await prepareTable(server, {
      game: 'skullywugs',
      players: ['Ann', 'Bo'],
      until: turnOf(1),
    });
    const page = await openMadeUp('xh-ZA');
    await page.goto(seatLink(server, code, tokens[0]));
    await drawnTable(page);
    const bo = await join(server, code, { token: tokens[1] });
    await bo.act(bo.prompt!.id, { type: 'swap' });
    await bo.act(bo.prompt!.id, bo.prompt!.actions[0]);
    await page.locator('main[data-prompt] .status-line.urgent').waitFor();
    const prompt = await openPrompt(page);
    await button(page, 'Log').click();
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
    expect(await hardCoded(page, NAMES)).toContain('Bo drew a card to swap.');

    let sockets = 0;
    page.on('websocket', () => sockets++);
    await button(page, 'Menu').click();
    await page.evaluate('painted.clear()');
    await page.getByLabel('Language').selectOption(MADE_UP);
    await until(() => page.evaluate('[...painted].some((text) => text.includes("ñ"))'));
    expect(await hardCoded(page, NAMES)).toEqual([]);
    await page.locator('.log-line').getByText(sayIn(MADE_UP)('skullywugs/text', 'log.drewUnseen')).waitFor();
    expect([await openPrompt(page), sockets]).toEqual([prompt, 0]);

    await page.goto(server.url);
    await page.locator(`html[lang=${MADE_UP}] .home`).waitFor();
  });

  test('English stands in for a language that does not arrive, and choosing that one says so', async () => {
    const page = await openMadeUp(MADE_UP);
    await page.route(`**/${MADE_UP}/site.json`, (route) => route.abort());
    await page.goto(server.url);
    await page.getByLabel('Language').selectOption(MADE_UP);
    await page.getByText('That language did not arrive').waitFor();
    expect(await page.getByLabel('Language').inputValue()).toBe('en');
  });

  test('a browser that is too old is told so in its own language', async () => {
    const page = await openMadeUp(`${MADE_UP}-CY`);
    await page.addInitScript('delete AbortSignal.timeout');
    await page.goto(server.url);
    await page.locator(`html[lang=${MADE_UP}]`).getByText(sayIn(MADE_UP)('browser', 'tooOld')).waitFor();
  });

  test.each(SHORT_MATCHES)(
    `$game: a whole match is played in ${LONGEST_LANGUAGE} at 320 px`,
    async ({ game, options }) => {
      const host = await open(server, { game, options });
      const page = await browser.open(`${server.url}t/${host.code}`, { ...NARROWEST, locale: LONGEST_LANGUAGE });
      await page.getByRole('textbox').fill('Bo');
      await button(page, sayIn(LONGEST_LANGUAGE)('pages/table', 'door.sit')).click();
      await page.locator(`html[lang=${LONGEST_LANGUAGE}] .lobby`).waitFor();
      await hurried(Promise.resolve(page));
      await host.start();
      const matchId = host.table.match!.id;

      const faults = new Set<string>();
      const look = async () => (await cutOff(page)).forEach((fault) => faults.add(fault));
      await Promise.all([playToEnd(host), playByGuessing(page, look)]);
      await look();
      expect([...faults]).toEqual([]);
      const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
      expect(new Set(fetched.join().match(/(?<=\/words-\w+\/)[\w-]+/g))).toEqual(new Set([LONGEST_LANGUAGE]));
      expect(await storedDecisions(server, matchId)).toContainEqual(expect.objectContaining({ seat: 1, by: 'player' }));
    },
    SLOW_MS,
  );
});

describeWith(['fullChromium'], 'the service worker', () => {
  const server = serverForTests();
  const browser = browserForTests(['--disable-gpu', LOOPBACK_ONLY], findFullChromium());

  // It needs a real translation, since a test cannot route what the worker fetches.
  test('the chosen language is the one of notifications, and the one that is kept for no signal', async () => {
    const say = sayIn(LONGEST_LANGUAGE);
    const network = await startNetwork(server);
    const page = await browser.open(network.url, { ...PHONE_WITH_WORKER, permissions: ['notifications'] });
    await readyForOffline(page);
    await page.getByLabel('Language').selectOption(LONGEST_LANGUAGE);
    const hasKept = async (code: string) =>
      (await cachedAddresses(page)).some((url) => url.endsWith(`/${code}/site.json`));
    await until(async () => (await hasKept(LONGEST_LANGUAGE)) && !(await hasKept('en')));

    await until(async () => {
      await push(page, { kind: 'move', code: 'CCCCCC', title: 'Crew', game: 'skull-king', endsAt: null });
      return say('worker', 'move').test((await shown(page)).join().replace('Crew: ', ''));
    });

    const invite = await (await page.context().request.get(`${network.url}t/CCCCCC`)).text();
    expect(invite).toContain(`/${LONGEST_LANGUAGE}/table.json`);

    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    network.cut();
    await page.goto(`${network.url}rules/skullywugs`);
    await page.getByText(say('skullywugs/rules', 'aim.text')).waitFor();
  });
});
