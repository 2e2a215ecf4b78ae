import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { browserForTests, SCREENS } from '../support/browser';
import { GAMES } from '../support/company';
import { playByGuessing } from '../support/guessing';
import { LONGEST_LANGUAGE, sayIn } from '../support/languages';
import { describeWith } from '../support/programs';
import { button } from '../support/screens';
import { serverForTests } from '../support/server';

const MOST_BYTES = { home: 120_000, firstMatch: 500_000 };

/** Every file that a page has fetched, gzipped here so that the figure does not depend on how it was served. */
async function downloadsOf(page: Page) {
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const files = [...new Set(urls)].filter((url) => !url.includes('/api/'));
  const foreign = urls.filter((url) => new URL(url).origin !== new URL(page.url()).origin);
  expect(foreign).toEqual([]);
  return Promise.all(
    files.map(async (url) => ({ url, bytes: gzipSync(await (await fetch(url)).arrayBuffer()).length })),
  );
}

function total(downloads: { bytes: number }[]) {
  return downloads.reduce((sum, { bytes }) => sum + bytes, 0);
}

describeWith(['chromium'], 'what a browser downloads', () => {
  const server = serverForTests();
  const browser = browserForTests();
  const say = sayIn(LONGEST_LANGUAGE);

  test('the home page, with its pictures, is light', async () => {
    const page = await browser.open(server.url, { ...SCREENS.desktop, locale: LONGEST_LANGUAGE });
    const code = (await downloadsOf(page)).filter(({ url }) => /\.(js|css|json)$/.test(url));
    expect(code.filter(({ url }) => url.includes('/cover-'))).toHaveLength(GAMES.length);
    expect(total(code)).toBeLessThanOrEqual(MOST_BYTES.home);
    if (process.env.SHOW_WEIGHTS) console.info(`Home page: ${total(code)} bytes`);
  });

  test.each(GAMES)('so is everything up to a first match of %s, under a strict policy', async (game) => {
    const page = await browser.open(server.url, { ...SCREENS.desktop, locale: LONGEST_LANGUAGE });
    await button(page, say('pages/site', 'start.bots.offer')).nth(GAMES.indexOf(game)).click();
    await button(page, say('pages/site', 'start.bots.go')).click();
    await playByGuessing(page, async () => undefined, '.stage[data-frames]');
    const bytes = total(await downloadsOf(page));
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES.firstMatch);
    if (process.env.SHOW_WEIGHTS) console.info(`First match of ${game}: ${bytes} bytes`);

    const policy = (await fetch(page.url())).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toContain('unsafe');
  });
});
