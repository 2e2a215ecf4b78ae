import { range } from '../engine/lists';
import { pick, type Random } from '../engine/random';
import type { Command } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { wakeTable } from './apply';
import { pauseOf } from './clocks';
import { isHere } from './presence';
import { isMatchRunning, type Table } from './table';
import { FakeTable, type Phone } from './testing/fake-table';

// Each seed is one evening of people who come, go and press anything. A failure names its seed.

const SEEDS = range(60);
const STEPS = 250;

function anyCommand({ random, stored }: FakeTable): Command {
  const personId = pick(stored.people, random).id;
  const yes = random.below(4) > 0;
  const seat = random.below(4);
  return pick<Command>(
    [
      { type: 'start' },
      { type: 'start' },
      { type: 'rematch', after: stored.lastMatchId ?? '' },
      { type: 'add-bot', level: 'random' },
      { type: 'choose', game: pick(['skullywugs', 'skull-king'], random) },
      { type: 'configure', settings: { clock: { mode: pick(['off', 'decision', 'bank'], random), seconds: 20 } } },
      { type: 'configure', settings: { pace: pick(['normal', 'instant'], random), locked: !yes } },
      { type: 'set-seated', seated: yes },
      { type: 'set-seated', seated: yes, personId },
      { type: 'ask-for-seat', seat },
      { type: 'ask-for-seat', seat },
      { type: 'answer-seat-request', personId, approve: yes },
      { type: 'set-paused', paused: !yes },
      { type: 'say', text: 'Ahoy' },
      { type: 'make-host', personId },
      pick<Command>([{ type: 'resign' }, { type: 'leave' }, { type: 'remove', personId }, { type: 'abandon' }], random),
    ],
    random,
  );
}

function doAnything(fake: FakeTable) {
  const { random } = fake;
  const phone = pick(fake.phones, random);
  const host = fake.phones.find(({ connected, id }) => connected && id === fake.stored.hostId);
  const asker = fake.stored.people.find(({ id }) => fake.table.presence.people.get(id)?.wantsSeat ?? false);
  oneOf(random, [
    [1, () => fake.phones.length < 8 && fake.join(pick(['Bo', 'Cy'], random), { watch: random.below(2) === 0 })],
    [3, () => !phone.connected && (random.below(2) ? phone.connect() : phone.reconnect())],
    [1, () => phone.connected && phone.disconnect()],
    [6, () => phone.connected && phone.send(anyCommand(fake))],
    [2, () => host?.send(anyCommand(fake))],
    [1, () => asker && host?.send({ type: 'answer-seat-request', personId: asker.id, approve: true })],
    [4, () => phone.connected && phone.prompt && phone.answer()],
    [2, () => fake.wait(pick([0.5, 5, 40], random))],
    [0.2, () => fake.restart()],
  ]);
}

function oneOf(random: Random, weighted: [number, () => unknown][]) {
  const choices = weighted.flatMap(([weight, choice]) => range(weight * 5).map(() => choice));
  try {
    pick(choices, random)();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function evening(seed: number, check: (fake: FakeTable) => void) {
  const fake = new FakeTable({}, seed);
  for (let step = 0; step < STEPS; step++) {
    doAnything(fake);
    check(fake);
  }
  return fake;
}

test.each(SEEDS)('nobody is shown a second hand, and no hand is shown twice over (seed %i)', (seed) => {
  const seen = new Map<string, number>();
  evening(seed, ({ phones, stored }) => {
    const shown = phones.filter((phone) => phone.connected && phone.seat !== null && isMatchRunning(stored));
    expect(new Set(shown.map(({ seat }) => seat)).size).toBe(shown.length);
    for (const { token, seat, id } of shown) {
      expect(stored.match!.seats[seat!]).toMatchObject({ personId: id, resigned: false });
      expect(seen.get(`${stored.match!.id} ${token}`) ?? seat).toBe(seat);
      seen.set(`${stored.match!.id} ${token}`, seat!);
    }
  });
});

test.each(SEEDS)('presence is the phones that are connected, and waking gives the same table (seed %i)', (seed) => {
  const lasting = ({ stored, chat, live }: Table) => {
    const { info, end, shared, owns, clockMsUsed, match } = live ?? {};
    return { stored, chat, info, result: end?.result, shared, owns, clockMsUsed, prompts: match?.prompts };
  };
  evening(seed, (fake) => {
    const connected = fake.phones.filter((phone) => phone.connected).map(({ id }) => id);
    const here = fake.stored.people.map(({ id }) => id).filter((id) => isHere(fake.table.presence, id));
    expect(here.sort()).toEqual(connected.sort());
    if (fake.random.below(10) === 0)
      expect(lasting(wakeTable(fake.saved, fake.context).table)).toEqual(lasting(fake.table));
  });
});

test.each(SEEDS)('any one player who is there can finish the match (seed %i)', (seed) => {
  const fake = evening(seed, () => {});
  const player = playerOf(fake);
  for (const phone of fake.phones) if (phone.connected && phone !== player) phone.disconnect();
  fake.wait(fake.stored.settings.graceSeconds);
  if (pauseOf(fake.table) === 'host') player.send({ type: 'set-paused', paused: false });
  fake.play([player]);
  expect(fake.saved.match!.end).toMatchObject({ status: 'finished' });
});

/** A connected player of the running match. If there is none, the host comes back and starts one. */
function playerOf(fake: FakeTable): Phone {
  const found = fake.phones.find((phone) => phone.connected && phone.seat !== null && isMatchRunning(fake.stored));
  if (found) return found;
  const host = fake.phones.find(({ id }) => id === fake.stored.hostId)!;
  host.connect();
  host.send({ type: 'abandon' });
  for (const { id } of fake.stored.people) host.send({ type: 'set-seated', personId: id, seated: false });
  host.send({ type: 'set-seated', seated: true });
  host.send({ type: 'add-bot', level: 'random' });
  host.send({ type: 'start' });
  return host;
}
