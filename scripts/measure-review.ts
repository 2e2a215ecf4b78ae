// Times a review in Chromium, from the press of its button: `npm run -s bench:review -- [GAME] [SEATS]`.
import { chance, fastRandom, pick } from '@three-skulls/shared/engine/random';
import { sum } from '@three-skulls/shared/engine/lists';
import type { Browser } from 'playwright-core';
import { launchBrowser, openPage } from '../tests/support/browser';
import { button, sees, showsStep } from '../tests/support/screens';
import { startServer, type TestServer } from '../tests/support/server';
import { prepareTable } from '../tests/support/tables';

const [game = 'skull-king', seats = '4'] = process.argv.slice(2);
const SEEDS = [1, 2, 3];
/** The reviewed player is Normal, but makes this share of their choices at random. */
const CARELESSNESS = 0.15;
const PATIENCE_MS = 180_000;

/** Of the processes that run pages and their workers. A busy machine changes it far less than it does the clock. */
async function cpuSeconds(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return sum(processInfo.filter(({ type }) => type === 'renderer').map(({ cpuTime }) => cpuTime));
}

async function measure(server: TestServer, browser: Browser, seed: number): Promise<Record<string, string | number>> {
  const random = fastRandom(seed);
  const { matchId, match } = await prepareTable(server, {
    game,
    seed: `review ${seed}`,
    players: Array.from({ length: Number(seats) }, (_, seat) => (seat === 0 ? 'Ann' : { bot: 'normal' as const })),
    choose: ({ prompts }, seat) =>
      seat === 0 && chance(CARELESSNESS, random) ? pick(prompts[seat]?.actions ?? [], random) : undefined,
    until: ({ result }) => result !== null,
  });
  const page = await openPage(browser, `${server.url}replay/${matchId}`);
  page.setDefaultTimeout(PATIENCE_MS);
  await showsStep(page, 0);
  await page.waitForLoadState('networkidle');

  const [start, cpuAtStart] = [performance.now(), await cpuSeconds(browser)];
  async function timeOf(waited: Promise<unknown>): Promise<string> {
    await waited;
    const seconds = (performance.now() - start) / 1000;
    return `${seconds.toFixed(1)} s (CPU ${((await cpuSeconds(browser)) - cpuAtStart).toFixed(1)} s)`;
  }
  await button(page, 'Review').click();
  const findings = sees(page, /judged|no choices to review/);
  const [first, all, chart] = await Promise.all([
    timeOf(Promise.race([page.locator('.finding').first().waitFor(), findings])),
    timeOf(findings),
    timeOf(page.locator('.chances[aria-busy="false"]').waitFor()),
  ]);
  await page.context().close();
  return { moves: match.step, 'first finding': first, 'all findings': all, 'whole chart': chart };
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const rows = [];
  for (const seed of SEEDS) rows.push(await measure(server, browser, seed));
  console.table(rows);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
