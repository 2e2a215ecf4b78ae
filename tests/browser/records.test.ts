import { readFileSync } from 'node:fs';
import { range } from '@three-skulls/shared/engine/lists';
import type { PadResult } from '@three-skulls/shared/protocol/records';
import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, open, playToEnd } from '../support/clients';
import { ask } from '../support/http';
import { finalPlaces } from '../support/playing';
import { describeWith } from '../support/programs';
import { button, sees, showsStep, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable } from '../support/tables';

const NAMES = ['Ann', '<b>Bo</b>', '=1+1', 'Zoë'];

/** Ann wins two, one of them shared; Bo has the best scores; Zoë is never on the podium. */
const WORKED_EXAMPLE = [
  {
    scores: [50, 40, 30, -60],
    bidsMade: [
      [true, true],
      [true, false],
      [false, false],
      [false, true],
    ],
  },
  {
    scores: [100, 100, 0, -20],
    bidsMade: [
      [true, false],
      [true, true],
      [false, true],
      [false, false],
    ],
  },
  { scores: [0, 190, 210, -10] },
];

describeWith(['chromium'], "a table's records", () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function enter(code: string, token: string, results: Pick<PadResult, 'scores' | 'bidsMade'>[]) {
    for (const [index, result] of results.entries()) {
      const body = { token, id: `result-${index}`, game: 'skull-king', names: NAMES, ...result };
      expect((await ask(server, `api/tables/${code}/results`, { body })).json).toMatchObject({ id: body.id });
    }
  }

  async function rowsOf(page: Page, name: string) {
    const rows = await page.getByRole('table', { name }).locator('tbody tr').allInnerTexts();
    return rows.map((row) => row.replace(/\s+/g, ' ').trim());
  }

  const history = (page: Page) => page.getByRole('list', { name: 'History' }).getByRole('listitem');

  test('the worked example is ranked, charted and exported, at every size', async () => {
    const { code, token } = await open(server, { game: 'skull-king' });
    await enter(code, token, WORKED_EXAMPLE);
    const page = await browser.open(`${server.url}t/${code}/records`);
    await button(page, 'All time').click();
    await sees(page, 'Finishing places');

    expect(await rowsOf(page, 'Skull King')).toEqual([
      '1 Ann 3 matches · 2 won, 1 shared 67% 50.0 100% 1.67',
      '2 <b>Bo</b> 3 matches · 1 won, 1 shared 33% 110.0 100% 1.67',
      '3 =1+1 3 matches · 1 won 33% 80.0 100% 2.33',
      '4 Zoë 3 matches · 0 won 0% −30.0 0% 4.00',
    ]);
    expect(await rowsOf(page, 'Bids made, by round')).toEqual([
      'Ann 100 50 75',
      '<b>Bo</b> 100 50 75',
      '=1+1 0 50 25',
      'Zoë 0 50 25',
    ]);
    await page.getByRole('img', { name: '1st: 2, 3rd: 1' }).waitFor();

    await button(page, 'Average score').press('Enter');
    await page.getByRole('row', { name: /^1 <b>Bo/ }).waitFor();
    expect((await rowsOf(page, 'Skull King')).map((row) => row.split(' ')[1])).toEqual([
      '<b>Bo</b>',
      '=1+1',
      'Ann',
      'Zoë',
    ]);

    const link = page.getByRole('link', { name: 'Standings as CSV' });
    const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
    expect(readFileSync(await download.path(), 'utf8')).toContain("skull-king,3,'=1+1,");

    for (const { viewport } of Object.values(SCREENS)) {
      await page.setViewportSize(viewport);
      expect(await usabilityFaults(page)).toEqual([]);
    }
    await button(page, 'History').click();
    await history(page).first().waitFor();
    expect(await page.getByRole('button', { name: /Delete|Remove/ }).count()).toBe(0);
  });

  test('at the table an owner sets the minimum and starts a season, which crowns a champion', async () => {
    const host = await open(server, { game: 'skull-king' });
    const { code, token } = host;
    await host.close();
    await enter(code, token, WORKED_EXAMPLE.slice(0, 2));
    const page = await browser.open(seatLink(server, code, token), SCREENS.phone);
    await button(page, 'Standings and history').click();
    await sees(page, 'Ranked after 1 more match');

    await page.getByLabel('Matches needed to be ranked').fill('2');
    await page.keyboard.press('Tab');
    await sees(page, 'It takes 2 matches');
    expect(await rowsOf(page, 'Opening season')).toEqual([
      '1 Ann 2 matches · 9.2 a match 18.3',
      '2 <b>Bo</b> 2 matches · 7.5 a match 15.0',
      '3 =1+1 2 matches · 3.3 a match 6.7',
      '4 Zoë 2 matches · 0.0 a match 0.0',
    ]);
    await page.getByRole('img', { name: 'Ahead: 1, level: 1, behind: 0' }).waitFor();
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Start a new season').click();
    await page.getByLabel('Name of the new season').fill('Spring');
    await button(page, 'Start the season').click();
    await sees(page, 'Nobody has played here in this season');
    expect(await page.getByRole('list', { name: 'Past champions' }).innerText()).toMatch(/Ann\s+Opening season\s+18.3/);

    await page.getByLabel('Season', { exact: true }).selectOption('Opening season');
    await page.getByRole('row', { name: /Ann Champion/ }).waitFor();
    const link = page.getByRole('link', { name: 'League as CSV' });
    const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('Opening season,all,1,Ann,2,2,18.33');
  });

  test('a late takeover is marked in the result, the history and the replay, and wins its taker nothing', async () => {
    const { code, tokens } = await prepareTable(server, {
      game: 'skull-king',
      players: ['Ann', 'Bo', 'Cy'],
      until: ({ step }) => step === 190,
    });
    const [ann, bo, cy] = await Promise.all(tokens.map((token) => join(server, code, { token })));
    const dee = await join(server, code, { name: 'Dee', watch: true });
    await ann.setPaused(true);
    await cy.resign();
    await dee.askForSeat(2);
    await ann.answerSeatRequest(dee.personId, true);
    await ann.setPaused(false);
    await playToEnd(ann, bo, dee);
    await dee.close();

    const page = await browser.open(seatLink(server, code, dee.token), SCREENS.phone);
    const mark = /A seat changed hands between Cy and Dee\. It counts for Cy/;
    await sees(page, mark);
    expect(await finalPlaces(page).innerText()).not.toContain('Dee');
    await page.goto(`${server.url}t/${code}/records`);
    await button(page, 'History').click();
    await sees(page, mark);
    await page.goto(`${server.url}replay/${ann.table.lastMatchId}#move=999`);
    await button(page, /Results$/).click();
    await sees(page, mark);
  });

  test('history comes a page at a time, marks bots, and leads to replays', async () => {
    const { code, tokens } = await prepareTable(server, {
      game: 'skullywugs',
      players: ['Ann', { bot: 'easy' }],
      until: ({ result }) => result !== null,
    });
    await enter(
      code,
      tokens[0],
      range(11).map((index) => ({ scores: [index, 20, 30, 40] })),
    );
    const page = await browser.open(`${server.url}t/${code}/records`, SCREENS.phone);
    await button(page, 'History').click();
    await button(page, 'Show older matches').waitFor();
    expect(await history(page).count()).toBe(10);

    await button(page, 'Show older matches').click();
    await button(page, 'That is every match').waitFor();
    expect(await history(page).count()).toBe(12);
    expect(await history(page).last().innerText()).toContain('Easy bot');

    await button(page, 'All time').click();
    await button(page, 'Skullywugs').click();
    await page.getByRole('table', { name: 'Skullywugs' }).getByText('Easy bot').waitFor();
    expect(await button(page, /Average score|Podium/).count()).toBe(0);

    await button(page, 'History').click();
    await button(page, 'Show older matches').click();
    await page.getByRole('link', { name: /^Replay of Skullywugs/ }).click();
    await showsStep(page, 0);
  });

  test('from the lobby the host removes a wrong result, and from the page deletes the table', async () => {
    const host = await open(server, { game: 'skull-king' });
    const { code, token } = host;
    await host.close();
    await enter(code, token, WORKED_EXAMPLE.slice(0, 1));
    const page = await browser.open(seatLink(server, code, token));
    const confirm = (name: string) =>
      page.getByRole('dialog', { name: 'Are you sure?' }).getByRole('button', { name }).click();

    await button(page, 'Standings and history').click();
    await button(page, 'History').click();
    await button(page, 'Remove').waitFor();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Remove').click();
    await confirm('Remove');
    await sees(page, 'No match has been finished');

    await page.goto(`${server.url}t/${code}/records`);
    await button(page, 'Delete this table').click();
    await confirm('Delete this table');
    await sees(page, 'have been deleted');
    await page.goto(`${server.url}t/${code}/records`);
    await sees(page, 'No table has that code.');
  });
});
