import type { GameTypes } from '@three-skulls/shared/engine/game';
import type { Match } from '@three-skulls/shared/engine/match';
import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { answer, join, until } from '../support/clients';
import { turnOf } from '../support/company';
import { answerOnce, byPointer } from '../support/playing';
import { describeWith } from '../support/programs';
import { button, openPrompt, sees, setHidden, showsStep, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, type Scene } from '../support/tables';

const DAY = 86_400;

function boLeads(match: Match<SkullKingTypes>) {
  return turnOf(1)(match) && match.state.table.tricks.at(-1)?.cards.length === 0;
}

describeWith(['chromium'], 'playing over days', () => {
  const server = serverForTests();
  const browser = browserForTests();

  /** A match that Ann, who hosts, has just made a slow one. She has gone, and Bo is still there. */
  async function slowTable<Types extends GameTypes>(scene: Partial<Scene<Types>>, seconds?: number) {
    const table = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'], ...scene });
    const ann = await join(server, table.code, { token: table.tokens[0] });
    await ann.configure({ pace: 'slow', clock: seconds ? { mode: 'decision', seconds } : undefined });
    await ann.close();
    const bo = await join(server, table.code, { token: table.tokens[1] });
    return { ...table, bo, link: seatLink(server, table.code, table.tokens[0]) };
  }

  function listed(page: Page) {
    return page.getByRole('region', { name: 'Your tables' }).getByRole('link');
  }

  test('the home page lists the tables that wait, soonest first, and a move leads on to the next', async () => {
    const unhurried = await slowTable({ until: turnOf(0), settings: { title: 'Unhurried' } });
    const later = await slowTable({ until: turnOf(0), settings: { title: 'Later' } }, 3 * DAY);
    const soon = await slowTable({ until: ({ step }) => step === 0, settings: { title: 'Soon' } }, 5.5 * 3600);
    const bos = await slowTable({ until: turnOf(1), settings: { title: 'Bo’s' } }, 7 * DAY);
    await soon.bo.close();
    const page = await browser.open(`${server.url}credits`, SCREENS.phone);
    await page.evaluate(
      (tables) => {
        localStorage.setItem('three-skulls:tables', JSON.stringify(Object.fromEntries(tables)));
      },
      [soon, later, unhurried, bos].map(({ code, tokens }, visitedAt) => [
        code,
        { token: tokens[0], name: 'Ann', game: 'skull-king', visitedAt },
      ]),
    );
    await page.addInitScript(() => {
      navigator.setAppBadge = async (count) => void (document.documentElement.dataset.badge = String(count));
    });
    await page.goto(server.url);
    await page.locator('html[data-badge="3"]').waitFor();
    for (const title of ['Soon', 'Later', 'Unhurried']) await sees(page, title);
    expect(await listed(page).allInnerTexts()).toEqual([
      expect.stringMatching(/^Soon.*Your move 5 hours left/s),
      expect.stringMatching(/^Later.*Your move 3 days left/s),
      expect.stringMatching(/^Unhurried.*Your move\s+Ann/s),
    ]);
    expect(await page.title()).toBe('(3) Your move · Three Skulls');
    expect(await usabilityFaults(page)).toEqual([]);

    await setHidden(page, true);
    while (bos.bo.prompt) await answer(bos.bo);
    await setHidden(page, false);
    await sees(page, '7 days left');
    await page.locator('html[data-badge="4"]').waitFor();

    await listed(page).first().tap();
    await sees(page, '5 hours left');
    await answerOnce(byPointer(page), 'skull-king');
    await button(page, 'Not now').tap();
    await sees(page, 'You can go. The table waits for Bo.');
    expect(await page.getByText('Away').count()).toBe(0);
    await page.locator('html[data-badge="3"]').waitFor({ state: 'attached' });
    await page.getByRole('link', { name: 'Next table (3)' }).tap();
    await page.waitForURL(`**/t/${later.code}`);
    await openPrompt(page);
  });

  test('the host chooses the pace in the lobby, and changes it in mid-match', async () => {
    const page = await browser.open(server.url);
    await button(page, 'Play with friends').nth(1).click();
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await page.getByLabel('A bot stands in after').waitFor();
    const bo = await join(server, page.url().split('/').at(-1)!, { name: 'Bo' });

    await page.getByRole('radio', { name: /^Over days/ }).check();
    await page.getByLabel('Time for a decision').selectOption('14 days');
    await until(() => bo.table.settings.clock.seconds === 14 * DAY);
    expect(bo.table.settings).toMatchObject({ pace: 'slow', clock: { mode: 'decision' } });
    expect(await page.getByLabel(/^(A bot stands in after|Clock)$/).count()).toBe(0);
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Start the match').click();
    await sees(page, /^14 days left$/);
    await button(page, 'Menu').click();
    await page.getByText('Table settings').click();
    await bo.close();
    await page.locator('.seat-note').waitFor({ state: 'detached' });
    const live = page.getByRole('radio', { name: /^Live/ });
    await live.click();
    await sees(page, 'Bo is not here');
    await button(page, 'Keep playing over days').click();
    expect(await live.isChecked()).toBe(false);

    await live.click();
    await button(page, 'Play live').click();
    await sees(page, 'This table now plays live.');
    const back = await join(server, bo.code, { token: bo.token });
    expect(back.table.settings).toMatchObject({ pace: 'normal', clock: { mode: 'off' } });
  });

  test('standing answers are pointed to once, are kept, and are named in the log when given', async () => {
    const { link, bo, code, tokens } = await slowTable({
      game: 'skullywugs',
      options: { windowSeconds: 5 },
      until: ({ prompts, rules, state }) => !!prompts[1] && !!rules.interrupt(state, 1),
    });
    const page = await browser.open(link, SCREENS.phone);
    await until(() => bo.recent.some(({ outOfTurn }) => outOfTurn));
    await showsStep(page, bo.step);
    await button(page, 'Log').tap();
    await page.getByRole('log', { name: 'Log' }).getByText('A standing answer was given for Bo.').first().waitFor();

    await page.reload();
    await button(page, 'Choose how').tap();
    await page.getByLabel('Play Fools Gold if I hold it').selectOption('Never');
    await page.getByLabel('Play a forced card for me').check();
    expect(await usabilityFaults(page)).toEqual([]);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();

    await page.reload();
    await button(page, 'Menu').tap();
    await button(page, 'Standing answers').tap();
    expect(await page.getByLabel('Play Fools Gold if I hold it').inputValue()).toBe('never');
    expect(await page.getByText('Choose how').count()).toBe(0);
    const ann = await join(server, code, { token: tokens[0] });
    expect(ann.standingAnswers).toEqual({ choices: { 'fools-gold': 'never' }, playForced: true });
  });

  test('coming back tells what is new on this device, and replays it with no way to move', async () => {
    const { link, bo, code, tokens } = await slowTable({ players: ['Ann', 'Bo', 'Cy'], until: boLeads });
    const page = await browser.open(link, SCREENS.phone);
    const left = bo.step;
    await showsStep(page, left);
    await page.waitForFunction((key) => localStorage.getItem(key), `three-skulls:seen:${code}`);
    await page.goto(server.url);

    const others = [bo, await join(server, code, { token: tokens[2] })];
    for (let step = left; step < left + 2; step++) {
      await until(() => others.every((other) => other.step === step));
      await answer(others.find(({ prompt }) => prompt)!);
    }
    await page.goBack();
    await sees(page, /^2 new moves\. .{10}/);
    const prompt = await openPrompt(page);
    await button(page, 'Catch up').tap();
    await page.getByRole('dialog', { name: 'While you were away' }).getByText(/^Bo /).first().waitFor();
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Replay on the table').tap();
    await button(page, 'Pause').tap();
    await page.locator(`main:not([data-prompt]):is([data-step="${left}"], [data-step="${left + 1}"])`).waitFor();
    await button(page, 'Play').tap();
    expect(await openPrompt(page)).toBe(prompt);
    await showsStep(page, left + 2);
    expect(await page.getByText('new moves').count()).toBe(0);
  });
});
