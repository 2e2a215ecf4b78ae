import type { OpenRequest } from '../protocol/http';
import { applyInput } from './apply';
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
