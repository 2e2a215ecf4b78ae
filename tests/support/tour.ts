import type { Page } from 'playwright-core';
import { seatLink } from './browser';
import { open } from './clients';
import { GAMES, turnOf } from './company';
import type { Say } from './languages';
import { button, drawnTable, openPrompt } from './screens';
import type { TestServer } from './server';
import { prepareTable, type Scene } from './tables';

export interface Tour {
  readonly server: TestServer;
  readonly page: Page;
  readonly say: Say;
  /** Called at each screen, once it has loaded. */
  look(screen: string): Promise<void>;
}

const HINT_MS = 8000;
const HINT_TRIES = 5;
const PLAYERS = ['Ann', 'Bo', 'Cy'];
const OPTIONS = { 'skull-king': { edition: 'publisher', schedule: 'evens' }, 'skull-tales': { scenario: 1 } };

/** Opens every folded section, and waits for what that fetches. */
async function show({ page, say, look }: Tour, screen: string) {
  for (const loading of [page.locator('.waiting'), page.getByText(say('ui', 'loading'))]) {
    await loading.first().waitFor({ state: 'detached' });
    await page.evaluate(async () => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      await document.fonts.ready;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }
  await page.getByText(say('ui', 'loading')).first().waitFor({ state: 'detached' });
  await look(screen);
}

async function visit(tour: Tour, screen: string, path: string, sign: string) {
  await tour.page.goto(tour.server.url + path);
  await tour.page.locator(sign).first().waitFor();
  await show(tour, screen);
}

/** Looks at what a button opens, and closes it. */
async function peek(tour: Tour, screen: string, name: RegExp) {
  const { page } = tour;
  await button(page, name).first().click();
  await page.locator('dialog[open]').waitFor();
  await show(tour, screen);
  await page.keyboard.press('Escape');
}

async function sitAt({ server, page }: Tour, game: string, scene: Partial<Scene>) {
  const table = await prepareTable(server, { game, options: OPTIONS[game], players: PLAYERS, ...scene });
  await page.goto(seatLink(server, table.code, table.tokens[0]));
  return table;
}

/** A server that is short of time refuses a hint, so it may have to be asked again. */
async function takeHint({ page, say }: Tour) {
  const advice = page.locator('.notice-board .advice');
  for (let tries = 1; !(await advice.isVisible()); tries++) {
    await button(page, say('pages/match', 'hint.button')).click();
    await advice.waitFor({ timeout: HINT_MS }).catch((fault) => tries < HINT_TRIES || Promise.reject(fault));
  }
}

async function site(tour: Tour) {
  const { page, say } = tour;
  await visit(tour, 'home', '', '.game-card-facts:not(:empty)');
  await peek(tour, 'start', say('pages/site', 'start.bots.offer'));
  await peek(tour, 'settings', say('pages/site', 'settings.title'));
  await visit(tour, 'unknown table', 't/CCCCCC', '[role=alert]');
  await visit(tour, 'open a replay', 'replay', 'main button, main label');
  await visit(tour, 'score pad', 'pad/skull-king', 'main input');
  for (const [seat, field] of (await page.locator('main input[type=text]').all()).entries())
    await field.fill(`P${seat}`);
  await button(page, say('skull-king/pad', 'setup.byRound')).click();
  await show(tour, 'score pad bids');
  await button(page, say('skull-king/pad', 'round.bidsIn')).click();
  await show(tour, 'score pad tricks');
}

async function lobby(tour: Tour) {
  const { server, page, say } = tour;
  const host = await open(server, { game: GAMES[0] });
  await visit(tour, 'invite', `t/${host.code}`, 'form input');
  await page.getByRole('textbox').fill('B'.repeat(30));
  await button(page, say('pages/table', 'door.sit')).click();
  await page.getByText(say('refusals', 'bad-name_length')).waitFor();
  await show(tour, 'refusal');
  await host.close();
  for (const game of GAMES) {
    const table = await open(server, { game, options: OPTIONS[game] });
    await table.addBot('easy');
    await table.close();
    await visit(tour, `${game} lobby`, `t/${table.code}#token=${table.token}`, '.lobby select');
  }
  await peek(tour, 'lobby menu', say('pages/table', 'menu.title'));
}

async function match(tour: Tour, game: string) {
  const { page, say } = tour;
  if (game === 'skull-tales') {
    await sitAt(tour, game, {});
    await openPrompt(page);
    await show(tour, 'skull-tales draft');
  }
  await sitAt(tour, game, {
    settings: { hints: true, graceSeconds: 900 },
    until: (now) => now.step >= 30 && turnOf(0)(now),
  });
  await Promise.all([openPrompt(page), drawnTable(page)]);
  await show(tour, `${game} table`);
  await takeHint(tour);
  await show(tour, `${game} hint`);
  await button(page, say('pages/site', 'rules.button')).click();
  await page.locator('dialog h3, dialog dl').first().waitFor();
  await show(tour, `${game} rules`);
  await page.keyboard.press('Escape');
  if (game === GAMES[0]) await peek(tour, 'match menu', say('pages/table', 'menu.title'));

  const { code, matchId } = await sitAt(tour, game, { until: ({ result }) => result !== null });
  await page.locator('.podium').waitFor();
  await show(tour, `${game} results`);
  await button(page, say('pages/match', 'log')).click();
  await page.locator('dialog .log-line').first().waitFor();
  await show(tour, `${game} log`);
  if (game !== GAMES[0]) return;
  await visit(tour, 'review', `replay/${matchId}#review=0`, '.review-note');
  await visit(tour, 'standings', `t/${code}/records`, 'main table, main ol');
  await visit(tour, 'replay', `replay/${matchId}`, '.stage[data-frames]');
}

/** The main screens, in parts that can be taken alone. It finds controls by the catalogue, so it suits any language. */
export const TOURS: Record<string, (tour: Tour) => Promise<void>> = {
  site,
  lobby,
  ...Object.fromEntries(GAMES.map((game) => [game, (tour: Tour) => match(tour, game)])),
};
