import { range } from '../engine/lists';
import { pick, type Random } from '../engine/random';
import { Refusal } from '../protocol/errors';
import { wakeTable } from './apply';
import { pauseOf } from './clocks';
import type { TableCommand as Command } from './commands';
import { ownersOf } from './owning';
import { isHere } from './presence';
import { isMatchRunning, type Table } from './table';
import { FakeTable, type Phone } from './testing/fake-table';

// Each seed is one evening of people who come, go and press anything. A failure names its seed.

const SEEDS = range(24);
const STEPS = 400;

function anyCommand({ random, stored, phones }: FakeTable): Command {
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
      { type: 'configure', settings: { pace: pick(['normal', 'instant', 'slow'], random), locked: !yes } },
      { type: 'set-seated', seated: yes },
      { type: 'set-seated', seated: yes, personId },
      { type: 'ask-for-seat', seat },
      { type: 'ask-for-seat', seat },
      { type: 'answer-seat-request', personId, approve: yes },
      { type: 'set-paused', paused: !yes },
      { type: 'say', text: 'Ahoy' },
      { type: 'resign' },
      { type: 'claim', personId, borrow: !yes },
      { type: 'claim', personId, borrow: yes },
      { type: 'nudge', personId },
      { type: 'merge-people', keepId: personId, dropId: pick(stored.people, random).id },
      { type: 'undo-merge', personId },
      pick<Command>(
        [
          { type: 'set-owner', personId, owner: yes },
          { type: 'set-retired', personId, retired: yes },
          { type: 'sign-out', deviceId: pick(phones, random).deviceId },
        ],
        random,
      ),
      { type: 'make-host', personId },
      pick<Command>([{ type: 'leave' }, { type: 'remove', personId }, { type: 'abandon' }], random),
    ],
    random,
  );
}

function doAnything(fake: FakeTable) {
  const { random } = fake;
  const phone = pick(fake.phones, random);
  const host = fake.phones.find(({ connected, id }) => connected && id === fake.stored.hostId);
  const wishes = [...fake.table.presence.people];
  const [askerId] = wishes.find(([, { wantsSeat, claim }]) => wantsSeat !== null || claim) ?? [];
  oneOf(random, [
    [1, () => fake.phones.length < 8 && fake.join(pick(['Bo', 'Cy'], random), { watch: random.below(2) === 0 })],
    [3, () => !phone.connected && (random.below(2) ? phone.connect() : phone.reconnect())],
    [1, () => phone.connected && phone.disconnect()],
    [6, () => phone.connected && phone.send(anyCommand(fake))],
    [2, () => host?.send(anyCommand(fake))],
    [1, () => phone.connected && phone.send({ type: 'ask-for-seat', seat: random.below(3) })],
    [2, () => askerId && host?.send({ type: 'answer-seat-request', personId: askerId, approve: random.below(5) > 0 })],
    [
      2,
      () => askerId && phone.connected && phone.send({ type: 'answer-claim', askerId, approve: random.below(5) > 0 }),
    ],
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

function evening(seed: number, check: (fake: FakeTable) => void, steps = STEPS) {
  const fake = new FakeTable({}, seed);
  fake.join('Bo');
  for (let step = 0; step < steps; step++) {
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
    expect(ownersOf(fake.stored)).not.toEqual([]);
    if (fake.random.below(10) === 0)
      expect(lasting(wakeTable(fake.saved, fake.context).table)).toEqual(lasting(fake.table));
  });
});

test.each(SEEDS)('at any moment of a match, one player who is there can finish it (seed %i)', (seed) => {
  const fake = evening(seed, () => {}, seed * 5);
  const playing = (phone: Phone) => phone.connected && phone.seat !== null && isMatchRunning(fake.stored);
  for (let step = 0; step < 10 * STEPS && !fake.phones.some(playing); step++) doAnything(fake);
  const player = fake.phones.find(playing);
  if (!player) return expect(isMatchRunning(fake.stored) && pauseOf(fake.table) === null).toBe(false);

  for (const phone of fake.phones) if (phone.connected && phone !== player) phone.disconnect();
  player.send({ type: 'here' });
  // A slow table rightly waits for those who are away, so its host must first make it live.
  if (fake.stored.settings.pace === 'slow')
    fake.apply({
      type: 'command',
      personId: fake.stored.hostId,
      command: { type: 'configure', settings: { pace: 'instant' } },
    });
  fake.wait(fake.stored.settings.graceSeconds);
  if (pauseOf(fake.table) === 'host') player.send({ type: 'set-paused', paused: false });
  fake.play([player]);
  expect(fake.saved.match!.end).toMatchObject({ status: 'finished' });
});
