import { accessibilityFaults, browserForTests, SCREENS, seatLink } from '../support/browser';
import { open } from '../support/clients';
import { describeWith } from '../support/programs';
import { button, sees } from '../support/screens';
import { serverForTests } from '../support/server';

/** The browser is told that this name is the server's, as a home network would tell it. */
const LAN_NAME = 'galley.test';

describeWith(['chromium'], 'a host who opens a container by localhost', () => {
  const server = serverForTests({ IN_CONTAINER: 'on' });
  const browser = browserForTests(['--disable-gpu', `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]);

  test('is asked once for the address, can correct it, and gets an invite that seats a phone', async () => {
    const { code, token } = await open(server, { game: 'skull-king' });
    const host = await browser.open(seatLink(server, code, token));
    const link = host.getByLabel('Invite link', { exact: true });
    async function give(address: string) {
      await host.getByLabel('This computer’s address').fill(address);
      await button(host, 'Make the invite').click();
    }

    await give('localhost');
    await sees(host, 'That address works only on this computer');
    expect([await link.count(), await host.locator('.qr-code').count()]).toEqual([0, 0]);
    expect(await accessibilityFaults(host)).toEqual([]);
    await give('mistyped.test');
    await button(host, 'Change address').click();
    await give(LAN_NAME);
    await host.reload();
    await sees(host, `while this computer’s address is ${LAN_NAME}`);
    expect(await link.inputValue()).toBe(`${server.url.replace('127.0.0.1', LAN_NAME)}t/${code}`);

    const phone = await browser.open(await link.inputValue(), SCREENS.phone);
    await phone.getByLabel('Your name').fill('Bo');
    await button(phone, 'Take a seat').tap();
    await sees(phone, 'Waiting for Ann to start');
    expect(await phone.getByLabel('Invite link', { exact: true }).inputValue()).toBe(await link.inputValue());
  });
});
