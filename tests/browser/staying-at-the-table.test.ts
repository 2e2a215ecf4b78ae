import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, until } from '../support/clients';
import { turnOf } from '../support/company';
import { startNetwork } from '../support/network';
import { answerOnce, byPointer } from '../support/playing';
import { describeWith } from '../support/programs';
import { button, openPrompt, sees, setHidden } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, storedDecisions, type Scene } from '../support/tables';

const ENDED: Partial<Scene> = { until: ({ result }) => result !== null };

describeWith(['chromium'], 'nothing is lost without a word', () => {
  const server = serverForTests();
  const browser = browserForTests();

  /** Ann hosts on a phone, over a network of her own, and Bo is a script. */
  async function annAndBo(scene: Partial<Scene>) {
    const { code, tokens } = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'], ...scene });
    const network = await startNetwork(server);
    const page = await browser.open(seatLink(network, code, tokens[0]), SCREENS.phone);
    await page.locator('main:is(.match, .page)').waitFor();
    const bo = await join(server, code, { token: tokens[1] });
    const ann = () => bo.table.people.find(({ name }) => name === 'Ann')!;
    return { code, page, network, bo, ann };
  }

  test('a host who was offline on the results does not abandon the rematch', async () => {
    const { page, network, bo, ann } = await annAndBo(ENDED);
    await button(page, 'Rematch').waitFor();
    network.cut();
    await sees(page, 'Reconnecting');
    await bo.rematch();
    const rematch = bo.table.match!.id;
    await button(page, 'Change game or options').tap();
    network.restore();

    await openPrompt(page);
    await button(page, 'Chat').tap();
    await button(page, 'Ahoy!').tap();
    await until(() => bo.chat.some(({ personId }) => personId === ann().id));
    expect(bo.table).toMatchObject({ phase: 'playing', match: { id: rematch } });
  });

  test('a question left open about one match is gone in the next', async () => {
    const { code, tokens } = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'] });
    const ann = await join(server, code, { token: tokens[0] });
    const network = await startNetwork(server);
    const page = await browser.open(seatLink(network, code, tokens[1]), SCREENS.phone);
    await button(page, 'Menu').tap();
    await button(page, 'Resign my seat').tap();
    await sees(page, 'Are you sure?');
    network.cut();
    await ann.abandon();
    await ann.start();
    network.restore();
    await page.locator(`main[data-prompt^="${ann.table.match!.id}"]`).waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('the results have the whole log, and a replay keeps the seat and gives way to the rematch', async () => {
    const { page, bo, ann } = await annAndBo(ENDED);
    await button(page, 'Log').tap();
    await page
      .getByRole('log', { name: 'Log' })
      .getByText(/Round 1\b/)
      .first()
      .waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    const watch = page.getByRole('link', { name: 'Watch the replay' });
    await watch.tap();
    await page.getByRole('link', { name: 'Table' }).tap();
    await watch.tap();
    await page.locator('.match-footer').waitFor();
    expect(ann().connected).toBe(true);
    await bo.rematch();
    await openPrompt(page);
  });

  test('Back closes the chat, then each dialog, and only then leaves', async () => {
    const { page, ann } = await annAndBo({});
    const table = page.url();
    const dialogs = page.getByRole('dialog');
    await page.goto(new URL('../credits', table).href);
    await page.goto(table);

    await button(page, 'Chat').tap();
    await dialogs.waitFor();
    await page.goBack();
    await dialogs.waitFor({ state: 'detached' });

    await button(page, 'Menu').tap();
    await button(page, 'Resign my seat').tap();
    await sees(page, 'Are you sure?');
    for (const left of [1, 0]) {
      await page.goBack();
      await until(async () => (await dialogs.count()) === left);
    }
    expect([page.url(), ann().connected]).toEqual([table, true]);

    await button(page, 'Rules').tap();
    await button(page, 'Close').tap();
    await page.evaluate(() => history.back());
    await page.waitForURL(/credits$/);
  });

  test('someone who returns is told what the stand-in did', async () => {
    const { page, network, bo } = await annAndBo({ until: turnOf(0), settings: { graceSeconds: 1 } });
    await openPrompt(page);
    const { step } = bo;
    network.cut();
    await until(() => bo.step > step);
    network.restore();
    await button(page, 'See its moves').tap();
    await page.getByRole('dialog', { name: 'While you were away' }).getByText(/^You /).first().waitFor();
    await button(page, 'Close').tap();
    expect(await button(page, 'See its moves').count()).toBe(0);
  });

  test('the invite page stops saying that a match has begun once it has ended', async () => {
    const { code, tokens } = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'] });
    const page = await browser.open(`${server.url}t/${code}`, SCREENS.phone);
    await sees(page, 'A match has begun');
    await setHidden(page, true);
    await (await join(server, code, { token: tokens[0] })).abandon();
    await setHidden(page, false);
    await button(page, 'Take a seat').waitFor();
    expect(await page.getByText('A match has begun').count()).toBe(0);
  });

  test('the host lengthens questions put out of turn', async () => {
    const { page, bo } = await annAndBo({});
    await button(page, 'Menu').tap();
    await page.getByText('Table settings').tap();
    await page.getByLabel('Time to answer out of turn').selectOption({ label: '3 times as long' });
    await until(() => bo.table.settings.interruptScale === 3);
  });

  test.each(['skullywugs', 'skull-tales'])('%s: a lone player answers out of turn with no countdown', async (game) => {
    const { code, tokens, match, matchId } = await prepareTable(server, {
      game,
      players: ['Ann', { bot: 'normal' }],
      until: ({ prompts, rules, state }) =>
        !!prompts[0] && prompts[0].actions.length > 1 && !!rules.interrupt(state, 0),
    });
    const page = await browser.open(seatLink(server, code, tokens[0]), SCREENS.phone);
    await page.locator('main[data-prompt] .status-line.urgent').waitFor();
    expect(await page.getByRole('timer').count()).toBe(0);
    await answerOnce(byPointer(page), game);
    expect((await storedDecisions(server, matchId))[match.step]).toMatchObject({ seat: 0, by: 'player' });
  });
});
