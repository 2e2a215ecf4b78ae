import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, open, until } from '../support/clients';
import { describeWith } from '../support/programs';
import { button, chooseFromMenu, openPrompt, sees, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';

/** A browser trusts 127.0.0.1 as it does HTTPS. Under this name, the same server is plain HTTP on a LAN. */
const LAN_NAME = 'ship.test';

describeWith(['chromium'], 'the lobby', () => {
  const server = serverForTests();
  const browser = browserForTests(['--disable-gpu', `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]);

  /** A table whose host is in a browser, and whose guest is a script. */
  async function hostInBrowser(game: string, screen = SCREENS.desktop) {
    const host = await open(server, { game });
    const bo = await join(server, host.code, { name: 'Bo' });
    await host.close();
    return { bo, page: await browser.open(seatLink(server, host.code, host.token), screen) };
  }

  test('over plain HTTP, a host copies the invite, a friend is seated by a name and one tap, and they play', async () => {
    const lan = server.url.replace('127.0.0.1', LAN_NAME);
    const host = await browser.open(lan);
    expect(await host.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
    await host.getByRole('region', { name: 'Skull King' }).getByRole('button', { name: 'Play with friends' }).click();
    await button(host, 'Open a table').click();
    await sees(host, 'A name needs 1 to 24 characters');
    await host.getByLabel('Your name').fill('Zoë');
    await button(host, 'Open a table').click();

    await button(host, 'Copy link').click();
    await sees(host, 'The link is copied');
    await button(host, 'Chat').click();
    await host.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+v');
    const link = await host.getByRole('textbox', { name: 'Message' }).inputValue();
    expect(link).toBe(host.url());
    await host.keyboard.press('Escape');

    const guest = await browser.open(link, SCREENS.phone);
    await guest.getByLabel('Your name').fill('Bo');
    expect(await usabilityFaults(guest)).toEqual([]);
    await button(guest, 'Take a seat').tap();
    await sees(guest, 'Waiting for Zoë to start');
    expect(await usabilityFaults(guest)).toEqual([]);

    await button(host, 'Start the match').click();
    expect(await openPrompt(guest)).toMatch(/:1:0$/);
  });

  test('a host on localhost is given the link that phones can open', async () => {
    const { code, token } = await open(server, { game: 'skullywugs' });
    const page = await browser.open('about:blank');
    await page.route('**/api/site', (route) => route.fulfill({ json: { inviteBase: `http://${LAN_NAME}:2567/` } }));
    await page.goto(seatLink(server, code, token));
    await sees(page, 'This link works for phones');
    expect(await page.getByLabel('Invite link', { exact: true }).inputValue()).toBe(
      `http://${LAN_NAME}:2567/t/${code}`,
    );
  });

  test('names and chat are shown as typed, and twins are told apart', async () => {
    const { page, bo } = await hostInBrowser('skull-king', SCREENS.phone);
    const names = ['李雷', '🦜', '<b>x</b>', '=1+1', '__proto__', 'W'.repeat(24)];
    for (const name of names) await join(server, bo.code, { name, watch: true });
    await join(server, bo.code, { name: 'Bo' });
    await sees(page, 'Bo (2)');
    expect(await page.locator('.person-name').allInnerTexts()).toEqual(['Ann', 'Bo', 'Bo (2)', ...names]);

    await bo.say('<img src=x onerror=alert(1)>');
    await sees(page, 'Bo: <img src=x onerror=alert(1)>');
    expect(await usabilityFaults(page)).toEqual([]);
  });

  test('the host sets options, clocks and bots, and a bad option is refused in words', async () => {
    const { page, bo } = await hostInBrowser('skullywugs');
    await page.getByLabel('Clock').selectOption('For each decision');
    await page.getByLabel('Time for a decision').selectOption('20 seconds');
    await page.getByLabel('Allow hints').check();
    await button(page, 'Add a Hard bot').click();
    await page.getByText('All the options').click();
    await page.locator('.game-panel details details summary').click();
    const maps = page.getByRole('spinbutton', { name: /Treasure Map/ });
    await maps.fill('5');
    await maps.blur();
    await until(() => JSON.stringify(bo.table.plan.options).includes('"treasureMaps":5'));
    expect(bo.table.settings).toMatchObject({ clock: { mode: 'decision', seconds: 20 }, hints: true });
    expect(bo.table.people.map(({ bot }) => bot)).toEqual([null, null, 'hard']);

    await maps.fill('99');
    await maps.blur();
    await sees(page, 'Enter a whole number from 0 to 20');
    await maps.fill('0');
    await maps.blur();
    await page
      .getByRole('alert')
      .getByText(/Treasure Map/i)
      .waitFor();
    expect(await maps.inputValue()).toBe('5');
    expect(await usabilityFaults(page)).toEqual([]);
  });

  test('after a switch to a game with fewer seats, the host picks who sits, and a latecomer can watch', async () => {
    const { page, bo } = await hostInBrowser('skull-king', SCREENS.sideways);
    for (const name of ['Cy', 'Di', 'Ed']) await join(server, bo.code, { name });
    await page.getByRole('radio', { name: /Skullywugs/ }).check();
    await sees(page, 'Skullywugs has 4 seats, so one player has to watch');
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Unseat Bo').click();

    const late = await browser.open(`${server.url}t/${bo.code}`);
    await sees(late, 'Every seat is taken');
    await late.getByLabel('Your name').fill('Flo');
    await button(late, 'Just watch').click();
    await sees(page, 'Watching (2)');
    await button(page, 'Start the match').click();
    await until(() => bo.table.phase === 'playing');
    expect([bo.seat, bo.table.match?.game]).toEqual([null, 'skullywugs']);
  });

  test('chat and emotes go both ways, until someone is hidden or muted, or chat is turned off', async () => {
    const { page, bo } = await hostInBrowser('skullywugs', SCREENS.phone);
    await button(page, 'Chat').click();
    await page.getByRole('textbox', { name: 'Message' }).fill('Ready?');
    await button(page, 'Send').click();
    await button(page, 'Ahoy!').click();
    await until(() => bo.chat.length === 2);
    expect(bo.chat).toMatchObject([{ text: 'Ready?' }, { emote: 'ahoy' }]);
    await bo.say('Aye');
    await page.getByRole('log').getByText('Aye').waitFor();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Close').click();

    await button(page, 'More about Bo').click();
    await page.getByLabel('Hide their chat from me').check();
    await page.getByLabel('Mute them for everyone').check();
    await until(() => bo.table.people[1].muted);
    await button(page, 'Close').click();
    await button(page, 'Chat').click();
    await sees(page, 'Ready?');
    expect(await page.getByRole('log').innerText()).not.toContain('Aye');
    await button(page, 'Close').click();

    await page.getByLabel('Allow chat and emotes').uncheck();
    await button(page, 'Chat').waitFor({ state: 'detached' });
  });

  test('someone who is removed is told, and a locked table keeps them out', async () => {
    const host = await open(server, { game: 'skullywugs' });
    const page = await browser.open(`${server.url}t/${host.code}`);
    await page.getByLabel('Your name').fill('Bo');
    await button(page, 'Take a seat').click();
    await sees(page, 'Waiting for Ann');
    await host.configure({ locked: true });
    await host.remove((await until(() => host.table.people[1])).id);
    await sees(page, 'The host has removed you');

    await page.reload();
    await button(page, 'Take a seat').click();
    await page.getByRole('alert').getByText('The host has locked this table').waitFor();
  });

  test('the host hands over, gets it back, removes a person and deletes the table', async () => {
    const { page, bo } = await hostInBrowser('skullywugs');
    await button(page, 'More about Bo').click();
    await button(page, 'Make them the host').click();
    await sees(page, 'Bo is now the host');
    await until(() => bo.table.hostId === bo.personId);
    await bo.makeHost(bo.table.people[0].id);
    await sees(page, 'You are now the host');

    await button(page, 'More about Bo').click();
    await button(page, 'Remove from the table').click();
    await page.getByRole('dialog', { name: 'Are you sure?' }).getByRole('button', { name: 'Remove' }).click();
    await until(() => bo.closedBecause === 'removed');

    await chooseFromMenu(page, 'Delete the table', { confirm: true });
    await sees(page, 'This table has been deleted');
    await page.getByRole('link', { name: 'Go to the home page' }).click();
    await sees(page, 'Open tables');
    expect(await page.getByRole('region', { name: 'Your tables' }).count()).toBe(0);
  });
});
