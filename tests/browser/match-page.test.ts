import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { answer, join, playToEnd, until } from '../support/clients';
import { GAMES, turnOf } from '../support/company';
import { describeWith } from '../support/programs';
import { button, chooseFromMenu, openPrompt, sees, setHidden, showsStep, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, type Scene } from '../support/tables';
import { sampleOf } from '../support/thorough';

describeWith(['chromium'], 'the page round a match', () => {
  const server = serverForTests();
  const browser = browserForTests();

  /** Ann hosts in a browser, and Bo is a script. */
  async function annAndBo(scene: Partial<Scene>, screen = SCREENS.desktop) {
    const { code, tokens } = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'], ...scene });
    const bo = await join(server, code, { token: tokens[1] });
    const page = await browser.open(seatLink(server, code, tokens[0]), screen);
    await showsStep(page, bo.step);
    return { code, bo, page };
  }

  test.each(GAMES)('%s: a hint gives its reason, can be played, and goes in the log', async (game) => {
    const { page, bo } = await annAndBo({ game, until: turnOf(0), settings: { hints: true } });
    const { step } = bo;
    await openPrompt(page);
    await button(page, 'Log').click();
    await button(page, 'Hint').click();
    await sees(page, /^Hint\. .{10}/);
    await button(page, 'Play it').click();
    await until(() => bo.step > step);
    await page.getByRole('log', { name: 'Log' }).getByText('You took a hint.').waitFor();
  });

  test('a rival’s move is announced, and leaves the focus and the open rules alone', async () => {
    const { page, bo } = await annAndBo({ until: turnOf(1) }, SCREENS.phone);
    await button(page, 'Log').focus();
    await answer(bo);
    await page.getByRole('log', { name: 'Announcements' }).getByText(/Bo/).first().waitFor({ state: 'attached' });
    expect(await page.locator(':focus').innerText()).toBe('Log');

    await button(page, 'Rules').click();
    await page.getByRole('dialog', { name: 'Skull King rules' }).getByRole('heading').nth(2).waitFor();
    await page.keyboard.press('Escape');
    expect(await page.locator(':focus').innerText()).toBe('Rules');

    for (const opener of ['Log', 'Menu']) {
      await button(page, opener).click();
      await page.getByRole('dialog', { name: opener }).waitFor();
      expect(await usabilityFaults(page)).toEqual([]);
      await button(page, 'Close').click();
    }
  });

  test('a spectator who was away for fifty moves is shown the present', async () => {
    const { code, tokens } = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'] });
    const players = await Promise.all(tokens.map((token) => join(server, code, { token })));
    const { token } = await join(server, code, { name: 'Cy', watch: true });
    const page = await browser.open(seatLink(server, code, token), { reducedMotion: 'no-preference' });
    await sees(page, 'You are watching');
    await setHidden(page, true);
    for (let step = 0; step < 50; step++) {
      await until(() => players.every((player) => player.step === step));
      await answer(players.find(({ prompt }) => prompt)!);
    }
    await showsStep(page, 50);
  });

  test('the host pauses, resumes, resigns and abandons', async () => {
    const { page, bo } = await annAndBo({}, SCREENS.sideways);
    const prompt = await openPrompt(page);
    await chooseFromMenu(page, 'Pause the match');
    await sees(page, 'The host has paused the match');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await page.locator('main').getAttribute('data-prompt')).toBeNull();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Resume the match').click();
    expect(await openPrompt(page)).toBe(prompt);

    await chooseFromMenu(page, 'Resign my seat', { confirm: true });
    await sees(page, 'You are watching');
    await until(() => bo.table.seats[0].resigned);

    await chooseFromMenu(page, 'Abandon the match', { confirm: true });
    await button(page, 'Start the match').waitFor();
    await until(() => bo.table.phase === 'lobby');
  });

  test('players see who watches, and the host can refuse or give them a bot’s seat', async () => {
    const { page, code } = await annAndBo({ players: ['Ann', 'Bo', { bot: 'easy' }], until: turnOf(0) });
    const cy = await join(server, code, { name: 'Cy', watch: true });
    await sees(page, '1 watching');
    await cy.askForSeat(2);
    await button(page, 'Refuse').click();
    await button(page, 'Refuse').waitFor({ state: 'detached' });
    expect(cy.seat).toBeNull();

    await cy.askForSeat(2);
    await button(page, 'Allow').click();
    await until(() => cy.seat === 2);
  });

  test('the screen is kept awake while a match is in sight', async () => {
    const { page } = await annAndBo({});
    await page.addInitScript(`
      window.locks = 0;
      navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
    `);
    await page.reload();
    const holds = (count: number) => until(async () => (await page.evaluate('window.locks')) === count);
    await holds(1);
    await setHidden(page, true);
    await holds(0);
    await setHidden(page, false);
    await holds(1);
  });

  test.each(sampleOf(GAMES, 0))('%s: the results show every place, and a rematch is one tap', async (game) => {
    const players = [{ bot: 'normal' } as const, 'Ann', 'Bo'];
    const { code, tokens, match } = await prepareTable(server, {
      game,
      players,
      until: ({ result }) => result !== null,
    });
    const page = await browser.open(seatLink(server, code, tokens[2]), SCREENS.phone);
    const places = page.getByRole('list', { name: 'Final places' }).getByRole('listitem');
    await places.first().waitFor();
    const { places: bySeat } = match.result!;
    for (const [seat, name] of ['Barnacle', 'Ann', 'Bo'].entries()) {
      expect(await places.filter({ has: page.getByText(name, { exact: true }) }).innerText()).toMatch(
        ['1st', '2nd', '3rd'][bySeat[seat] - 1],
      );
    }
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Rematch').tap();
    await page.locator('main[data-step]').waitFor();
  });

  test('a spectator sees a match end, looks back at the table, and takes a seat for the next', async () => {
    const { code, tokens } = await prepareTable(server, {
      game: 'skull-king',
      players: ['Ann', { bot: 'normal' }],
      until: ({ rules, state }) => rules.progress(state).at === 10,
    });
    const ann = await join(server, code, { token: tokens[0] });
    const { token } = await join(server, code, { name: 'Cy', watch: true });
    const page = await browser.open(seatLink(server, code, token));
    await sees(page, 'You are watching');
    await playToEnd(ann);

    await button(page, 'Look at the table').click();
    await showsStep(page, ann.step);
    await button(page, 'See the results').click();
    await button(page, 'Take a seat').click();
    await button(page, 'Rematch').click();
    expect(await openPrompt(page)).toMatch(/:2:0$/);
  });
});
