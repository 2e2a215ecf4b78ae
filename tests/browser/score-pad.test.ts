import type { Locator, Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { open, until } from '../support/clients';
import { ask } from '../support/http';
import { finalPlaces } from '../support/playing';
import { tapAndStay } from '../support/presses';
import { describeWith } from '../support/programs';
import { button, sees, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';

describeWith(['chromium'], 'the score pad', () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function nameAnnAndBo(page: Page) {
    await page.getByLabel('Player 1', { exact: true }).fill('Ann');
    await page.getByLabel('Player 2', { exact: true }).fill('Bo');
  }

  function stepper(within: Page | Locator, name: string, count: string, way: 'More' | 'Less' = 'More') {
    return within
      .getByRole('group', { name, exact: true })
      .getByRole('group', { name: count, exact: true })
      .getByRole('button', { name: way });
  }

  test('ten rounds, a refresh and a correction end in a tie, which exact bids break; the result joins the standings', async () => {
    const { code, token } = await open(server, { game: 'skull-king' });
    const page = await browser.open(seatLink(server, code, token), SCREENS.phone);
    await page
      .getByRole('link', { name: /score pad/i })
      .first()
      .tap();
    await nameAnnAndBo(page);
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Keep score by round').tap();

    // Every bid is 0 but Bo's in round 3. Bo takes all the tricks up to round 7, and Ann all after that.
    for (let round = 1; round <= 10; round++) {
      await sees(page, `Round ${round}: bids`);
      if (round === 3) await stepper(page, 'Bo', 'Bid').click({ clickCount: 3 });
      await button(page, 'The bids are in').tap();
      await sees(page, 'The tricks do not add up');
      await stepper(page, round <= 7 ? 'Bo' : 'Ann', 'Tricks won').click({ clickCount: round });
      if (round === 5) await page.reload();
      await button(page, 'Score the round').tap();
    }
    await sees(page, 'Bo wins');
    expect(await finalPlaces(page).innerText()).toMatch(/Bo[^]*80[^]*Ann[^]*10/);

    await button(page, 'Correct round 3').tap();
    await stepper(page.getByRole('dialog'), 'Bo', 'Bid', 'Less').tap();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Save the correction').tap();
    await sees(page, 'Ann wins');
    await sees(page, 'the win went to more exact bids');
    await sees(page, 'This result is in the table’s standings');
    expect(await usabilityFaults(page)).toEqual([]);
    const rows = (await ask(server, `api/tables/${code}/history.csv`)).text.trim().split('\n').slice(1);
    expect(rows).toEqual([expect.stringMatching(/Ann.*,1,.*10/), expect.stringMatching(/Bo.*,2,.*10/)]);
  });

  async function startScoring(url = `${server.url}pad/skull-king`) {
    const page = await browser.open(url, SCREENS.phone);
    await nameAnnAndBo(page);
    await button(page, 'Keep score by round').tap();
    return page;
  }

  /** Nobody bids, and Ann takes every trick. */
  async function scoreRound(page: Page, round: number) {
    await button(page, 'The bids are in').tap();
    await stepper(page, 'Ann', 'Tricks won').click({ clickCount: round });
    await button(page, 'Score the round').tap();
    await sees(page, `After round ${round}`);
  }

  test('a second tap neither scores a round nor skips the next bids, nor removes another player', async () => {
    const page = await startScoring();
    await (
      await tapAndStay(button(page, 'The bids are in'))
    )();
    await sees(page, 'Round 1: tricks won');
    await stepper(page, 'Ann', 'Tricks won').tap();
    await (
      await tapAndStay(button(page, 'Score the round'))
    )();
    await sees(page, 'Round 2: bids');

    const setup = await browser.open(`${server.url}pad/skull-king`, SCREENS.phone);
    for (let players = 2; players < 4; players++) await button(setup, 'Add a player').tap();
    await (
      await tapAndStay(button(setup, 'Remove player 1'))
    )();
    expect(await setup.getByRole('combobox', { name: /^Player/ }).count()).toBe(3);
  });

  test('the other edition and back loses no bonus, and the standings change only when asked', async () => {
    const { code, token } = await open(server, { game: 'skull-king' });
    const posted = async () => (await ask(server, `api/tables/${code}/history`)).json.entries[0]?.result.scores;
    const page = await browser.open(seatLink(server, code, token), SCREENS.phone);
    await page
      .getByRole('link', { name: /score pad/i })
      .first()
      .tap();
    await nameAnnAndBo(page);
    async function playEdition(name: RegExp, way: string) {
      await page.getByRole('radio', { name }).tap();
      if (way === 'Keep score by round') {
        await page.getByText('Optional cards and rules').tap();
        await page.locator('select:has([value=one-of-one])').selectOption('one-of-one');
      }
      await button(page, way).tap();
    }
    await playEdition(/Publisher/, 'Keep score by round');
    await stepper(page, 'Ann', 'Bid').tap();
    await button(page, 'The bids are in').tap();
    await stepper(page, 'Ann', 'Tricks won').tap();
    await button(page, 'Bonus').first().tap();
    await page
      .getByRole('group', { name: /black 14/i })
      .getByRole('button', { name: 'More' })
      .tap();
    await button(page, 'Score the round').tap();
    await sees(page, 'This result is in the table’s standings');
    expect(await posted()).toEqual([40, 10]);

    await button(page, 'Players and rules').tap();
    await playEdition(/Standard/, 'Back to the game');
    await button(page, 'Take it out of the standings').waitFor();
    await button(page, 'Players and rules').tap();
    await playEdition(/Publisher/, 'Back to the game');
    await sees(page, 'This result is in the table’s standings');
    expect(await posted()).toEqual([40, 10]);

    await button(page, 'Correct round 1').tap();
    await button(page, 'Strike out this round').tap();
    await button(page, 'Take it out of the standings').tap();
    await until(async () => (await posted()) === undefined);
    await page.reload();
    await button(page, 'Undo').tap();
    await button(page, 'Add it to the standings').tap();
    await sees(page, 'This result is in the table’s standings');
    expect(await posted()).toEqual([40, 10]);
  });

  test('a tab follows another, and one that missed the news loses none of its rounds', async () => {
    const older = await startScoring();
    await scoreRound(older, 1);
    await button(older, 'Correct round 1').tap();
    const newer = await older.context().newPage();
    await newer.goto(older.url());
    await scoreRound(newer, 2);
    await sees(older, 'After round 2');

    // A page is not told of what it writes itself, which stands in for a tab that was asleep.
    const stored = (page: Page) => page.evaluate(() => localStorage['three-skulls:pad:skull-king']);
    const pad = JSON.parse(await stored(older));
    await older.evaluate(
      (text) => localStorage.setItem('three-skulls:pad:skull-king', text),
      JSON.stringify({ ...pad, rounds: [...pad.rounds, pad.rounds[1]] }),
    );
    await stepper(older.getByRole('dialog'), 'Ann', 'Bid').tap();
    await button(older, 'Save the correction').tap();
    await sees(older, 'changed in another tab');
    await button(older, 'Save the correction').tap();
    await older.getByRole('dialog').waitFor({ state: 'hidden' });
    expect(JSON.parse(await stored(older)).rounds).toMatchObject([{ lines: [{ bid: 1 }, {}] }, {}, {}]);
  });

  test('99 exact bids are refused', async () => {
    const page = await browser.open(`${server.url}pad/skull-king`, SCREENS.phone);
    await nameAnnAndBo(page);
    await button(page, 'Enter final totals only').tap();
    for (const name of ['Ann', 'Bo']) await page.getByRole('textbox', { name }).fill('100');
    await page.getByRole('group', { name: 'Exact bids made' }).getByRole('textbox', { name: 'Ann' }).fill('99');
    await button(page, 'Show the result').tap();
    await sees(page, 'it is from 0 to 10');
  });

  test.each(['-40', '– 40'])('a final total typed as %s is negative', async (typed) => {
    const page = await browser.open(`${server.url}pad/skull-king`, SCREENS.phone);
    await nameAnnAndBo(page);
    await button(page, 'Enter final totals only').tap();
    await page.getByRole('textbox', { name: 'Ann' }).fill(typed);
    await page.getByRole('textbox', { name: 'Bo' }).fill('ten');
    await button(page, 'Show the result').tap();
    await sees(page, 'Type a whole number');
    await page.getByRole('textbox', { name: 'Bo' }).fill('10');
    await button(page, 'Show the result').tap();
    await sees(page, 'Bo wins');
    expect(await finalPlaces(page).innerText()).toContain('−40');
  });

  test('an argument over a trick is settled, and the turn timer goes round', async () => {
    const page = await browser.open(`${server.url}pad/skull-king`, SCREENS.phone);
    await nameAnnAndBo(page);
    await button(page, 'Who wins this trick?').tap();
    for (const card of ['Pirate', 'Skull King']) await button(page, card).tap();
    await sees(page, 'Card 2 wins: Skull King');
    await button(page, 'Mermaid').tap();
    await sees(page, 'Card 3 wins: Mermaid');
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Timer').tap();
    await button(page, 'Start with Bo').tap();
    await button(page, 'Next: Ann').tap();
    await sees(page, 'Ann to play');
    expect(await usabilityFaults(page)).toEqual([]);
  });
});
