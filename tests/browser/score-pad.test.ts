import type { Locator, Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { open } from '../support/clients';
import { ask } from '../support/http';
import { finalPlaces } from '../support/playing';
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
