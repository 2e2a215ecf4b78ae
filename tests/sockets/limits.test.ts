import { bareSocket } from '../support/bare-socket';
import { answer, join, open, playToEnd, until } from '../support/clients';
import { caughtUp, GAMES, midMatch, refusalOf } from '../support/company';
import { serverForTests } from '../support/server';

const [GAME] = GAMES;
const MESSAGE_TOO_BIG = 1009;

describe('the usual limits', () => {
  const server = serverForTests({ RATE_LIMITS: 'on' });

  test('let in a party of 30 phones behind one address, each sending 30 messages at once', async () => {
    const host = await open(server, { game: GAME });
    const party = await Promise.all(
      Array.from({ length: 30 }, () => join(server, host.code, { name: 'Guest', watch: true })),
    );
    const sent = party.flatMap((guest) => Array.from({ length: 30 }, () => refusalOf(guest.askForSeat(null))));
    expect(new Set(await Promise.all(sent))).toEqual(new Set(['accepted']));
  });

  test('let a script play as fast as it can', async () => {
    const { ann, bo } = await midMatch(server, 'skull-king');
    await playToEnd(ann, bo);
    expect(ann.result).not.toBeNull();
  });

  test('refuse a flood from one connection, and no other', async () => {
    const { ann, bo } = await midMatch(server, GAME);
    const outcomes = await Promise.all(Array.from({ length: 200 }, () => refusalOf(ann.askForSeat(null))));
    expect(new Set(outcomes)).toEqual(new Set(['accepted', 'too-fast']));
    await answer(bo);
    await until(async () => (await refusalOf(ann.say('Sorry'))) === 'accepted');
  });
});

describe('lower limits', () => {
  const server = serverForTests({
    MAX_NAME_LENGTH: '5',
    MAX_CHAT_LENGTH: '10',
    MAX_PEOPLE_PER_TABLE: '8',
    MAX_MESSAGE_KB: '4',
    MAX_TABLES_PER_PROCESS: '4',
  });

  test('on names and chat are named in the refusal', async () => {
    const host = await open(server, { game: GAME });
    await expect(join(server, host.code, { name: 'Barney' })).rejects.toThrow('A name needs 1 to 5 characters.');
    await expect(host.say('Yo ho ho ho')).rejects.toThrow('A chat line holds at most 10 characters.');
    await host.say('Yo ho ho!!');
  });

  test('on people make room only by forgetting a passer-by who has gone', async () => {
    const host = await open(server, { game: GAME });
    const arrivals = await Promise.allSettled(
      [...'BCDEFGHIJ'].map((name) => join(server, host.code, { name, watch: true })),
    );
    const admitted = arrivals.flatMap((arrival) => (arrival.status === 'fulfilled' ? [arrival.value] : []));
    const refused = arrivals.flatMap((arrival) => (arrival.status === 'rejected' ? [arrival.reason.code] : []));
    expect(refused).toEqual(['table-crowded', 'table-crowded']);

    await caughtUp(host);
    await admitted[0].close();
    await until(() => host.table.people.length === 7);
    await join(server, host.code, { name: 'K', watch: true });
  });

  test('on message size close that socket alone', async () => {
    const { bo, code } = await midMatch(server, GAME);
    const { socket, closed } = await bareSocket(server, code, { name: 'Cy', watch: true });
    socket.send(new Uint8Array(5000));
    expect(await closed).toBe(MESSAGE_TOO_BIG);
    await answer(bo);
  });

  test('on tables refuse one more, and still seat people at those that are open', async () => {
    await server.restart();
    const hosts = await Promise.all([1, 2, 3, 4].map(() => open(server, { game: GAME })));
    await expect(open(server, { game: GAME })).rejects.toMatchObject({
      code: 'busy',
      message: expect.stringContaining('no room'),
    });
    await join(server, hosts[0].code, { name: 'Bo' });
  });
});
