import { joinTable, openTable, type TableConnection } from '../../client/src/connection';
import { Connection } from '../../client/src/connection/connection';
import { answer, join, nextChange, open, until } from '../support/clients';
import { GAMES, midMatch, refusalOf } from '../support/company';
import { startNetwork } from '../support/network';
import { serverForTests } from '../support/server';

const [GAME] = GAMES;
const server = serverForTests({ MAX_MESSAGE_KB: '8' });

const numbers = (length: number) => Array.from({ length }, (_, index) => (index % 9) + 0.5);

function countRejoins(connection: TableConnection) {
  const count = { rejoins: 0 };
  connection.on('change', () => connection.status === 'reconnecting' && count.rejoins++);
  return count;
}

test('an answer of 60,000 numbers is refused without being sent', async () => {
  const { bo } = await midMatch(server, GAME);
  const count = countRejoins(bo);
  await expect(bo.act(bo.prompt!.id, numbers(60_000))).rejects.toThrow('too large');
  await answer(bo);
  expect(count.rejoins).toBe(0);
});

test("an answer over the server's own limit is sent once, and the move behind it still lands", async () => {
  const { bo } = await midMatch(server, GAME);
  const count = countRejoins(bo);
  const outcomes = [bo.act(bo.prompt!.id, numbers(2000)), answer(bo)].map(refusalOf);
  expect(await Promise.all(outcomes)).toEqual(['bad-request', 'accepted']);
  expect(count.rejoins).toBe(1);
});

test('a client whose every connection dies at once waits longer each time', async () => {
  const network = await startNetwork(server);
  const { code } = await open(server, { game: GAME });
  const bo = await join(network, code, { name: 'Bo' });

  let waitedMs = 0;
  for (let cuts = 0; cuts < 6; cuts++) {
    const cutAt = performance.now();
    network.cut();
    network.restore();
    while (bo.status === 'connected') await nextChange(bo);
    await until(() => bo.status === 'connected');
    waitedMs = performance.now() - cutAt;
  }
  // The sixth wait is drawn from 750 to 1,500 ms, and a slow machine only adds to it.
  expect(waitedMs).toBeGreaterThan(700);
});

test('whatever a script passes, a call is carried out or rejects with a code', async () => {
  const cycle: Record<string, unknown> = {};
  cycle.name = cycle;
  const careless = [undefined, null, 7, 'text', [], cycle, { name: 1n }, Symbol('odd')];
  const host = await open(server, { game: GAME });
  const guest = await join(server, host.code, { name: 'Bo' });
  const methods = Object.entries(Object.getOwnPropertyDescriptors(Connection.prototype)).flatMap(([name, { value }]) =>
    value && !['constructor', 'send', 'close', 'leave'].includes(name) ? [name] : [],
  );
  const calls: Record<string, (value: never) => Promise<unknown>> = {
    ...Object.fromEntries(methods.map((name) => [name, (value) => guest[name](value, value)])),
    openTable: (value) => openTable(server.url, value),
    joinTable: (value) => joinTable(server.url, host.code, value),
    joinCode: (value) => joinTable(server.url, value, {}),
  };

  const uncoded: string[] = [];
  for (const [name, call] of Object.entries(calls)) {
    for (const value of careless) {
      const outcome = await refusalOf(call(value as never));
      if (typeof outcome !== 'string' || outcome === 'server-fault') uncoded.push(`${name}: ${outcome}`);
    }
  }
  expect([methods.length > 30, uncoded, guest.status]).toEqual([true, [], 'connected']);
  expect(await refusalOf(host.choose(undefined as never))).toBe('bad-request');
});

test('a chat line is measured in characters as people see them', async () => {
  const host = await open(server, { game: GAME });
  await host.say('🦜'.repeat(200) + '🏴‍☠️'.repeat(100));
  await expect(host.say('🦜'.repeat(301))).rejects.toThrow('at most 300 characters');
});
