import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { answer, join, nextChange, until } from '../support/clients';
import { GAMES, midMatch, turnOf } from '../support/company';
import { startNetwork } from '../support/network';
import { describeWith } from '../support/programs';
import { button, drawnTable, openPrompt, sees, setHidden, showsStep, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable } from '../support/tables';
import { sampleOf } from '../support/thorough';

const AN_HOUR_MS = 3_600_000;

describeWith(['chromium'], 'keeping a seat in a browser', () => {
  const server = serverForTests();
  const browser = browserForTests();

  test.each(sampleOf(GAMES, 2))(
    '%s: the same question comes back after lost signal, a refresh and a second tab',
    async (game) => {
      const network = await startNetwork(server);
      const { code, tokens } = await prepareTable(server, { game, players: ['Ann', 'Bo'], until: turnOf(1) });
      const page = await browser.open(seatLink(network, code, tokens[1]), SCREENS.phone);
      const prompt = await openPrompt(page);
      expect(page.url()).toBe(`${network.url}t/${code}`);

      await drawnTable(page);
      network.cut();
      await sees(page, 'Reconnecting');
      network.restore();
      await page.getByText('Reconnecting').first().waitFor({ state: 'detached' });
      expect(await openPrompt(page)).toBe(prompt);

      await page.reload();
      expect(await openPrompt(page)).toBe(prompt);

      const second = await page.context().newPage();
      await second.goto(page.url());
      expect(await openPrompt(second)).toBe(prompt);
      await button(page, 'Play here instead').click();
      expect(await openPrompt(page)).toBe(prompt);
      await sees(second, 'another tab or on another device');
      expect(await usabilityFaults(second)).toEqual([]);
    },
  );

  test.each(sampleOf(GAMES, 0))(
    '%s: a background tab says "Your turn", and comes back to the present',
    async (game) => {
      const { code, tokens } = await prepareTable(server, { game, players: ['Ann', 'Bo', 'Cy'] });
      const players = await Promise.all(tokens.map((token) => join(server, code, { token })));
      const [ann] = players;
      await ann.configure({ hints: true });
      await ann.close();
      const page = await browser.open(seatLink(server, code, ann.token), { reducedMotion: 'no-preference' });
      await page.locator('main canvas').first().waitFor();
      await setHidden(page, true);

      const [, bo, cy] = players;
      while (!bo.table.seats[0].asked || bo.prompt || cy.prompt) {
        const asked = [bo, cy].find(({ prompt }) => prompt);
        await (asked ? answer(asked) : Promise.race([nextChange(bo), nextChange(cy)]));
        await until(() => bo.step === cy.step);
      }
      await until(async () => (await page.title()).startsWith('Your turn'));
      await setHidden(page, false);
      await showsStep(page, bo.step);
    },
  );

  test('a phone that slept on a dead line rejoins when it wakes, and its move gets through', async () => {
    const network = await startNetwork(server);
    const { code, tokens, ann, bo } = await midMatch(server, 'skull-king', { settings: { hints: true } });
    await bo.close();
    const page = await browser.open(seatLink(network, code, tokens[1]), SCREENS.phone);
    await openPrompt(page);
    const { step } = ann;
    await button(page, 'Hint').click();
    await button(page, 'Play it').waitFor();

    await setHidden(page, true);
    network.goSilent();
    await setHidden(page, false);
    await button(page, 'Play it').click();
    await until(() => ann.step === step + 1);
    await showsStep(page, step + 1);
  });

  test('a private link moves the seat to another device, and a wrong one says so', async () => {
    const { code, tokens } = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'] });
    const laptop = await browser.open(seatLink(server, code, tokens[1]));
    const prompt = await openPrompt(laptop);
    await button(laptop, 'Menu').click();
    await laptop.getByText('Move to another device').click();
    await button(laptop, 'Make a private link').click();
    const link = await laptop.getByRole('textbox', { name: 'Your private link' }).inputValue();

    const phone = await browser.open(`${link}x`, SCREENS.phone);
    await sees(phone, 'does not belong to this table');
    await phone.goto(link);
    expect(await openPrompt(phone)).toBe(prompt);
    await sees(laptop, 'another tab or on another device');
  });

  test('on a borrowed phone, a player gets their seat back when a regular confirms who they are', async () => {
    const { code, tokens } = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'] });
    const host = await browser.open(seatLink(server, code, tokens[0]));
    await openPrompt(host);
    const borrowed = await browser.open(`${server.url}t/${code}`, SCREENS.phone);
    await borrowed.getByLabel('I’m only borrowing this phone').check();
    await button(borrowed, 'Bo: That’s me').tap();

    await sees(host, 'Someone borrowing a device for one match says they are Bo');
    await button(host, 'Yes').click();
    expect(await openPrompt(borrowed)).toMatch(/:1:0$/);
    await borrowed.reload();
    expect(await openPrompt(borrowed)).toMatch(/:1:0$/);

    await button(borrowed, 'Give it back').tap();
    await sees(borrowed, 'Ann invites you to play');
  });

  test('countdowns are right on a device whose clock is an hour fast', async () => {
    const settings = { clock: { mode: 'decision', seconds: 600 } } as const;
    const { code, tokens } = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'], settings });
    const page = await browser.open('about:blank');
    await page.clock.install({ time: Date.now() + AN_HOUR_MS });
    await page.goto(seatLink(server, code, tokens[0]));
    await page
      .getByRole('timer')
      .filter({ hasText: /^9:\d\d$/ })
      .first()
      .waitFor();
  });
});
