import type { Locator } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, until } from '../support/clients';
import { GAMES, turnOf } from '../support/company';
import { atEverySize, brokenWords, coveredBy, isRinged } from '../support/layout';
import { describeWith } from '../support/programs';
import { button, drawnTable, openPrompt, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable } from '../support/tables';
import { sampleOf } from '../support/thorough';

const NAMES = ['Ann', 'Bartholomew', 'Wilhelmina'];

describeWith(['chromium'], 'on every size of screen', () => {
  const server = serverForTests();
  const browser = browserForTests();

  test.each(GAMES)('%s: tips, hints, notices and chat cover nothing, and do not move the table', async (game) => {
    const { code, tokens } = await prepareTable(server, {
      game,
      players: NAMES,
      settings: { hints: true, clock: { mode: 'decision', seconds: 300 }, graceSeconds: 900 },
      until: (match) => match.step >= 30 && turnOf(0)(match),
    });
    const bo = await join(server, code, { token: tokens[1] });
    const page = await browser.open(seatLink(server, code, tokens[0]), SCREENS.phone);
    await Promise.all([openPrompt(page), drawnTable(page)]);
    const board = page.locator('.notice-board');
    const tableAt = new Map<string, unknown>();

    async function coversNothing(target: Locator, size: string) {
      await target.waitFor();
      expect([size, await coveredBy(target)]).toEqual([size, []]);
    }
    async function leavesTheTable(target: Locator, size: string) {
      await coversNothing(target, size);
      expect(await page.locator('main').boundingBox()).toEqual(tableAt.get(size));
    }

    await atEverySize(page, async (size) => {
      tableAt.set(size, await page.locator('main').boundingBox());
      expect(await brokenWords(page, NAMES)).toEqual([]);
      await bo.say(`A long message for ${size}, which goes on for as long as any that is shown in passing can go on`);
      await leavesTheTable(board.locator('.notice.speech', { hasText: size }), size);
    });

    await button(page, 'Hint').click();
    await atEverySize(page, (size) => leavesTheTable(board.locator('.advice'), size));
    await board.getByRole('button', { name: 'Close' }).click();

    await button(page, /^Chat/).click();
    await atEverySize(page, async (size) => {
      await coversNothing(page.locator('.drawer'), size);
      await page.locator('.turn-line', { hasText: 'It is your move.' }).getByRole('timer').waitFor();
      expect(await coveredBy(page.getByRole('textbox', { name: 'Message' }))).toEqual([]);
    });
    await button(page, 'Close').click();

    await button(page, 'Menu').click();
    await page.getByLabel('Teach me as I play').check();
    await page.keyboard.press('Escape');
    const tip = board.locator('.advice[data-about]');
    await button(page, 'Got it').waitFor();
    while ((await tip.count()) === 0) await button(page, 'Got it').click();
    const subject = page.locator(`main [data-subject~="${await tip.getAttribute('data-about')}"]`);
    await atEverySize(page, async (size) => {
      await coversNothing(tip, size);
      const unread = await tip.locator('p').evaluate((text) => text.scrollHeight - text.clientHeight);
      expect([size, unread < 4]).toEqual([size, true]);
      await until(() => isRinged(subject.first()));
    });
    expect(await usabilityFaults(page)).toEqual([]);
  });

  test.each(sampleOf(GAMES, 1))('%s: no name on the results breaks in mid-word', async (game) => {
    const { code, tokens } = await prepareTable(server, { game, players: NAMES, until: ({ result }) => !!result });
    const page = await browser.open(seatLink(server, code, tokens[0]), SCREENS.phone);
    await button(page, 'Rematch').waitFor();
    await atEverySize(page, async (size) => {
      expect([size, await brokenWords(page, NAMES)]).toEqual([size, []]);
    });
  });
});
