import { commitmentOf } from '@three-skulls/shared/engine/commitment';
import { answer, join, open, playToEnd, until } from '../support/clients';
import { GAMES, midMatch, placeOf, refusalOf } from '../support/company';
import { serverForTests } from '../support/server';

const server = serverForTests();

describe.each(GAMES)('%s', (game) => {
  test('two people and a bot play to the end while someone watches, and one tap starts a rematch', async () => {
    const host = await open(server, { game });
    const guest = await join(server, host.code, { name: 'Bo' });
    const viewer = await join(server, host.code, { name: 'Cy', watch: true });
    await host.addBot('easy');
    await host.start();
    const { id, commitment } = host.table.match!;
    expect([host.seat, guest.seat, viewer.seat]).toEqual([0, 1, null]);
    expect(await refusalOf(host.exportMatch())).toBe('match-running');

    await playToEnd(host, guest, viewer);
    expect(host.result!.winners).not.toEqual([]);
    expect(viewer.result).toEqual(host.result);
    expect(viewer.view).toEqual({ shared: host.view!.shared, own: null });

    const record = JSON.parse(await guest.exportMatch());
    expect(record.result).toEqual(host.result);
    expect(record.decisions).toHaveLength(host.step);
    expect(commitmentOf(record)).toBe(commitment);

    await Promise.all([guest.rematch(), host.rematch()]);
    expect(guest.table.match!.id).not.toBe(id);
    expect(guest.table.match).toEqual(host.table.match);
    expect(guest.result).toBeNull();
  });

  test('a move that is illegal, malformed, stale or out of turn is refused, and changes nothing', async () => {
    const { ann, bo, code, matchId } = await midMatch(server, game);
    const viewer = await join(server, code, { name: 'Cy', watch: true });
    const { id, actions } = bo.prompt!;
    const before = [ann, bo].map(placeOf);

    expect(await refusalOf(bo.act(id, { type: 'mutiny' }))).toBe('illegal-action');
    expect(await refusalOf(bo.act(id, { ...(actions[0] as object), extra: 1 }))).toBe('illegal-action');
    expect(await refusalOf(bo.act(id, undefined))).toBe('illegal-action');
    expect(await refusalOf(bo.act(7 as never, actions[0]))).toBe('bad-request');
    expect(await refusalOf(bo.act(`${matchId}:1:9999`, actions[0]))).toBe('stale-prompt');
    expect(await refusalOf(bo.act(id.replace(matchId, 'another'), actions[0]))).toBe('stale-prompt');
    expect(await refusalOf(ann.act(id, actions[0]))).toBe('not-your-turn');
    expect(await refusalOf(viewer.act(id, actions[0]))).toBe('not-seated');

    expect([ann, bo].map(placeOf)).toEqual(before);
    await answer(bo);
    expect(bo.step).toBe(before[1].step + 1);
  });

  test('a hint is for the player who asks, where the host allows it, and the table is told', async () => {
    const { ann, bo } = await midMatch(server, game);
    const hinted: number[] = [];
    ann.on('hint', (seat) => hinted.push(seat));
    expect(await refusalOf(bo.hint())).toBe('hints-off');

    await ann.configure({ hints: true });
    expect(await refusalOf(ann.hint())).toBe('not-your-turn');
    const advice = await bo.hint();
    expect(bo.prompt!.actions).toContainEqual(advice.action);
    expect(advice.reason).toEqual({ kind: expect.any(String), figures: expect.any(Object) });
    // Skull Tales begins with its draft, which is not searched.
    expect(advice.choices?.[0].action).toEqual(game === 'skull-tales' ? undefined : advice.action);
    await until(() => hinted.length > 0);
    expect(hinted).toEqual([1]);
  });
});

test('a table switches games and keeps its people and code; the host picks who sits', async () => {
  const host = await open(server, { game: 'skull-king' });
  const guests = [];
  for (const name of ['Bo', 'Cy', 'Di', 'Ed']) guests.push(await join(server, host.code, { name }));

  await host.choose({ game: 'skullywugs' });
  expect(await refusalOf(host.start())).toBe('too-many-players');
  await host.setSeated(false, guests[1].personId);
  await host.start();

  await until(() => guests.every((guest) => guest.table.match?.game === 'skullywugs'));
  expect(guests.map((guest) => guest.seat)).toEqual([1, null, 2, 3]);
  expect(await refusalOf(host.choose({ game: 'skull-king' }))).toBe('match-running');
});

test('what cannot be opened or started says why', async () => {
  expect(await refusalOf(open(server, { game: 'chess' }))).toBe('unknown-game');
  expect(await refusalOf(open(server, { game: 'skull-king', options: { edition: 'deluxe' } }))).toBe('bad-options');
  expect(await refusalOf(open({ url: 'not an address' }, { game: 'skull-king' }))).toBe('unreachable');
  const host = await open(server, { game: 'skull-king' });
  expect(await refusalOf(host.start())).toBe('too-few-players');
  expect(await refusalOf(host.exportMatch())).toBe('no-match');
  await host.close();
  expect(await refusalOf(host.addBot())).toBe('closed');
});
