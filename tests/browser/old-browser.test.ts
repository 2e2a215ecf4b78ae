import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { transformSync } from 'esbuild';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { open } from '../support/clients';
import { describeWith } from '../support/programs';
import { sees, usabilityFaults } from '../support/screens';
import { BUILD, serverForTests } from '../support/server';

const NOTICE = 'This browser is too old';

function withoutCss(feature: string) {
  const { supports } = CSS;
  CSS.supports = (...query: [string]) => !query.join().includes(feature) && supports(...query);
}

function withoutMediaRanges() {
  const match = window.matchMedia;
  window.matchMedia = (query) => match(/[<>]/.test(query) ? 'not all' : query);
}

/** Each takes from Chromium something that the named browser lacks. */
const OLD_BROWSERS: Record<string, (page: Page) => Promise<unknown>> = {
  'iOS 15': (page) => page.addInitScript('delete AbortSignal.timeout'),
  'iOS 16.3': (page) => page.addInitScript(withoutMediaRanges),
  'Chrome 109': (page) => page.addInitScript('delete Array.prototype.toSorted'),
  'Chrome 110': (page) => page.addInitScript(withoutCss, 'color-mix'),
  'Firefox 120': (page) => page.addInitScript(withoutCss, ':has'),
  async 'one that does not run modules'(page) {
    await page.addInitScript('delete window.AbortSignal');
    await page.route('**/assets/*.js', (route) => route.abort());
  },
};

test('the check for an old browser has no syntax newer than ES5', () => {
  const check = readFileSync(join(BUILD, 'web', 'browser-check.js'), 'utf8');
  expect(transformSync(check, { target: 'es5' }).code).toBe(transformSync(check).code);
});

describeWith(['chromium'], 'a browser that is too old', () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function visit(url: string, as: string) {
    const page = await browser.open('about:blank', SCREENS.phone);
    await OLD_BROWSERS[as](page);
    await page.goto(url, { waitUntil: 'networkidle' });
    return page;
  }

  test.each(Object.keys(OLD_BROWSERS))('%s is told so, and leaves the seat with the device that has it', async (as) => {
    const ann = await open(server, { game: 'skull-king' });
    const page = await visit(seatLink(server, ann.code, ann.token), as);
    await sees(page, NOTICE);
    expect(await page.locator('body').innerText()).not.toMatch(/reach/);
    expect(ann.status).toBe('connected');
  });

  test.each(['', 'credits', 'no/such/page'])('the page at /%s names the browsers that work', async (path) => {
    const page = await visit(server.url + path, 'iOS 15');
    expect(await page.getByRole('main').innerText()).toMatch(/iOS 16\.4[^]*Chrome[^]*111[^]*Firefox 121/);
    expect(await usabilityFaults(page)).toEqual([]);
  });

  test('a recent browser is not told so, even if the check does not arrive', async () => {
    const page = await browser.open(`${server.url}credits`);
    await sees(page, 'unofficial');
    expect(await page.getByText(NOTICE).isVisible()).toBe(false);

    await page.route('**/browser-check.js', (route) => route.abort());
    await page.reload();
    await sees(page, 'unofficial');
    expect(await page.getByText(NOTICE).isVisible()).toBe(false);
  });
});
