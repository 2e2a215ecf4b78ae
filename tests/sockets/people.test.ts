import type { TableConnection } from '../../client/src/connection';
import { join, open, playToEnd, until } from '../support/clients';
import { caughtUp, GAMES, midMatch, personOf, refusalOf } from '../support/company';
import { serverForTests } from '../support/server';

const server = serverForTests();
const [GAME] = GAMES;

const get = async (code: string, path: string) => (await fetch(`${server.url}api/tables/${code}/${path}`)).json();

async function awayFrom(table: TableConnection, person: TableConnection) {
  await person.close();
  await until(() => !personOf(table, person)?.connected);
}

test.each(GAMES)('%s: a regular in a new browser gets their hand back on the same connection', async (game) => {
  const { ann, bo, code } = await midMatch(server, game);
  const { view, prompt } = bo;
  expect(await get(code, 'regulars')).toEqual([]);
  await awayFrom(ann, bo);
  expect(await until(async () => (await get(code, 'regulars'))[0])).toMatchObject({ id: bo.personId, name: 'Bo' });

  const phone = await join(server, code, { name: 'Bo', watch: true, device: 'iPhone' });
  await phone.claim(bo.personId);
  const [claim] = await until(() => ann.table.claims.length > 0 && ann.table.claims);
  expect([claim.kind, phone.view!.own]).toEqual(['device', null]);
  await ann.answerClaim(claim.askerId, true);
  await caughtUp(phone);
  expect([phone.personId, phone.view, phone.prompt]).toEqual([bo.personId, view, prompt]);
  expect(phone.devices.map(({ name, current }) => [name, current])).toEqual([
    ['', false],
    ['iPhone', true],
  ]);
  expect(ann.chat.at(-1)).toMatchObject({ text: 'Bo is on a new device, as Ann has confirmed.' });
  expect(ann.table.people.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});

test('a lent phone stops being sent the borrower’s hand when the next match begins', async () => {
  const { ann, bo, code } = await midMatch(server, GAME);
  const phone = await join(server, code, { name: 'Cy', watch: true });
  const cyId = phone.personId;
  await awayFrom(ann, bo);
  await phone.claim(bo.personId, { borrow: true });
  await ann.answerClaim(cyId, true);
  await until(() => phone.seat === 1);
  expect(phone.devices.at(-1)!.lender).toMatchObject({ name: 'Cy' });
  await playToEnd(ann, phone);
  await ann.rematch();
  await caughtUp(phone);
  expect([phone.personId, phone.seat, phone.view!.own]).toEqual([cyId, null, null]);
});

test('a private link is a device of its own, and can be signed out from the first', async () => {
  const ann = await open(server, { game: GAME });
  const token = await ann.linkDevice();
  const tablet = await join(server, ann.code, { token });
  expect(tablet.personId).toBe(ann.personId);
  await tablet.signOut(tablet.devices.find(({ current }) => current)!.id);
  expect(tablet.closedBecause).toBe('signed-out');
  expect(await refusalOf(join(server, ann.code, { token }))).toBe('bad-token');
  await ann.takeBack();
  expect(ann.devices).toHaveLength(1);
});

test('names, faces, the title, the order of seats and seasons reach everyone, and outlast a restart', async () => {
  const ann = await open(server, { game: GAME, title: 'Sunday crew' });
  const bo = await join(server, ann.code, { name: 'Bo' });
  await bo.rename('Bobby');
  await bo.setLook(7);
  await ann.setSeatOrder([bo.personId, ann.personId]);
  await ann.startSeason('Spring');
  await server.restart();
  const back = await join(server, ann.code, { token: bo.token });
  expect([back.seat, back.table.settings.title, back.table.season!.name]).toEqual([0, 'Sunday crew', 'Spring']);
  expect(personOf(back, back)).toMatchObject({ name: 'Bobby', look: 7 });
  expect(back.table.owners).toMatchObject([{ name: 'Ann' }]);
});

test('players move past a host who is there and does not answer', async () => {
  const { ann, bo } = await midMatch(server, GAME, { settings: { graceSeconds: 1 } });
  await bo.nudge(ann.personId);
  await until(() => ann.table.nudges.length > 0 || ann.table.idleIds.length > 0);
  await playToEnd(bo);
  expect([bo.table.hostId, bo.table.idleIds]).toEqual([bo.personId, [ann.personId]]);
  await ann.stillHere();
  expect(ann.table.hostId).toBe(ann.personId);
});
