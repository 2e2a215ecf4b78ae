import type { TableSummary } from '@three-skulls/shared/protocol/http';
import type { TableConnection } from '../../client/src/connection';
import { answer, join, open, playToEnd, until } from '../support/clients';
import { caughtUp, GAMES, midMatch, personOf, refusalOf } from '../support/company';
import { serverForTests } from '../support/server';
import { sampleOf } from '../support/thorough';

const [GAME] = GAMES;

const server = serverForTests();

async function listing(code: string) {
  const listed: TableSummary[] = await (await fetch(`${server.url}api/tables`)).json();
  return listed.find((table) => table.code === code);
}

test.each<[string, (guest: TableConnection, hostId: string) => Promise<void>]>([
  ['choose the game', (guest) => guest.choose({ game: GAME })],
  ['change settings', (guest) => guest.configure({ locked: true })],
  ['add a bot', (guest) => guest.addBot()],
  ['start', (guest) => guest.start()],
  ['pause', (guest) => guest.setPaused(true)],
  ['unseat another', (guest, hostId) => guest.setSeated(false, hostId)],
  ['mute', (guest, hostId) => guest.mute(hostId, true)],
  ['remove', (guest, hostId) => guest.remove(hostId)],
  ['name a host', (guest) => guest.makeHost(guest.personId)],
  ['abandon', (guest) => guest.abandon()],
  ['delete the table', (guest) => guest.deleteTable()],
])('only the host can %s', async (_power, attempt) => {
  const host = await open(server, { game: GAME });
  const guest = await join(server, host.code, { name: 'Bo' });
  const before = guest.table;
  expect(await refusalOf(attempt(guest, host.personId))).toBe('not-host');
  expect(guest.table).toEqual(before);
});

describe.each(sampleOf(GAMES, 1))('%s', (game) => {
  test('a paused match takes no moves until the host resumes it', async () => {
    const { ann, bo } = await midMatch(server, game);
    await ann.setPaused(true);
    expect(await refusalOf(answer(bo))).toBe('paused');
    expect(bo.table.paused).toBe('host');
    await ann.setPaused(false);
    await answer(bo);
  });

  test('a removed player is shown out for good, and a bot plays on in the seat', async () => {
    const { ann, bo, code } = await midMatch(server, game);
    const { step } = ann;
    await ann.remove(bo.personId);
    await until(() => bo.status === 'closed' && ann.step > step);
    expect(bo.closedBecause).toBe('removed');
    expect(await refusalOf(join(server, code, { token: bo.token }))).toBe('bad-token');
  });

  test('a player who resigns watches a bot finish their match', async () => {
    const { ann, bo } = await midMatch(server, game);
    await bo.resign();
    expect([bo.seat, bo.view!.own, bo.prompt]).toEqual([null, null, null]);
    await playToEnd(ann, bo);
    const { decisions } = JSON.parse(await bo.exportMatch());
    expect(decisions.findLast(({ seat }) => seat === 1).by).toBe('stand-in');
  });

  test("a spectator takes a bot's seat in mid-match only if the host approves", async () => {
    const { ann, code } = await midMatch(server, game, { players: ['Ann', 'Bo', { bot: 'normal' }] });
    expect(await refusalOf(join(server, code, { name: 'Cy' }))).toBe('match-running');
    const cy = await join(server, code, { name: 'Cy', watch: true });
    await cy.askForSeat(2);
    await until(() => personOf(ann, cy)?.wantsSeat === 2);
    await ann.answerSeatRequest(cy.personId, false);
    await caughtUp(cy);
    expect([cy.seat, personOf(cy, cy)!.wantsSeat]).toEqual([null, null]);

    await cy.askForSeat(2);
    await ann.answerSeatRequest(cy.personId, true);
    await caughtUp(cy);
    expect(cy.view!.own).toMatchObject({ seat: 2 });
  });

  test('an abandoned match returns everyone to the lobby, where a spectator may sit down', async () => {
    const { ann, bo, code } = await midMatch(server, game);
    const cy = await join(server, code, { name: 'Cy', watch: true });
    expect(await refusalOf(cy.setSeated(true))).toBe('match-running');
    await ann.abandon();
    await cy.setSeated(true);
    await caughtUp(bo);
    expect([bo.table.phase, bo.view, bo.prompt, cy.seat]).toEqual(['lobby', null, null, 2]);
  });

  test('a table is listed, with its progress, only while the host says so and someone is there', async () => {
    const { ann, bo, code } = await midMatch(server, game);
    expect(await listing(code)).toBeUndefined();
    await ann.configure({ listed: true });
    expect(await until(() => listing(code))).toMatchObject({
      game,
      phase: 'playing',
      players: ['Ann', 'Bo'],
      progress: { at: expect.any(Number), of: expect.any(Number) },
    });
    await Promise.all([ann.close(), bo.close()]);
    await until(async () => !(await listing(code)));
  });
});

test('a locked table admits no newcomer', async () => {
  const host = await open(server, { game: GAME, locked: true });
  expect(await refusalOf(join(server, host.code, { name: 'Bo' }))).toBe('table-locked');
  expect(await refusalOf(join(server, host.code, { name: 'Bo', watch: true }))).toBe('table-locked');
});

test('the host can hand the table over', async () => {
  const host = await open(server, { game: GAME });
  const guest = await join(server, host.code, { name: 'Bo' });
  await host.makeHost(guest.personId);
  await guest.addBot();
  expect(await refusalOf(host.addBot())).toBe('not-host');
});

test('a deleted table tells everyone, and its code and records are gone', async () => {
  const { ann, bo, code, matchId } = await midMatch(server, GAME, { until: ({ result }) => result !== null });
  await ann.deleteTable();
  await until(() => bo.closedBecause === 'table-deleted');
  expect(await refusalOf(join(server, code, { token: bo.token }))).toBe('unknown-table');
  expect((await fetch(`${server.url}api/matches/${matchId}`)).status).toBe(404);
});

test('chat and emotes reach everyone, unless the speaker is muted or chat is off', async () => {
  const host = await open(server, { game: GAME });
  const guest = await join(server, host.code, { name: 'Bo' });
  await guest.say('  Ahoy!\u202e ');
  await host.emote('laugh');
  const late = await join(server, host.code, { name: 'Cy', watch: true });
  expect(late.chat).toMatchObject([
    { name: 'Bo', text: 'Ahoy!' },
    { name: 'Ann', emote: 'laugh' },
  ]);
  expect(host.chat).toEqual(late.chat);

  expect(await refusalOf(guest.say('  '))).toBe('bad-request');
  await host.mute(guest.personId, true);
  expect(await refusalOf(guest.say('Arr'))).toBe('muted');
  expect(await refusalOf(guest.emote('argh'))).toBe('muted');
  await host.configure({ chat: false });
  expect(await refusalOf(late.say('Arr'))).toBe('chat-off');
  expect(host.chat).toHaveLength(2);
});
