import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, open, until } from '../support/clients';
import { turnOf } from '../support/company';
import { describeWith } from '../support/programs';
import { button, chooseFromMenu, openPrompt, sees, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, type Scene } from '../support/tables';

/** A browser trusts 127.0.0.1 as it does HTTPS. Under this name, the same server is plain HTTP on a LAN. */
const LAN_NAME = 'ship.test';
const FINISHED: Partial<Scene> = { until: ({ result }) => result !== null };

function inDialog(page: Page, title: string, name: string) {
  return page.getByRole('dialog', { name: title }).getByRole('button', { name, exact: true }).last();
}

describeWith(['chromium'], 'people who last, in a browser', () => {
  const server = serverForTests({ PUBLIC_URL: `http://${LAN_NAME}/games/` });
  const browser = browserForTests(['--disable-gpu', `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]);

  /** Regulars, all away. Ann owns the table. */
  async function regulars(scene: Partial<Scene> = {}) {
    const prepared = await prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo', 'Cy'], ...scene });
    const { code, tokens } = prepared;
    return {
      ...prepared,
      invite: `${server.url}t/${code}`,
      linkOf: (seat: number) => seatLink(server, code, tokens[seat]),
      script: (seat: number) => join(server, code, { token: tokens[seat] }),
    };
  }

  test('a stranger who waits at an empty table is offered nothing to approve or delete', async () => {
    const { code, invite } = await regulars({ players: ['Ann', 'Bo', { bot: 'easy' }], settings: { graceSeconds: 1 } });
    const accomplice = await join(server, code, { name: 'Mal', watch: true });
    const page = await browser.open(invite, SCREENS.phone);
    await page.getByLabel('Your name').fill('Eve');
    await button(page, 'Just watch').tap();
    await button(page, 'Choose a seat').tap();
    await button(page, 'Bo: That’s me').tap();
    await button(page, 'Close').tap();
    await sees(page, 'No regular is at the table to confirm that you are Bo');
    await accomplice.askForSeat(2);
    await accomplice.claim(accomplice.table.hostId);
    // Longer than the grace after which a known person would host.
    await page.waitForTimeout(1500);
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Menu').tap();
    await sees(page, 'Asks for a seat');
    expect(await button(page, /Allow|Yes|Delete|Manage|Abandon|as host/).count()).toBe(0);
    expect(await page.locator('main').getAttribute('data-prompt')).toBeNull();
  });

  test('a regular in a new browser is refused, asks again, and is themselves for good', async () => {
    const { invite, linkOf } = await regulars({ ...FINISHED, settings: { title: 'Sunday crew', chat: false } });
    const phone = await browser.open(invite, SCREENS.phone);
    await phone.getByRole('heading', { name: 'Sunday crew' }).waitFor();
    await button(phone, 'Cy: That’s me').waitFor();
    expect(await usabilityFaults(phone)).toEqual([]);
    await phone.getByLabel('Your name').fill('bo ');
    await sees(phone, 'Bo has played here before');
    expect(await usabilityFaults(phone)).toEqual([]);
    await phone.getByLabel('Your name').press('Enter');
    await sees(phone, 'No regular is at the table');
    expect(await usabilityFaults(phone)).toEqual([]);

    const ann = await browser.open(linkOf(0));
    await sees(phone, 'Waiting for Ann to confirm that you are Bo');
    await phone.reload();
    await sees(phone, 'Waiting for Ann');
    await sees(ann, 'Someone on a new device says they are Bo');
    expect(await usabilityFaults(ann)).toEqual([]);
    await button(ann, 'No').click();
    await sees(phone, 'You were not confirmed as Bo');
    await button(phone, 'Ask again').tap();
    await button(ann, 'Yes').click();
    await sees(ann, 'Ann has confirmed that Bo is on a new device');
    await sees(phone, /^You are Bo$/);
    expect(await ann.locator('.person-name').allInnerTexts()).toEqual(['Ann', 'Bo', 'Cy']);
    await button(ann, 'Chat').click();
    await ann.getByRole('log').getByText('Bo is on a new device').waitFor();
    expect(await usabilityFaults(ann)).toEqual([]);

    const nextWeek = await phone.context().newPage();
    await nextWeek.goto(invite);
    await sees(nextWeek, /^You are Bo$/);
    expect(await button(nextWeek, 'Give it back').count()).toBe(0);
  });

  test('a lent phone says so, and is its owner’s again in the next match', async () => {
    const { invite, linkOf, script } = await regulars({ ...FINISHED, players: ['Ann', 'Bo', 'Cy', 'W'.repeat(24)] });
    const ann = await script(0);
    const phone = await browser.open(linkOf(2), SCREENS.phone);
    await button(phone, 'Not me').tap();
    await button(phone, 'Bo: That’s me').waitFor();
    expect(await usabilityFaults(phone)).toEqual([]);
    expect((await button(phone, /^W+: That’s me/).boundingBox())!.width).toBeLessThan(200);
    await button(phone, 'Bo: That’s me').tap();
    const [claim] = await until(() => ann.table.claims.length > 0 && ann.table.claims);
    expect(claim.kind).toBe('loan');
    await ann.answerClaim(claim.askerId, true);
    await sees(phone, 'Bo is borrowing Cy’s device');
    await button(phone, 'Give it back').tap();
    await sees(phone, /^You are Cy$/);

    await button(phone, 'Not me').tap();
    await button(phone, 'Bo: That’s me').tap();
    await ann.answerClaim((await until(() => ann.table.claims[0])).askerId, true);
    await ann.rematch();
    expect(await openPrompt(phone)).toMatch(/:1:0$/);
    await sees(phone, 'Bo is borrowing Cy’s device');
    expect(await usabilityFaults(phone)).toEqual([]);

    await ann.abandon();
    await ann.setSeated(true, claim.askerId);
    await ann.start();
    await phone.goto(invite);
    expect(await openPrompt(phone)).toMatch(/:2:0$/);
    expect(await button(phone, 'Give it back').count()).toBe(0);
  });

  test('a friend’s private link asks first, and neither it nor a guest costs the owner their place', async () => {
    const { invite, linkOf } = await regulars(FINISHED);
    const phone = await browser.open(linkOf(2), SCREENS.phone);
    await sees(phone, /^You are Cy$/);
    await phone.goto(linkOf(1));
    await sees(phone, 'This private link is Bo’s, but this browser comes to the table as Cy');
    expect(await usabilityFaults(phone)).toEqual([]);
    await button(phone, 'Be Bo just for now').tap();
    await sees(phone, 'Bo is borrowing Cy’s device');
    await phone.reload();
    await button(phone, 'Give it back').tap();
    await sees(phone, /^You are Cy$/);

    await button(phone, 'Not me').tap();
    await button(phone, 'Join as someone else').tap();
    await phone.getByLabel('Your name').fill('Di');
    await button(phone, 'Take a seat').tap();
    await sees(phone, 'Di is borrowing Cy’s device');
    const tab = await phone.context().newPage();
    await tab.goto(invite);
    await sees(tab, /^You are Cy$/);

    await tab.goto(linkOf(1));
    await button(tab, 'Be Bo here for good').tap();
    await sees(tab, /^You are Bo$/);
    await tab.reload();
    await sees(tab, /^You are Bo$/);
  });

  test('with its storage wiped, a browser still has its tables and its seat, until it forgets them', async () => {
    const { code, tokens, match } = await regulars({ ...FINISHED, settings: { title: 'Sunday crew' } });
    const site = `${server.url.replace('127.0.0.1', LAN_NAME)}games/`;
    const invite = `${site}t/${code}`;
    const page = await browser.open(seatLink({ url: site }, code, tokens[1]), SCREENS.phone);
    const cookies = () => page.context().cookies();
    const reopenWiped = async (url: string) => {
      await page.goto(`${site}credits`);
      await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
      await page.goto(url);
    };
    await until(async () => (await cookies()).length > 0);
    expect(await cookies()).toMatchObject([{ httpOnly: true, path: '/games/api/browser', sameSite: 'Lax' }]);

    await reopenWiped(invite);
    await sees(page, /^You are Bo$/);
    await reopenWiped(site);
    const winner = ['Ann', 'Bo', 'Cy'][match.result!.winners[0]];
    await page.getByRole('link', { name: new RegExp(`Sunday crew.*Ann, Bo and Cy.*${winner} won.*As Bo`) }).waitFor();
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Forget Sunday crew').tap();
    await inDialog(page, 'Are you sure?', 'Forget').tap();
    await page.getByRole('region', { name: 'Your tables' }).waitFor({ state: 'detached' });
    expect(await cookies()).toEqual([]);
    await page.goto(invite);
    await button(page, 'Bo: That’s me').waitFor();
  });

  test('an idle host is nudged, played past, and back with one tap', async () => {
    const { linkOf, script } = await regulars({ until: turnOf(0), settings: { graceSeconds: 2 } });
    const ann = await browser.open(linkOf(0), SCREENS.phone);
    await openPrompt(ann);
    const cy = await script(2);
    const annId = cy.table.seats[0].personId;
    const bo = await browser.open(linkOf(1), SCREENS.phone);
    await button(bo, 'Nudge Ann').waitFor();
    expect(await usabilityFaults(bo)).toEqual([]);

    const { step } = cy;
    await button(bo, 'Nudge Ann').tap();
    await sees(ann, 'a bot is minding your seat');
    await until(() => cy.step > step && cy.table.hostId !== annId);
    expect(await usabilityFaults(ann)).toEqual([]);
    await button(ann, 'I’m here').tap();
    await until(() => !cy.table.seats[0].standIn && cy.table.hostId === annId);
  });

  test('someone who answers a nudge in time keeps their part', async () => {
    const { linkOf, script } = await regulars({ ...FINISHED, settings: { graceSeconds: 60 } });
    const page = await browser.open(linkOf(0), SCREENS.phone);
    await sees(page, /^You are Ann$/);
    const bo = await script(1);
    await bo.nudge(bo.table.hostId);
    await page.getByRole('dialog', { name: 'Are you there?' }).getByRole('timer').waitFor();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'I’m here').tap();
    await until(() => bo.table.nudges.length === 0);
    expect(bo.table.idleIds).toEqual([]);
  });

  test('a host names the table, orders the seats by keyboard, and changes name and face', async () => {
    const host = await open(server, { game: 'skull-king' });
    const bo = await join(server, host.code, { name: 'Bo' });
    await host.addBot('easy');
    await host.close();
    const page = await browser.open(seatLink(server, host.code, host.token));
    await page.getByLabel('Title').fill('Sunday crew');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Sunday crew' }).waitFor();
    expect(await usabilityFaults(page)).toEqual([]);

    await button(page, 'Change the order').click();
    await button(page, 'Move Ann down').press('Enter');
    await page.keyboard.press('Enter');
    await until(() => bo.table.people[2].name === 'Ann');
    expect(await usabilityFaults(page)).toEqual([]);

    const { look } = bo.table.people[2];
    await button(page, 'Change name or face').click();
    await page.getByLabel('Your name').fill('Annie');
    await button(page, 'More faces').click();
    await page.getByLabel('Face 7').check();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Save').click();
    await until(() => bo.table.people[2].name === 'Annie' && bo.table.people[2].look !== look);
  });

  test('an owner merges two people, undoes it, retires one and hands the table on', async () => {
    const { linkOf, script } = await regulars({ ...FINISHED, players: ['Ann', 'Bo', 'Bo'] });
    const page = await browser.open(linkOf(0), SCREENS.phone);
    await chooseFromMenu(page, 'Manage people');
    await button(page, 'Manage Bo (2)').tap();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Merge with someone').tap();
    await page.getByRole('row', { name: /^Bo, after merging 1 / }).waitFor();
    await sees(page, 'Both sat in one match');
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Merge them').tap();
    await sees(page, 'Merged into Bo');
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Undo the merge of Bo (2)').tap();
    await button(page, 'Manage Bo (2)').tap();
    await button(page, 'Retire').tap();
    await sees(page, /^Retired/);

    await button(page, 'Manage Bo').tap();
    await button(page, 'Hand the table on to them').tap();
    await inDialog(page, 'Are you sure?', 'Hand the table on to them').tap();
    await button(page, 'Delete the table').waitFor({ state: 'detached' });
    expect((await script(1)).table.owners).toMatchObject([{ name: 'Bo' }]);
  });

  test('a person sees their devices, and one that is signed out says so and forgets the table', async () => {
    const { code, linkOf } = await regulars(FINISHED);
    const laptop = await browser.open(linkOf(1));
    await button(laptop, 'Menu').click();
    await laptop.getByText('Move to another device').click();
    await laptop.getByText('Your devices').click();
    const devices = laptop.getByRole('list', { name: 'Your devices' }).getByRole('listitem');
    await devices.getByText('This device').waitFor();
    expect(await devices.count()).toBe(1);
    await button(laptop, 'Make a private link').click();
    await devices.getByText('Not opened yet').waitFor();
    expect(await usabilityFaults(laptop)).toEqual([]);

    const link = await laptop.getByRole('textbox', { name: 'Your private link' }).inputValue();
    const phone = await browser.open(server.url + link.slice(link.indexOf(`t/${code}`)), {
      ...SCREENS.phone,
      userAgent: 'iPhone Safari',
    });
    await button(laptop, 'Play here instead').click();
    await button(laptop, 'Menu').click();
    await laptop.getByText('Your devices').click();
    await button(laptop, 'Sign out: Safari, iPhone').click();
    await inDialog(laptop, 'Are you sure?', 'Sign out').click();
    await button(laptop, 'Sign out: Safari, iPhone').waitFor({ state: 'detached' });
    await button(phone, 'Play here instead').tap();
    await sees(phone, 'This device was signed out');

    await button(laptop, /^Sign out: Chrome/).click();
    await inDialog(laptop, 'Are you sure?', 'Sign out').click();
    await sees(laptop, 'This device has been signed out');
    await until(async () => (await laptop.context().cookies()).length === 0);
    await button(laptop, 'Join again').click();
    await button(laptop, 'Bo: That’s me').waitFor();
  });
});
