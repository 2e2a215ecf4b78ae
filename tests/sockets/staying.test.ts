import { setTimeout as sleep } from 'node:timers/promises';
import { answer, join, open, until } from '../support/clients';
import { caughtUp, GAMES, midMatch, personOf, placeOf, refusalOf } from '../support/company';
import { startNetwork } from '../support/network';
import { serverForTests } from '../support/server';
import { sampleOf } from '../support/thorough';

const server = serverForTests();

describe.each(sampleOf(GAMES, 2))('%s', (game) => {
  test('a phone that loses signal comes back by itself to the same seat, hand and prompt', async () => {
    const network = await startNetwork(server);
    const { ann, bo } = await midMatch(server, game, {}, network);
    const before = placeOf(bo);

    network.cut();
    await until(() => bo.status === 'reconnecting' && !personOf(ann, bo)!.connected);
    network.restore();
    await until(() => bo.status === 'connected');

    expect(placeOf(bo)).toEqual(before);
    await answer(bo);
  });

  test('a phone that wakes with a dead socket notices, and rejoins', async () => {
    const network = await startNetwork(server);
    const { bo } = await midMatch(server, game, {}, network);
    const before = placeOf(bo);
    const statuses = new Set();
    bo.on('change', () => statuses.add(bo.status));

    network.goSilent();
    bo.wake();
    await until(() => statuses.has('reconnecting') && bo.status === 'connected');
    expect(placeOf(bo)).toEqual(before);
  });

  test('a refresh gets its seat at a full, locked table before the old socket has closed', async () => {
    const network = await startNetwork(server);
    const host = await open(server, { game });
    const before = await join(network, host.code, { name: 'Bo' });
    while (host.table.people.length < host.table.plan.seats.max) await host.addBot();
    await host.configure({ locked: true });

    network.goSilent();
    const after = await join(server, host.code, { token: before.token });
    expect([after.personId, after.seat]).toEqual([before.personId, 1]);
  });

  test('the newest tab takes over, and the old one takes back only when asked', async () => {
    const { bo: oldTab, code } = await midMatch(server, game);
    const newTab = await join(server, code, { token: oldTab.token });
    await until(() => oldTab.status === 'replaced');
    oldTab.wake();
    expect(await refusalOf(answer(oldTab))).toBe('replaced');
    expect(newTab.status).toBe('connected');

    await oldTab.takeBack();
    await until(() => newTab.status === 'replaced');
    await answer(oldTab);
  });

  test('a tab that was offline when another took over does not fight for the seat', async () => {
    const network = await startNetwork(server);
    const { bo: oldTab, code } = await midMatch(server, game, {}, network);
    network.cut();
    const newTab = await join(server, code, { token: oldTab.token });
    network.restore();

    await until(() => oldTab.status === 'replaced');
    await answer(newTab);
  });

  test('after a visible grace a bot plays for someone who left, and hands the seat back', async () => {
    const { ann, bo, code } = await midMatch(server, game, { settings: { graceSeconds: 1 } });
    const { step } = ann;
    let graceShown = null;
    ann.on('change', () => (graceShown ??= ann.table.seats[1].grace));

    await bo.close();
    await until(() => ann.step > step);
    expect(graceShown).toMatchObject({ seconds: 1 });
    expect(ann.table.seats[1].standIn).toBe(true);
    expect(ann.recent.find((happening) => happening.step === step + 1)!.answeredFor).toEqual({
      seat: 1,
      by: 'stand-in',
    });

    const back = await join(server, code, { token: bo.token });
    expect(back.seat).toBe(1);
    expect(back.table.seats[1]).toMatchObject({ standIn: false, grace: null });
  });

  test('when the host goes, someone else hosts until they return', async () => {
    const { ann, bo, code } = await midMatch(server, game, { settings: { graceSeconds: 1 } });
    await ann.close();
    await until(() => bo.table.hostId === bo.personId);
    await bo.setPaused(true);

    const back = await join(server, code, { token: ann.token });
    expect(back.table.hostId).toBe(ann.personId);
    await back.leave();
    await until(() => bo.table.hostId === bo.personId && bo.table.seats[0].resigned);
  });

  test('with every player gone the match waits, through a restart, for the same link', async () => {
    const { ann, bo, code } = await midMatch(server, game, { settings: { graceSeconds: 1 } });
    const viewer = await join(server, code, { name: 'Cy', watch: true });
    const before = placeOf(bo);
    await Promise.all([ann.close(), bo.close()]);
    await until(() => viewer.table.paused === 'empty');
    await sleep(1200);
    await caughtUp(viewer);
    expect(viewer.step).toBe(before.step);

    await viewer.close();
    await server.restart();
    const back = await join(server, `${server.url}t/${code}`, { token: bo.token });
    expect(placeOf(back)).toEqual(before);
    expect(back.table.paused).toBeNull();
  });

  test('on a borrowed phone a player gets their seat back once the host approves', async () => {
    const { ann, bo, code } = await midMatch(server, game);
    const before = placeOf(bo);
    const borrowed = await join(server, code, { name: 'Bo again', watch: true });
    expect(await refusalOf(borrowed.askForSeat(1))).toBe('seat-taken');

    await bo.close();
    await until(() => !personOf(borrowed, bo)!.connected);
    await borrowed.askForSeat(1);
    expect(borrowed.view!.own).toBeNull();
    expect(await refusalOf(borrowed.answerSeatRequest(borrowed.personId, true))).toBe('not-host');
    await ann.answerSeatRequest(borrowed.personId, true);

    await until(() => borrowed.seat === 1);
    expect(placeOf(borrowed)).toEqual(before);
    expect(borrowed.personId).toBe(bo.personId);
    expect(placeOf(await join(server, code, { token: borrowed.token }))).toEqual(before);
  });
});

test('a connection notices a dead socket with nobody to wake it', async () => {
  const network = await startNetwork(server);
  const { bo } = await midMatch(server, GAMES[0], {}, network);
  const { step } = bo;
  network.goSilent();
  await answer(bo);
  expect(bo.step).toBe(step + 1);
});
