// Makes every picture file in the repository from the running app: the README's, the icons, and the link preview.
import { mkdir } from 'node:fs/promises';
import { viewOf } from '@three-skulls/shared/engine/game';
import type { Match } from '@three-skulls/shared/engine/match';
import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { Browser, Page } from 'playwright-core';
import { joinTable } from '../client/src/connection';
import { launchBrowser, openPage, SCREENS, seatLink } from '../tests/support/browser';
import { startServer, type TestServer } from '../tests/support/server';
import { prepareTable, type Scene } from '../tests/support/tables';

const PICTURES = 'docs/pictures';
const PUBLIC = 'client/public';
const JPEG_QUALITY = 78;
const ICON_SIZES = [192, 512];
const UNFURL = { width: 1200, height: 630 };
/** Long enough for a notice to fade and every canvas to be painted. */
const SETTLING_MS = 6000;

/** Faces are drawn at random, so these names suit any. */
const CREW: Scene['players'] = ['Sam', 'Robin', 'Kit', { bot: 'normal' }];

function isOwnTurn({ prompts }: Match): boolean {
  return prompts.every((prompt, seat) => Boolean(prompt) === (seat === 0));
}

function choicesIn(match: Match): number {
  return isOwnTurn(match) ? (match.prompts[0]?.actions.length ?? 0) : 0;
}

/** The last card of a trick is to be played from a full hand, which holds the Mermaid who can take the Skull King. */
function isKingAtStake(match: Match<SkullKingTypes>): boolean {
  if (!isOwnTurn(match)) return false;
  const { shared, own } = viewOf(match.rules, match.state, 0);
  const trick = shared.tricks.at(-1)?.cards ?? [];
  const hand = own?.hand ?? [];
  const isFull = hand.length >= 7 && choicesIn(match) === hand.length;
  return isFull && trick.length === CREW.length - 1 && trick.includes('skull-king') && hand.includes('mermaid');
}

const KING_AT_STAKE = { game: 'skull-king', options: { edition: 'publisher' }, players: CREW, until: isKingAtStake };

const TABLES = [
  {
    file: 'skullywugs',
    screen: SCREENS.desktop,
    game: 'skullywugs',
    players: CREW,
    until: (match: Match) => match.step >= 7 && choicesIn(match) > 4,
  },
  { file: 'skull-king', screen: SCREENS.desktop, ...KING_AT_STAKE },
  { file: 'skull-king-phone', screen: { ...SCREENS.phone, deviceScaleFactor: 2 }, seed: 'phone', ...KING_AT_STAKE },
  {
    file: 'skull-tales',
    screen: SCREENS.desktop,
    game: 'skull-tales',
    options: { scenario: 1 },
    players: CREW,
    // Early enough for every gang to be whole, and with too few choices for their marks to cover the map.
    until: (match: Match) => match.step >= 50 && match.step < 110 && choicesIn(match) > 12 && choicesIn(match) < 40,
  },
];

async function save(page: Page, path: string): Promise<void> {
  await page.waitForTimeout(SETTLING_MS);
  await page.screenshot({ path, ...(path.endsWith('.jpg') ? { quality: JPEG_QUALITY } : {}) });
  await page.context().close();
  console.log(path);
}

async function saveTables(browser: Browser, server: TestServer): Promise<void> {
  for (const { file, screen, ...scene } of TABLES) {
    const { code, tokens } = await prepareTable(server, scene);
    const guests = await Promise.all(
      tokens.slice(1).flatMap((token) => (token ? joinTable(server.url, code, { token }) : [])),
    );
    const page = await openPage(browser, seatLink(server, code, tokens[0] ?? ''), screen);
    await page.locator('main[data-prompt] .stage-canvas').waitFor();
    await save(page, `${PICTURES}/${file}.jpg`);
    await Promise.all(guests.map((guest) => guest.close()));
  }
}

/** The home page, with its parts moved or hidden by a style sheet. */
async function restyledHome(browser: Browser, url: string, viewport: typeof UNFURL, content: string): Promise<Page> {
  const page = await openPage(browser, url, { viewport, bypassCSP: true });
  await page.addStyleTag({ content });
  return page;
}

/** The crest stays inside the circle that every launcher leaves uncropped. A low window would hide it. */
const ICON_STYLE = `
  .hero { position: fixed; inset: 0; z-index: 9; place-content: center; padding: 0; border: 0; background: radial-gradient(#1d3d55, #09131c); }
  .hero > :not(.hero-crest) { display: none; }
  .hero .hero-crest { display: block; width: 99vw; height: 45vw; }
`;
const UNFURL_STYLE = `
  .join-form, .table-list, .home-footer, .game-card > :not(.game-card-picture) { display: none; }
  .hero { padding-block: 40px 120px; }
  .game-card-picture h2 { padding-bottom: 10px; text-align: center; }
`;

const server = await startServer();
const browser = await launchBrowser();
try {
  await mkdir(PICTURES, { recursive: true });
  for (const size of ICON_SIZES) {
    await save(
      await restyledHome(browser, server.url, { width: size, height: size }, ICON_STYLE),
      `${PUBLIC}/icon-${size}.png`,
    );
  }
  await save(await restyledHome(browser, server.url, UNFURL, UNFURL_STYLE), `${PUBLIC}/unfurl.jpg`);
  await save(await openPage(browser, server.url), `${PICTURES}/home.jpg`);
  await saveTables(browser, server);
} finally {
  await browser.close();
  await server.stop();
}
