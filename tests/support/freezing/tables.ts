import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { backUp } from '@three-skulls/server/store/backup';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { findGame } from '@three-skulls/shared/games/registry';
import { joinTable, openTable, type TableConnection } from '../../../client/src/connection';
import { startServer } from '../server';
import { variantNamed, type Variant } from './variants';
import { comeBack, readRecords } from './visit';

const LONG_GRACE = { graceSeconds: 3600 };
const SHORT_KING = { game: 'skull-king', options: { edition: 'publisher', schedule: 'five-of-five' } };
/** The variants that are left running, and after how many decisions. Every test run plays each of them to its end. */
const STOPS = {
  'usual deck': 4,
  "a schedule of one's own": 30,
  'expansion and every card': 120,
  lesson: 6,
  'house pack, Scenario III': 40,
};
/** No server but the one that makes the fixtures allows this host, and that one has nothing to send. */
const PUSH_SERVICE = 'push.invalid';

/** Plays at a real server, and saves its store as `file`. Gives the tokens, and what the server says on waking from it. */
export async function freezeTables(file: string) {
  const server = await startServer({ PUSH_SERVICES: PUSH_SERVICE });
  const tables = [];
  try {
    for (const [name, stop] of Object.entries(STOPS))
      tables.push(await runningMatch(server.url, variantNamed(name), stop));
    for (const scene of [manyEvenings, lentHost, takenOverSeats, slowMatch, twoSeasons])
      tables.push(await scene(server.url));
    await backUp(server.dataFolder, file);
  } finally {
    await server.stop();
  }

  const DATA_DIR = mkdtempSync(join(tmpdir(), 'three-skulls-fixtures-'));
  copyFileSync(file, join(DATA_DIR, 'three-skulls.sqlite'));
  const woken = await startServer({ DATA_DIR });
  try {
    const frozen = [];
    for (const table of tables) {
      const records = await readRecords(woken.url, table.code);
      const { connections, found } = await comeBack(woken.url, table.code, table.people);
      await Promise.all(connections.map((connection) => connection.close()));
      frozen.push({ ...table, records, found });
    }
    return frozen;
  } finally {
    await woken.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
}

async function runningMatch(url: string, variant: Variant, stop: number) {
  const { game, options } = variant;
  const { host, arrive, hangUp, play } = await gather(url, { game, options });
  await arrive('李雷', 'player');
  await arrive('Cy', 'spectator', true);
  for (let seat = 2; seat < variant.seats[0]; seat++) await host.addBot(seat === 2 ? 'easy' : 'normal');
  for (let step = stop; host.table.phase !== 'playing'; step = Math.floor(step / 2)) {
    await host.start();
    await play(step);
  }
  await host.say('Back after supper');
  return hangUp(`${game}, ${variant.name}`);
}

/** A table with a past: every game, an abandoned match, the score pad, namesakes, and people who went. */
async function manyEvenings(url: string) {
  const { host, arrive, hangUp, play } = await gather(url, SHORT_KING);
  const [bo, leaver, removed] = [
    await arrive('Bo', 'player'),
    await arrive('Dee', 'left after playing'),
    await arrive('Eli', 'removed after playing'),
  ];
  const watcher = await arrive('Cy', 'muted spectator', true);
  const playWhole = async (plan: object) => {
    await host.choose(plan);
    await host.start();
    await play();
  };
  await playWhole(SHORT_KING);
  await playWhole({ game: 'skullywugs', options: {} });
  await Promise.all([bo.say('=SUM(A1) <b>"well", played</b>'), watcher.emote('laugh'), leaver.say('Good night')]);
  await host.mute(watcher.personId, true);
  await leaver.leave();
  await host.remove(removed.personId);
  await arrive('bo', 'namesake of another player');
  await host.addBot('easy');
  await playWhole(SHORT_KING);
  await playWhole({ game: 'skull-tales', options: variantNamed('house pack, Scenario III').options });
  await host.choose(SHORT_KING);
  await host.start();
  await play(6);
  await host.abandon();

  const bidsMade = [
    [true, true, false],
    [false, true, false],
    [false, false, false],
  ];
  const padResults = [
    { token: host.token, id: 'pad-with-bids', names: ['zoë', 'Bo', 'Granny'], scores: [120, 40, -30], bidsMade },
    { token: bo.token, id: 'pad-of-totals', names: ['Dee', 'GRANNY', 'Eli'], scores: [90, 90, 10], places: [2, 1, 3] },
  ];
  for (const result of padResults) {
    const body = JSON.stringify({ ...result, game: 'skull-king' });
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${url}api/tables/${host.code}/results`, { method: 'POST', headers, body });
    if (!response.ok) throw new Error(await response.text());
  }
  await playWhole({ game: 'skullywugs', options: {} });
  return hangUp('many evenings');
}

async function lentHost(url: string) {
  const { host, arrive, hangUp, play, people } = await gather(url, SHORT_KING);
  const deputy = await arrive('Bo', 'holds the table for the absent host');
  await host.addBot('normal');
  await host.start();
  await play(10);
  await host.configure({ graceSeconds: 1 });
  await host.close();
  await until(() => deputy.table.hostId === deputy.personId && deputy.table.seats[0].standIn);
  await play();
  await deputy.start();
  await play(12);
  await deputy.configure(LONG_GRACE);
  // The deputy comes back first, to find the table still lent.
  people.reverse();
  return hangUp('a lent host');
}

/** One finished match and one running, in each of which seats changed hands. */
async function takenOverSeats(url: string) {
  const { host, arrive, hangUp, play } = await gather(url, SHORT_KING);
  const takeOver = async (seat: number, name: string, role: string) => {
    const asker = await arrive(name, role, true);
    await asker.askForSeat(seat);
    await host.answerSeatRequest(asker.personId, true);
    await until(() => asker.seat === seat);
    return asker;
  };
  const [lost, quitter] = [await arrive('Bo', 'lost their phone'), await arrive('Dee', 'resigned')];
  await host.addBot('easy');
  await host.start();
  await play(10);
  await quitter.resign();
  const heir = await takeOver(2, 'Eli', 'took a resigned seat, then left during the next match');
  await play();
  await host.start();
  await play(10);
  await lost.close();
  await until(() => !host.table.people.find(({ id }) => id === lost.personId)!.connected);
  await takeOver(1, 'Bo again', 'is Bo on a new phone');
  const botSeat = host.table.seats.findIndex((seat) => host.table.people.find(({ id }) => id === seat.personId)!.bot);
  await takeOver(botSeat, 'Fay', "took a bot's seat");
  await heir.leave();
  await play(40);
  return hangUp('taken-over seats');
}

/** Its stored deadline has passed by the time that a test wakes it, and must be put back as after any outage. */
async function slowMatch(url: string) {
  const { host, arrive, hangUp, play } = await gather(url, SHORT_KING);
  const bo = await arrive('Bo', 'has standing answers and notifications');
  await host.start();
  await play(10);
  await host.configure({ pace: 'slow', clock: { mode: 'decision', seconds: 3600 }, interruptScale: 2 });
  await bo.setStandingAnswers({ choices: { 'ghost-ship': 'never' } });
  const keys = { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) };
  await bo.setNotifications({ endpoint: `https://${PUSH_SERVICE}/bo`, keys });
  return hangUp('a slow match');
}

/** A season that has ended and one that goes on, with a new name, a merge, a second owner and a second device. */
async function twoSeasons(url: string) {
  const { host, arrive, hangUp, play, people } = await gather(url, SHORT_KING);
  const [bo, twin, dee] = [
    await arrive('Bo', 'second owner'),
    await arrive('bo', 'merged'),
    await arrive('Dee', 'retired'),
  ];
  await host.configure({ title: 'Sunday crew', minMatches: 1, shuffleSeats: true });
  await host.start();
  await play();
  await host.startSeason('Winter');
  await Promise.all([twin.close(), dee.close()]);
  await host.mergePeople(bo.personId, twin.personId);
  await host.setRetired(dee.personId, true);
  await host.setOwner(bo.personId, true);
  await bo.rename('Boris');
  await host.start();
  await play();
  people.push({ ...people[0], role: 'has a private link that is still unopened', token: await host.linkDevice() });
  return hangUp('two seasons');
}

async function gather(url: string, plan: { game: string; options: object }) {
  const host = await openTable(url, { name: 'Zoë', pace: 'instant', ...plan });
  await host.configure(LONG_GRACE);
  const connections = [host];
  const people = [{ name: 'Zoë', role: 'opened the table', token: host.token, firstId: host.personId }];
  return {
    host,
    people,
    async arrive(name: string, role: string, watch = false) {
      const guest = await joinTable(url, host.code, { name, watch });
      connections.push(guest);
      people.push({ name, role, token: guest.token, firstId: guest.personId });
      return guest;
    },
    play: (stop = Infinity) => playUpTo(connections, stop),
    async hangUp(name: string) {
      await Promise.all(connections.map((connection) => connection.close()));
      return { name, code: host.code, people };
    },
  };
}

/** Stops at the end, or from step `stop` on when only people are asked and no countdown runs. */
async function playUpTo(connections: TableConnection[], stop: number) {
  const here = connections.filter(({ status }) => status === 'connected');
  const latest = () => here.find(({ personId }) => personId === here[0].table.hostId) ?? here[0];
  const isSettled = () =>
    here.every(({ step, table }) => step === latest().step && table.match?.id === latest().table.match?.id) &&
    latest().table.seats.every(({ asked }, seat) => !asked || here.some((one) => one.seat === seat && one.prompt));
  const { game: id, options, rulesVersion } = latest().table.match!;
  const game = findGame(id)!;
  const bots = game.bots(game.rules(rulesVersion, options), options);
  for (;;) {
    await until(isSettled);
    const { table, step } = latest();
    if (table.phase !== 'playing' || (step >= stop && table.seats.every(({ countdown }) => !countdown))) return;
    const player = here.find(({ prompt }) => prompt)!;
    const { id, actions } = player.prompt!;
    await player.act(id, bots.normal({ view: player.view!, actions }, fastRandom(step)));
    await until(() => latest().step > step);
  }
}

async function until(condition: () => unknown) {
  const deadline = Date.now() + 30_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`This never held: ${condition}`);
    await sleep(1);
  }
}
