import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { ask } from '../support/http';
import { describeWith } from '../support/programs';
import { button, openPrompt, sees, showsStep, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable } from '../support/tables';

/** Ann bids every trick and plays her last card, so there is plenty to find. */
const RASH_MATCH = {
  game: 'skull-king',
  options: { edition: 'publisher', schedule: 'evens' },
  players: ['Ann', 'Bo', 'Cy'],
  choose: ({ prompts }, seat: number) => (seat === 0 ? prompts[0].actions.at(-1) : undefined),
  until: ({ result }) => result !== null,
};

describeWith(['chromium'], 'the review', () => {
  const server = serverForTests();
  const browser = browserForTests();

  test('leads from the results to a mistake, its choices, and a practice that leaves no trace', async () => {
    const { code, tokens, decisions } = await prepareTable(server, RASH_MATCH);
    const standings = async () => (await ask(server, `api/tables/${code}/standings`)).text;
    const before = await standings();
    expect(before).toContain('Ann');
    const page = await browser.open(seatLink(server, code, tokens[0]));
    const link = page.getByRole('link', { name: 'Review my game' });
    await link.waitFor();
    expect(page.workers()).toEqual([]);

    await link.click();
    await sees(page, /choices were judged/);
    const mistakes = page.getByRole('button', { name: /Cost \d+ points You chose .+ Better .+\.$/ });
    expect(await mistakes.count()).toBe(3);
    await sees(page, 'Luck and choices');
    expect(await usabilityFaults(page)).toEqual([]);

    await mistakes.first().click();
    const choices = page.getByRole('region', { name: 'Points to expect' });
    await choices.getByRole('button', { name: /Chosen/ }).waitFor();
    const step = Number(await page.locator('main').getAttribute('data-step'));
    expect(decisions[step].seat).toBe(0);
    const better = await page.locator('.finding [data-tone="good"]').innerText();
    expect(await choices.getByRole('button').first().innerText()).toContain(better);
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Play on from here').click();
    await openPrompt(page);
    await button(page, 'Hint').click();
    await page.locator('.table-badge', { hasText: 'Best' }).waitFor();
    await button(page, 'Play it').click();
    await page.locator(`main[data-prompt]:not([data-step="${step}"])`).waitFor();
    await button(page, 'Review').click();
    await showsStep(page, step);
    await choices.waitFor();
    expect(await standings()).toBe(before);
  });

  test('on a phone, survives a failed download; its chart scrubs the replay, and its address opens it again', async () => {
    const { matchId } = await prepareTable(server, RASH_MATCH);
    const page = await browser.open(`${server.url}replay/${matchId}`, SCREENS.phone);
    await page.context().route('**/assets/worker-*', (route) => route.abort());
    await button(page, 'Review').click();
    await sees(page, 'The review could not go on.');
    await page.context().unrouteAll();
    await button(page, 'Try again').click();

    await page.getByRole('slider', { name: 'Chances to win' }).fill('20');
    await showsStep(page, 20);
    await page.getByLabel('Review of').selectOption({ label: 'Bo' });
    await page.waitForURL(/#move=20&review=1$/);
    await page.reload();
    await showsStep(page, 20);
    await sees(page, 'Review: Bo');
    await sees(page, /choices were judged/);
    expect(await usabilityFaults(page)).toEqual([]);

    await page.getByRole('slider', { name: 'Chances to win' }).fill('0');
    await button(page, 'This move').click();
    await page.setViewportSize({ width: 320, height: 568 });
    expect((await page.locator('main').boundingBox())!.width).toBeGreaterThan(270);
    await page.context().route('**/assets/worker-*', (route) => route.abort());
    await button(page, 'Play on from here').click();
    await page.locator('.floating-card').waitFor();
    await page.context().unrouteAll();
    await page.locator('.floating-card button').click();
    await showsStep(page, 2);
  });
});
