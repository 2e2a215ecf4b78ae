/** Times what a player feels, in Chromium at a phone's size, with a slowed processor and a slow 4G line. */
import { range } from '@three-skulls/shared/engine/lists';
import { percentile } from '@three-skulls/shared/engine/statistics';
import type { Browser, Page } from 'playwright-core';
import { openTable } from '../client/src/connection';
import { launchBrowser, openPage, SCREENS, seatLink } from '../tests/support/browser';
import { answerOnce } from '../tests/support/playing';
import { drawnTable } from '../tests/support/screens';
import { startServer, type TestServer } from '../tests/support/server';
import { prepareTable } from '../tests/support/tables';

const GAMES = ['skullywugs', 'skull-king', 'skull-tales'];
const CPU_SLOWDOWN = 4;
/** Lighthouse's figures: a round trip of 150 ms, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const INVITES = 3;
const ANSWERS = 8;
const FIRST_STEP = { skullywugs: 0, 'skull-king': 30, 'skull-tales': 40 } as Record<string, number>;
/** The browser reports no event that is answered sooner than this. */
const QUICKEST_REPORTED_MS = 16;

async function slowPhone(browser: Browser): Promise<Page> {
  const page = await openPage(browser, 'about:blank', { ...SCREENS.phone, reducedMotion: 'no-preference' });
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', SLOW_4G);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** Runs in the page, so that no time is lost between this process and the browser. It types the name at once. */
const JOIN_AT_ONCE = `window.seated = (async () => {
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return document.querySelector(selector);
  };
  const name = await shown('.door form input');
  const formMs = performance.now();
  name.value = 'Bo';
  name.dispatchEvent(new Event('input', { bubbles: true }));
  await Promise.resolve();
  name.form.requestSubmit();
  await shown('.lobby');
  await new Promise(requestAnimationFrame);
  return { formMs, lobbyMs: performance.now() };
})()`;

/** With an empty cache. */
async function timeInvite(browser: Browser, server: TestServer, game: string) {
  const host = await openTable(server.url, { name: 'Ann', game });
  const page = await slowPhone(browser);
  await page.addInitScript(JOIN_AT_ONCE);
  await page.goto(`${server.url}t/${host.code}`, { waitUntil: 'commit' });
  const times = await page.evaluate<{ formMs: number; lobbyMs: number }>('window.seated');
  await Promise.all([page.context().close(), host.close()]);
  return times;
}

/** Each tap's time until the next frame is on screen, as the browser's own Event Timing gives it. */
async function timeTaps(browser: Browser, server: TestServer, game: string): Promise<number[]> {
  const { code, tokens } = await prepareTable(server, {
    game,
    players: ['Ann', { bot: 'easy' }, { bot: 'easy' }],
    until: ({ step, prompts }) => step >= (FIRST_STEP[game] ?? 0) && prompts[0] !== null,
  });
  const page = await slowPhone(browser);
  await page.goto(seatLink(server, code, tokens[0] ?? ''));
  await drawnTable(page);
  await page.waitForLoadState('networkidle');
  await page.evaluate(`window.taps = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries())
        if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
    }).observe({ type: 'event', durationThreshold: ${QUICKEST_REPORTED_MS} })`);

  let taps = 0;
  for (let answers = 0; answers < ANSWERS; answers++) {
    await page.locator('main[data-prompt] .status-line.urgent').waitFor({ timeout: 120_000 });
    await answerOnce({ page, press: (target) => target.tap().then(() => void taps++) }, game);
  }
  await page.waitForTimeout(500);
  const reported = await page.evaluate<number[]>('[...taps.values()]');
  await page.context().close();
  return range(taps).map((tap) => reported[tap] ?? QUICKEST_REPORTED_MS);
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const rows: Record<string, object> = {};
  for (const game of process.argv.length > 2 ? process.argv.slice(2) : GAMES) {
    const invites = [];
    for (let trial = 0; trial < INVITES; trial++) invites.push(await timeInvite(browser, server, game));
    const taps = await timeTaps(browser, server, game);
    const median = (values: number[]): number => Math.round(percentile(values, 0.5));
    rows[game] = {
      'Invite to form, ms': median(invites.map(({ formMs }) => formMs)),
      'Invite to lobby, ms': median(invites.map(({ lobbyMs }) => lobbyMs)),
      Taps: taps.length,
      'Tap, median ms': median(taps),
      'Tap, slowest ms': Math.max(...taps),
    };
  }
  console.table(rows);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
