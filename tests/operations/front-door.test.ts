import { join, open } from '../support/clients';
import { GAMES, refusalOf } from '../support/company';
import { ask } from '../support/http';
import { serve } from '../support/owner';
import { serverForTests } from '../support/server';

const [game] = GAMES;
const CREATE_PASSWORD = 'café parrot';
const server = serverForTests({ CREATE_PASSWORD, TRUST_PROXY: '1', MAX_WRONG_PASSWORDS_PER_HOUR: '5' });

/** The address is only a header: every request goes to the one server. */
function opening(at: { url: string }, address: string, password?: string, cookie = '') {
  return ask(at, 'api/tables', {
    body: { name: 'Ann', game, password },
    headers: { 'x-forwarded-for': address, cookie },
  });
}

const cookieOf = ({ headers }: Awaited<ReturnType<typeof ask>>) => headers['set-cookie']![0].split(';')[0];

test('opening a table needs the password, however it is typed, and a guest needs none', async () => {
  const refusals = [undefined, '', 'parrot'].map((password) => refusalOf(open(server, { game, password })));
  expect(await Promise.all(refusals)).toEqual(Array(3).fill('wrong-password'));

  const host = await open(server, { game, password: 'cafe\u0301 parrot ' });
  const guest = await join(server, host.code, { name: 'Bo' });
  expect(JSON.stringify(guest.table) + server.log()).not.toContain('parrot');
});

test('guesses are limited for each address, but a device that has given the password is still let in', async () => {
  const first = await opening(server, '192.0.2.1', CREATE_PASSWORD);
  expect(first.headers['set-cookie']![0]).toMatch(/; HttpOnly; SameSite=Lax/);
  const guesses = await Promise.all([...'abcdefg'].map((guess) => opening(server, '192.0.2.1', guess)));
  expect(guesses.map(({ status }) => status).sort()).toEqual([403, 403, 403, 403, 403, 429, 429]);

  expect((await opening(server, '192.0.2.1', CREATE_PASSWORD)).json.detail).toEqual({ reason: 'wrongPasswords' });
  expect((await opening(server, '192.0.2.1', undefined, cookieOf(first))).status).toBe(201);
  expect((await opening(server, '192.0.2.2', CREATE_PASSWORD)).status).toBe(201);
});

test('a device is remembered across a restart, until the password changes', async () => {
  const cookie = cookieOf(await opening(server, '192.0.2.3', CREATE_PASSWORD));
  await server.restart();
  expect((await opening(server, '192.0.2.3', undefined, cookie)).status).toBe(201);

  await server.halt();
  const changed = await serve({ DATA_DIR: server.dataFolder, CREATE_PASSWORD: 'cutlass' });
  expect((await opening(changed, '192.0.2.3', undefined, cookie)).json.code).toBe('wrong-password');
});
