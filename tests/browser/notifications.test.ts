import type { PushAddress } from '@three-skulls/shared/protocol/push';
import type { Page } from 'playwright-core';
import { fromJson } from '../../server/src/store/schema';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { answer, join, until } from '../support/clients';
import { scratchFolders } from '../support/command';
import { startNetwork } from '../support/network';
import { answerOnce, byPointer } from '../support/playing';
import { describeWith, findFullChromium } from '../support/programs';
import { startPushService } from '../support/push-service';
import { button, openPrompt, sees, setHidden, usabilityFaults } from '../support/screens';
import { startServer, type TestServer } from '../support/server';
import { LOOPBACK_ONLY, PHONE_WITH_WORKER, push, shown } from '../support/service-worker';
import { prepareTable, withStore } from '../support/tables';

const QUESTION = 'Do you want a notification when it is your move?';
const newFolder = scratchFolders();

interface Device {
  /** What the person tells the browser when it asks. */
  answer?: NotificationPermission;
  /** `null` for a browser that cannot reach its push service. */
  address: PushAddress | null;
}

/** Takes the place of the browser's question and of its push service, so that no real one is ever contacted. */
function standIn(device: Device) {
  const read = (key: string) => JSON.parse(localStorage.getItem(key) ?? 'null');
  const write = (key: string, value: unknown) => localStorage.setItem(key, JSON.stringify(value));
  Object.defineProperty(Notification, 'permission', { get: () => read('permission') ?? 'default' });
  Notification.requestPermission = async () => (write('permission', device.answer ?? 'granted'), read('permission'));

  const subscription = (key: string) => ({
    options: { applicationServerKey: Uint8Array.fromBase64(key, { alphabet: 'base64url' }).buffer },
    toJSON: () => read('address') ?? device.address,
    unsubscribe: async () => write('key', null),
  });
  PushManager.prototype.getSubscription = async () => read('key') && subscription(read('key'));
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    if (!device.address) throw new DOMException('Push service error', 'AbortError');
    if ((read('key') ?? key) !== key) throw new DOMException('Subscribed with another key', 'InvalidStateError');
    write('key', key);
    return subscription(key);
  };
}

/** Makes the person in the private link a guest in this tab. */
function borrow() {
  const guest = { token: location.hash.replace('#token=', '') };
  sessionStorage.setItem(`three-skulls:guest:${location.pathname.split('/').at(-1)}`, JSON.stringify(guest));
}

