import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, open, until } from '../support/clients';
import { settingsOf, threeSkulls } from '../support/owner';
import { describeWith } from '../support/programs';
import { button, drawnTable, sees, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';

const password = 'parrot';
const server = serverForTests({ CREATE_PASSWORD: password });

const passwordField = (page: Page) => page.getByLabel('Server password');
const tables = (...words: string[]) => threeSkulls(['tables', ...words], settingsOf(server));

describeWith(['chromium'], 'on a server with a password', () => {
  const browser = browserForTests();

  test('even a match against bots needs it, once for each device, and an invited friend never does', async () => {
    const page = await browser.open(server.url, SCREENS.phone);
    await button(page, 'Play the bots').first().click();
    await button(page, 'Start the match').click();
    await passwordField(page).and(page.locator(':focus')).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    await page.keyboard.type('cutlass\n');
    await sees(page, 'That is not this server’s password.');
    expect(await usabilityFaults(page)).toEqual([]);
    await page.keyboard.type(`${password}\n`);
    await drawnTable(page);

    // Safari clears storage after a week, and leaves the server's cookies.
    await page.evaluate('localStorage.clear()');
    await page.goto(server.url);
    await button(page, 'Play with friends').first().click();
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Open a table').click();
    await sees(page, 'You are Ann');

    const friend = await browser.open(page.url());
    await friend.getByLabel('Your name').fill('Bo');
    await friend.keyboard.press('Enter');
    await sees(friend, 'You are Bo');
  });

  test("an owner's link signs in a new device as the owner, or makes an owner of whoever is there", async () => {
    const ann = await open(server, { game: 'skull-king', password });
    const bo = await join(server, ann.code, { name: 'Bo' });
    const cy = await join(server, ann.code, { name: 'Cy' });
    await Promise.all([ann.close(), bo.close()]);
    const newLink = async () => (await tables('host-link', ann.code)).stdout.trim();

    const newPhone = await browser.open(await newLink(), SCREENS.phone);
    await sees(newPhone, 'You are Ann');

    const bosPage = await browser.open(seatLink(server, ann.code, bo.token));
    await sees(bosPage, 'You are Bo');
    await bosPage.goto(await newLink());
    await until(() => cy.table.owners.length === 2);
    await sees(bosPage, 'You are now an owner of this table.');
    await sees(bosPage, 'You are Bo');
    expect([cy.table.owners[1].name, bosPage.url()]).toEqual(['Bo', `${server.url}t/${ann.code}`]);

    await tables('delete', ann.code, '--yes');
    await Promise.all([newPhone, bosPage].map((page) => sees(page, 'This table has been deleted.')));
  });
});
