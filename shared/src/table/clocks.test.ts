import type { TableSettings } from '../protocol/table';
import { heldUntil } from './answers';
import { bankMsOf, countdownOf, pauseOf } from './clocks';
import { dueAt } from './deadlines';
import { FakeTable, refusal } from './testing/fake-table';

function started(settings: Partial<TableSettings> & { game?: string } = {}) {
  const fake = new FakeTable(settings);
  const [ann, bo] = [fake.host, fake.join('Bo')];
  ann.send({ type: 'start' });
  const deciders = () => fake.saved.match!.decisions.map(({ seat, by }) => `${seat} ${by}`);
  return { fake, ann, bo, deciders };
}

test('with no clock, nothing is ever due for people who are there', () => {
  expect(dueAt(started().fake.table)).toBeNull();
});

test('a clock answers at its end, and not a moment before', () => {
  const { fake, ann, deciders } = started({ clock: { mode: 'decision', seconds: 20 } });
  ann.answer();
  fake.wait(19.999);
  expect(deciders()).toEqual(['0 player']);
  fake.wait(0.001);
  expect(deciders()).toEqual(['0 player', '1 clock']);
});

test('a pause costs no clock time, and takes no answers', () => {
  const { fake, ann } = started({ clock: { mode: 'decision', seconds: 20 } });
  fake.wait(15);
  ann.send({ type: 'set-paused', paused: true });
  fake.wait(3600);
  expect(() => ann.answer()).toThrow(refusal('paused'));
  ann.send({ type: 'set-paused', paused: false });
  expect(countdownOf(fake.table, 0)!.endsAt - fake.now).toBe(5000);
});

test('a store that is down costs no clock time', () => {
  const { fake } = started({ clock: { mode: 'decision', seconds: 20 } });
  fake.apply({ type: 'store-fault' });
  expect([pauseOf(fake.table), dueAt(fake.table)]).toEqual(['store', null]);
});

test('a bank keeps what was spent through a restart, and is not charged for the downtime', () => {
  const { fake, ann } = started({ clock: { mode: 'bank', seconds: 60 } });
  fake.wait(10);
  ann.answer();
  fake.restart();
  fake.wait(86_400);
  ann.reconnect();
  expect([0, 1].map((seat) => bankMsOf(fake.table, fake.table.live!, seat))).toEqual([50_000, 60_000]);
});

test('a bot stands in after the grace, until its person returns', () => {
  const { fake, ann, bo, deciders } = started({ graceSeconds: 30 });
  bo.disconnect();
  fake.wait(29);
  expect(deciders()).toEqual([]);
  fake.wait(1);
  expect(deciders()).toEqual(['1 stand-in']);
  bo.reconnect();
  ann.answer();
  fake.wait(3600);
  expect(deciders()).toEqual(['1 stand-in', '0 player']);
});

test('a match that everyone has left waits, and the first one back starts the grace afresh', () => {
  const { fake, ann, bo, deciders } = started({ graceSeconds: 30 });
  ann.disconnect();
  bo.disconnect();
  fake.wait(7 * 86_400);
  expect(pauseOf(fake.table)).toBe('empty');
  ann.reconnect();
  fake.wait(29);
  expect(deciders()).toEqual([]);
});

test('an answer that is sent twice counts once', () => {
  const { ann, deciders } = started();
  ann.send(ann.answer());
  expect(deciders()).toEqual(['0 player']);
});

test('a pass is held back, and silence passes', () => {
  const { fake, ann, bo, deciders } = started({ game: 'skullywugs', pace: 'normal' });
  const interrupted = () => [ann, bo].find(({ seat }) => fake.table.live!.interrupts[seat!]);
  fake.play([ann, bo], () => interrupted() !== undefined);
  const { seat, prompt } = interrupted()!;
  const { pass, seconds, concealSeconds } = fake.table.live!.interrupts[seat!]!;
  const id = `${fake.stored.match!.id}:${seat}:${prompt!.openedAt}`;
  expect(heldUntil(fake.table, { type: 'act', prompt: id, action: pass })).toBeGreaterThanOrEqual(
    fake.now + concealSeconds * 1000,
  );
  const step = deciders().length;
  fake.wait(seconds + fake.table.live!.secondsToWatch);
  expect(fake.saved.match!.decisions[step]).toMatchObject({ seat, action: pass, by: 'clock' });
});