describeWith(['fullChromium', 'openssl'], 'notifications in a browser', () => {
  const browser = browserForTests(['--disable-gpu', LOOPBACK_ONLY], findFullChromium());
  let service: Awaited<ReturnType<typeof startPushService>>;
  let server: TestServer;

  beforeAll(async () => {
    service = await startPushService(newFolder());
    server = await startServer(service.settings);
  });
  afterAll(() => Promise.all([server?.stop(), service?.stop()]));

  /** Ann, the host, and Bo both have a bid to make. */
  const newTable = (pace: 'slow' | 'instant' = 'slow') =>
    prepareTable(server, { game: 'skull-king', players: ['Ann', 'Bo'], settings: { pace, title: 'Sunday crew' } });

  async function openAsBo(device: Device, { pace = 'slow', prepare = () => {} } = {}) {
    const { code, tokens } = await newTable(pace);
    const network = await startNetwork(server);
    const page = await browser.open('about:blank', {
      ...PHONE_WITH_WORKER,
      permissions: ['notifications', 'clipboard-read', 'clipboard-write'],
    });
    await page.addInitScript(standIn, device);
    await page.addInitScript(prepare);
    await page.goto(seatLink(network, code, tokens[1]));
    await openPrompt(page);
    return { page, code, tokens, network };
  }

  const move = (page: Page) => answerOnce(byPointer(page), 'skull-king');
  const theSwitch = (page: Page) => page.getByLabel('Notify me about this table');

  async function endpointsAt(code: string) {
    const rows = await withStore(server, ({ database }) =>
      database.selectFrom('push_outbox').select('address').where('table_code', '=', code).execute(),
    );
    return rows.map(({ address }) => fromJson(address).endpoint);
  }

  async function openSettings(page: Page) {
    await button(page, 'Menu').tap();
    await page.getByRole('dialog').getByText('Notifications', { exact: true }).tap();
    await button(page, 'Copy the message').waitFor();
  }

  /** Hands the worker a message as the browser's push service would. */
  test('they are offered after a first move, reach a hidden tab, and are closed by a look', async () => {
    const { address, received } = service.subscribe();
    const { page, code, tokens, network } = await openAsBo({ address });
    expect(await page.getByText(QUESTION).count()).toBe(0);
    await move(page);
    await sees(page, QUESTION);
    expect(await page.evaluate('Notification.permission')).toBe('default');
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Notify me').tap();
    await sees(page, 'Notifications are on');

    // It stays hidden through a reconnection.
    const ann = await join(server, code, { token: tokens[0] });
    await setHidden(page, true);
    network.cut();
    await until(() => !ann.table.people[1].connected);
    network.restore();
    await until(() => ann.table.people[1].connected);
    while (ann.prompt) await answer(ann);
    await until(() => received.length > 0);
    await push(page, received[0]);
    await until(async () => (await shown(page)).length > 0);
    expect(await shown(page)).toEqual(['Sunday crew: It is your move in Skull King.']);

    await push(page, { ...received[0], kind: 'deadline', endsAt: new Date(2030, 0, 5, 14, 30).getTime() });
    await push(page, { kind: 'result', code: 'CCCCCC', title: '', game: 'skull-tales', endsAt: null });
    await until(async () => /runs out[^]*is over/.test((await shown(page)).join()));
    const other = 'Table CCCCCC: The match of Skull Tales is over. See who won.';
    expect(await shown(page)).toEqual([
      expect.stringMatching(/^Sunday crew: .* runs out soon: Sat, Jan 5, 2:30/),
      other,
    ]);

    await setHidden(page, false);
    await until(async () => (await shown(page)).length === 1);
    expect(await shown(page)).toEqual([other]);

    // Only a real tap lets a worker bring up a window, so what it asks for is noted instead.
    const tapped = await page
      .context()
      .serviceWorkers()[0]
      .evaluate(
        async (codes) => {
          const asked: string[] = [];
          WindowClient.prototype.focus = async () => asked.push('focus');
          self.clients.openWindow = async (url: string) => asked.push(url);
          for (const tag of codes) {
            let work;
            const event = Object.assign(new Event('notificationclick'), { notification: { tag, close() {} } });
            self.dispatchEvent(Object.assign(event, { waitUntil: (promise: unknown) => (work = promise) }));
            await work;
          }
          return asked;
        },
        [code, 'CCCCCC'],
      );
    expect(tapped).toEqual(['focus', `${network.url}t/CCCCCC`]);
  });

  test('a live table has them in its menu; they follow a new address and key, and are off for one table only', async () => {
    const { page, code, tokens } = await openAsBo({ address: service.subscribe().address }, { pace: 'instant' });
    await move(page);
    await openSettings(page);
    expect(await page.getByText(QUESTION).count()).toBe(0);
    expect(await button(page, 'Call everyone to the table').count()).toBe(0);
    await theSwitch(page).tap();
    await until(async () => (await endpointsAt(code)).length === 1);

    const renewed = service.subscribe();
    await page.evaluate((address) => {
      localStorage.setItem('address', JSON.stringify(address));
      localStorage.setItem('key', '"AAAA"');
    }, renewed.address);
    await page.reload();
    await until(async () => (await endpointsAt(code)).includes(renewed.address.endpoint));

    const site = page.url().replace(/t\/\w+$/, '');
    const next = await newTable();
    await page.goto(seatLink({ url: site }, next.code, next.tokens[1]));
    await until(async () => (await endpointsAt(next.code)).length === 1);
    await openSettings(page);
    await theSwitch(page).tap();
    await until(async () => (await endpointsAt(next.code)).length === 0);
    await page.reload({ waitUntil: 'networkidle' });
    await openSettings(page);
    expect([await theSwitch(page).isChecked(), await endpointsAt(next.code)]).toEqual([false, []]);

    const host = await browser.open(seatLink(server, code, tokens[0]), SCREENS.phone);
    await openSettings(host);
    expect(await usabilityFaults(host)).toEqual([]);
    await button(host, 'Call everyone to the table').tap();
    await until(() => renewed.received.some(({ kind }) => kind === 'call'));
  });

  test('“Not now” is remembered', async () => {
    const { page, network } = await openAsBo({ address: null });
    await move(page);
    await button(page, 'Not now').tap();

    const next = await newTable();
    await page.goto(seatLink(network, next.code, next.tokens[1]));
    await openPrompt(page);
    await Promise.all([page.waitForResponse(/\/offer-/), move(page)]);
    await openSettings(page);
    expect(await page.getByText(QUESTION).count()).toBe(0);
    expect(await page.evaluate('Notification.permission')).toBe('default');
  });

  const unknownService = () => ({ ...service.subscribe().address, endpoint: 'https://127.0.0.1:1/push' });
  test.each([
    ['blocked for this site', () => ({ answer: 'denied', address: null })],
    ['cannot reach its notification service', () => ({ address: null })],
    ['does not send notifications through', () => ({ address: unknownService() })],
  ])('a yes that cannot work says “%s”, and gives a message with the invite link', async (reason, device) => {
    const { page, code } = await openAsBo(device());
    await move(page);
    await button(page, 'Notify me').tap();
    await page.getByRole('dialog').getByText(reason).waitFor();
    await button(page, 'Copy the message').tap();
    await sees(page, 'The message is copied');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(new RegExp(`^Ann, it is your move in Skull King: http://[\\d.:]+/t/${code}$`));
  });

  test.each([
    ['on plain HTTP', () => Object.defineProperty(window, 'isSecureContext', { value: false })],
    ['Add to Home Screen', () => delete window.PushManager && Object.assign(navigator, { standalone: false })],
    ['This device is borrowed', borrow],
  ])('where they cannot work, “%s” takes the place of the question', async (reason, prepare) => {
    const { page } = await openAsBo({ address: null }, { prepare });
    await move(page);
    await sees(page, reason);
    await button(page, 'Tell them').tap();
    await sees(page, 'Ann, it is your move');
  });
});
