import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { open, playToEnd, until } from '../support/clients';
import { launchFirefox } from '../support/firefox';
import { playByGuessing, SHORT_MATCHES } from '../support/guessing';
import { errorsOn, serverRecordingErrors } from '../support/page-errors';
import { click, shows, type PlainBrowser, type PlainPage } from '../support/plain-page';
import { hurried } from '../support/playing';
import { describeWith } from '../support/programs';
import { storedDecisions } from '../support/tables';
import { launchWebKit } from '../support/webkit';

const WHOLE_MATCH_MS = 600_000;
const QUESTIONS_PER_PICTURE = 10;

const BROWSERS = [
  { name: 'WebKit', needs: ['webkit', 'xvfb'], launch: launchWebKit },
  { name: 'Firefox', needs: ['firefox'], launch: launchFirefox },
] as const;

const server = serverRecordingErrors();

/** Causes one error of each kind, to show that silence means something. */
async function expectErrorsToBeHeard(page: PlainPage) {
  await page.evaluate(() => {
    console.error('logged');
    document.body.append(Object.assign(document.createElement('script'), { text: '"inline"' }));
    document.body.append(Object.assign(document.createElement('img'), { src: 'missing.png' }));
    setTimeout(() => JSON.parse('thrown'));
    void fetch('api/site').then((response) => response.formData());
  });
  await until(async () => (await errorsOn(page)).length === 5);
}

function testsIn(name: string, launch: () => Promise<PlainBrowser>) {
  let browser: PlainBrowser;
  beforeEach(async () => void (browser = await launch()));
  afterEach(() => browser?.close());

  /** With SCREENSHOTS set to a folder, pictures are left there to be compared by eye. */
  async function photograph(moment: string) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${moment}-${name}.png`), await browser.page.screenshot());
  }

  test.each(SHORT_MATCHES)(
    '$game: a guest joins by link and plays to the result, with no error in the console',
    async ({ game, options }) => {
      const { page } = browser;
      const host = await open(server, { game, options });
      await page.goto(`${server.url}t/${host.code}`);
      await click(page, 'form input');
      await page.keyboard.type('Bo');
      await click(page, 'form .primary');
      await until(() => shows(page, '.lobby'));
      expect(host.table.people.map((person) => person.name)).toEqual(['Ann', 'Bo']);

      await hurried(Promise.resolve(page));
      await host.start();
      const matchId = host.table.match!.id;
      let hasDrawn = false;
      async function look(questions: number) {
        // On a slow machine a short match could be over before its table was drawn.
        hasDrawn ||= (await shows(page, '.stage')) && (await until(() => shows(page, '.stage[data-frames]')));
        if (questions % QUESTIONS_PER_PICTURE === 1) await photograph(`${game}-${questions}`);
      }
      await Promise.all([playToEnd(host), playByGuessing(page, look)]);
      await photograph(`${game}-result`);

      expect(hasDrawn).toBe(true);
      expect(await storedDecisions(server, matchId)).toContainEqual(expect.objectContaining({ seat: 1, by: 'player' }));
      expect(await errorsOn(page)).toEqual([]);
      await expectErrorsToBeHeard(page);
    },
    WHOLE_MATCH_MS,
  );
}

for (const { name, needs, launch } of BROWSERS) describeWith([...needs], `in ${name}`, () => testsIn(name, launch));
