import { displayName } from '@three-skulls/shared/protocol/table';
import { join, open, until } from '../support/clients';
import { GAMES, refusalOf } from '../support/company';
import { serverForTests } from '../support/server';
import { sampleOf } from '../support/thorough';

const NAMES = ['Zoë', '李雷', '👩‍👩‍👧‍👦', '<b>x</b>', '=1+1', '__proto__', "'); drop table--", 'Zoë'];

const server = serverForTests();

describe.each(sampleOf(GAMES, 1))('%s', (game) => {
  test('a code works however it is typed or pasted', async () => {
    const { code } = await open(server, { game });
    const [left, right] = [code.slice(0, 3), code.slice(3)];
    const typings = [code.toLowerCase(), ` ${left} ${right}\n`, `${left}-${right}`, `${server.url}t/${code}?from=chat`];
    for (const typed of typings) expect((await join(server, typed, { name: 'Bo', watch: true })).code).toBe(code);
  });

  test('names are shown as typed, also after the table has slept, and twins are told apart', async () => {
    const host = await open(server, { game, name: NAMES[0] });
    for (const name of NAMES.slice(1)) await join(server, host.code, { name, watch: true });
    await host.say('<img src=x> =1+1');
    expect(host.table.people.map(({ name }) => name)).toEqual(NAMES);
    expect(host.table.people.map(displayName).at(-1)).toBe('Zoë (2)');

    const before = host.table.people;
    await server.restart();
    await until(() => host.status === 'connected' && host.table.people.length === NAMES.length);
    expect(host.table.people).toEqual(before);
    expect(host.chat).toMatchObject([{ name: 'Zoë', text: '<img src=x> =1+1' }]);
  });
});

test.each(['', 'CDF', 'CCCCCC', 'C/../..', 'a whole sentence'])('the wrong code %j says so', async (typed) => {
  await expect(join(server, typed, { name: 'Bo' })).rejects.toMatchObject({
    code: 'unknown-table',
    message: 'No table has that code.',
  });
});

test.each(['', '   ', '\u200b', '\u0000', 'x'.repeat(25), `a${'\u0301'.repeat(400)}`])(
  'the name %# is refused',
  async (name) => {
    expect(await refusalOf(open(server, { game: GAMES[0], name }))).toBe('bad-name');
  },
);
