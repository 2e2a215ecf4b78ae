import { join, open, until } from '../support/clients';
import { scratchFolders } from '../support/command';
import { personOf, refusalOf } from '../support/company';
import { ask } from '../support/http';
import { startNetwork } from '../support/network';
import { describeWith } from '../support/programs';
import { startPushService } from '../support/push-service';
import { startServer, type TestServer } from '../support/server';
import { withStore } from '../support/tables';

const newFolder = scratchFolders();

describeWith(['openssl'], 'notifications', () => {
  let service: Awaited<ReturnType<typeof startPushService>>;
  let server: TestServer;

  beforeAll(async () => {
    service = await startPushService(newFolder());
    server = await startServer(service.settings);
  });
  afterAll(() => Promise.all([server?.stop(), service?.stop()]));

  /** A slow match begins while Bo, who has asked to be notified, is away. */
  async function startWithout(...statuses: number[]) {
    const { address, received } = service.subscribe(...statuses);
    const ann = await open(server, { game: 'skull-king', pace: 'slow', title: 'Sunday crew' });
    const bo = await join(server, ann.code, { name: 'Bo' });
    await bo.setNotifications(address);
    await bo.close();
    await until(() => !personOf(ann, bo)!.connected);
    await ann.start();
    await until(() => received.length > 0);
    const outbox = () =>
      withStore(server, ({ database }) =>
        database.selectFrom('push_outbox').selectAll().where('table_code', '=', ann.code).execute(),
      );
    return { ann, received, outbox };
  }

  test("“your move” arrives encrypted, signed with the server's own key, and holds nothing secret", async () => {
    const { ann, received } = await startWithout();
    const { key } = (await ask(server, 'api/push')).json;
    expect(received).toEqual([
      { kind: 'move', code: ann.code, title: 'Sunday crew', game: 'skull-king', endsAt: null, signedBy: key },
    ]);
  });

  test('one that the service could not take is sent again, after a restart too, with the same key', async () => {
    const { received, outbox } = await startWithout(503);
    await server.restart();
    await until(async () => received.length === 2 && (await outbox())[0].alert === null, 45_000);
    expect(received[1]).toEqual(received[0]);
  });

  test('after its last attempt it is given up', async () => {
    const { ann, received, outbox } = await startWithout(503, 503);
    await withStore(server, ({ database }) =>
      database.updateTable('push_outbox').set({ attempts: 4, send_at: 0 }).where('table_code', '=', ann.code).execute(),
    );
    await until(async () => (await outbox())[0].alert === null && server.log().includes('A notification was given up'));
    expect(received).toHaveLength(2);
  });

  test('a subscription that has gone is dropped', async () => {
    const { outbox } = await startWithout(410);
    await until(async () => (await outbox()).length === 0);
  });

  test('a move that came after a phone had lost its signal is notified once the server finds that out', async () => {
    const { address, received } = service.subscribe();
    const network = await startNetwork(server);
    const ann = await open(server, { game: 'skull-king', pace: 'slow' });
    const bo = await join(network, ann.code, { name: 'Bo' });
    await bo.setNotifications(address);
    network.goSilent();
    void bo.close();
    await ann.start();
    expect([personOf(ann, bo)!.connected, received]).toEqual([true, []]);
    await until(() => received.length > 0);
    expect(received).toMatchObject([{ kind: 'move' }]);
  });

  test('an address at any other host is refused', async () => {
    const ann = await open(server, { game: 'skull-king' });
    const address = { ...service.subscribe().address, endpoint: `${server.url.replace('http', 'https')}push` };
    expect(await refusalOf(ann.setNotifications(address))).toBe('unknown-push-service');
  });
});
