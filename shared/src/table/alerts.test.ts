import type { OpenRequest } from '../protocol/http';
import { applyInput } from './apply';
import { pauseOf } from './clocks';
import { FakeTable, refusal } from './testing/fake-table';

const DAY = 86_400;
const address = { endpoint: 'https://push.example/bo', keys: { p256dh: '', auth: '' } };

function subscribed(request: Partial<OpenRequest> = { pace: 'slow' }) {
  const fake = new FakeTable({ title: 'Sunday crew', ...request });
  const [ann, bo] = [fake.host, fake.join('Bo')];
  bo.send({ type: 'set-notifications', address });
  return { fake, ann, bo, kinds: () => fake.alerts.map(({ alert }) => alert.kind) };
}

test('someone who is away is told of their move once, and again before the deadline', () => {
  const { fake, ann, bo, kinds } = subscribed({ pace: 'slow', clock: { mode: 'decision', seconds: DAY } });
  bo.disconnect();
  ann.send({ type: 'start' });
  const { endsAt } = fake.saved.schedule!.awaited[1];
  ann.answer();
  expect(fake.alerts).toEqual([
    {
      deviceId: bo.deviceId,
      alert: { kind: 'move', code: fake.stored.code, title: 'Sunday crew', game: 'skull-king', endsAt },
    },
  ]);
  fake.wait(0.8 * DAY);
  fake.restart();
  fake.wait(0.1 * DAY);
  expect(kinds()).toEqual(['move', 'deadline']);
});

test('nobody is told while they are looking, and a hidden tab at a live table is not looking', () => {
  const { fake, ann, bo, kinds } = subscribed({ game: 'skullywugs' });
  fake.playMatch([ann, bo]);
  ann.send({ type: 'call-together' });
  expect(kinds()).toEqual([]);
  bo.send({ type: 'set-hidden', hidden: true });
  ann.send({ type: 'start' });
  fake.play([ann], () => bo.prompt !== null && !fake.table.live!.interrupts[1]);
  expect(kinds()).toEqual(['move']);
});

test('the result reaches a player who has gone', () => {
  const { fake, ann, bo, kinds } = subscribed({ game: 'skullywugs' });
  ann.send({ type: 'start' });
  bo.disconnect();
  fake.play([ann]);
  expect(kinds().at(-1)).toBe('result');
});

test('the host calls the table together, but not twice in ten minutes', () => {
  const { fake, ann, bo, kinds } = subscribed();
  bo.disconnect();
  ann.send({ type: 'call-together' });
  expect(() => ann.send({ type: 'call-together' })).toThrow(refusal('too-fast'));
  fake.wait(600);
  ann.send({ type: 'call-together' });
  expect(kinds()).toEqual(['call', 'call']);
});

test('a subscription goes when it is turned off, and with its device', () => {
  const { fake, ann, bo } = subscribed();
  for (const [personId, command] of [
    [bo.id, { type: 'set-notifications', address: null }],
    [ann.id, { type: 'remove', personId: bo.id }],
  ] as const) {
    const { writes } = applyInput(fake.table, { type: 'command', personId, command }, fake.context);
    expect(writes!.push!.unsubscribe).toEqual([bo.deviceId]);
  }
});

test('an address that is no push service is refused', () => {
  const elsewhere = { ...address, endpoint: 'https://example.org/bo' };
  expect(() => subscribed().bo.send({ type: 'set-notifications', address: elsewhere })).toThrow(
    refusal('unknown-push-service'),
  );
});

test('someone whose signal had gone is told of a move that came meanwhile, but not of one that they saw', () => {
  for (const [silentSeconds, expected] of [
    [20, ['move']],
    [5, []],
  ] as const) {
    const { fake, ann, bo, kinds } = subscribed();
    ann.send({ type: 'start' });
    fake.wait(15);
    fake.apply({ type: 'disconnect', personId: bo.id, deafSince: fake.now - silentSeconds * 1000 });
    expect(kinds()).toEqual(expected);
  }
});

test('an alert that is still waiting is withdrawn when the move is no longer theirs', () => {
  const { fake, ann, bo } = subscribed();
  bo.disconnect();
  ann.send({ type: 'start' });
  const abandoning = { type: 'command', personId: ann.id, command: { type: 'abandon' } } as const;
  expect(applyInput(fake.table, abandoning, fake.context).writes!.push!.withdraw).toEqual([bo.deviceId]);
});

test('a longer clock brings a new reminder', () => {
  const { fake, ann, bo, kinds } = subscribed({ pace: 'slow', clock: { mode: 'decision', seconds: DAY } });
  bo.disconnect();
  ann.send({ type: 'start' });
  fake.wait(0.9 * DAY);
  ann.send({ type: 'configure', settings: { clock: { mode: 'decision', seconds: 3 * DAY } } });
  fake.wait(2 * DAY);
  expect(kinds()).toEqual(['move', 'deadline', 'deadline']);
});

test('a forgotten tab that reconnects is not looking, and does not keep a deserted match going', () => {
  const { fake, ann, bo, kinds } = subscribed({ pace: 'slow', clock: { mode: 'decision', seconds: DAY } });
  ann.send({ type: 'start' });
  for (let day = 0; day < 30; day++) {
    bo.disconnect();
    bo.reconnect({ hidden: true });
    bo.send({ type: 'set-notifications', address });
    fake.wait(DAY);
  }
  expect([pauseOf(fake.table), fake.saved.match!.decisions.length]).toEqual(['empty', 4]);
  expect(kinds()).toContain('move');
  bo.send({ type: 'set-hidden', hidden: false });
  expect(pauseOf(fake.table)).toBeNull();
});

test('a lone player with a hidden tab is told of a question out of turn, since it waits for them', () => {
  const fake = new FakeTable({ game: 'skullywugs' });
  const ann = fake.host;
  ann.send({ type: 'set-notifications', address });
  ann.send({ type: 'add-bot', level: 'easy' });
  ann.send({ type: 'start' });
  ann.send({ type: 'set-hidden', hidden: true });
  while (!fake.table.live!.interrupts[0]) {
    fake.alerts.length = 0;
    if (ann.prompt) ann.answer();
    else fake.runNextEvent();
  }
  expect(fake.alerts).toHaveLength(1);
});
