import type { TableSettings } from '../protocol/table';
import { heldUntil } from './answers';
import { bankMsOf, countdownOf, pauseOf } from './clocks';
import { dueAt } from './deadlines';
import { FakeTable, refusal, type Phone } from './testing/fake-table';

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

test('a shorter clock runs from when it was set', () => {
  const { fake, ann, deciders } = started({ clock: { mode: 'decision', seconds: 120 } });
  fake.wait(100);
  ann.send({ type: 'configure', settings: { clock: { mode: 'decision', seconds: 15 } } });
  fake.wait(14);
  expect(deciders()).toEqual([]);
  fake.wait(1);
  expect(deciders()).toEqual(['0 clock', '1 clock']);
});

test('a bank that is cut below what was spent leaves time for the decision in hand', () => {
  const { fake, ann, bo } = started({ clock: { mode: 'bank', seconds: 600 } });
  fake.wait(300);
  for (const phone of [ann, bo]) phone.answer();
  ann.send({ type: 'configure', settings: { clock: { mode: 'bank', seconds: 120 } } });
  expect(dueAt(fake.table)).toBe(fake.now + 30_000);
});

test('a command for a match that is over does nothing to the next', () => {
  const { fake, ann, bo } = started({ game: 'skullywugs' });
  const match = fake.stored.match!.id;
  fake.play([ann, bo]);
  bo.send({ type: 'rematch', after: match });
  expect(() => ann.send({ type: 'abandon', match })).toThrow(refusal('other-match'));
  expect(() => ann.send({ type: 'resign', match })).toThrow(refusal('other-match'));
});

describe('a question put out of turn', () => {
  function interrupted(settings: Partial<TableSettings> = {}) {
    const { fake, ann, bo, deciders } = started({
      game: 'skullywugs',
      pace: 'normal',
      graceSeconds: 86_400,
      ...settings,
    });
    const isAsked = ({ seat }: Phone) => Boolean(fake.table.live!.interrupts[seat!]);
    fake.play([ann, bo], () => [ann, bo].some(isAsked));
    const [asked, rival] = isAsked(ann) ? [ann, bo] : [bo, ann];
    const seat = asked.seat!;
    return { fake, asked, rival, seat, step: deciders().length, ...fake.table.live!.interrupts[seat]! };
  }

  test('has its pass covered from when it can first be seen', () => {
    const { fake, asked, seat, pass, concealSeconds } = interrupted();
    const prompt = `${fake.stored.match!.id}:${seat}:${asked.prompt!.openedAt}`;
    const { secondsToWatch } = fake.table.live!;
    expect(secondsToWatch).toBeGreaterThan(0);
    expect(heldUntil(fake.table, { type: 'act', prompt, action: pass })).toBeGreaterThanOrEqual(
      fake.now + (secondsToWatch + concealSeconds) * 1000,
    );
  });

  test.each([1, 3])('is passed by silence, after %i times its game’s time', (interruptScale) => {
    const { fake, seat, step, pass, seconds } = interrupted({ interruptScale });
    expect(countdownOf(fake.table, seat)!.seconds).toBe(seconds * interruptScale);
    fake.runNextEvent();
    expect(fake.saved.match!.decisions[step]).toMatchObject({ seat, action: pass, by: 'clock' });
  });

  test('has no countdown while it keeps nobody waiting, and a whole one when someone comes', () => {
    const { fake, rival, seat, step, seconds } = interrupted();
    rival.disconnect();
    fake.wait(3600);
    expect(fake.table.live!.match.step).toBe(step);
    rival.reconnect();
    expect(countdownOf(fake.table, seat)!.endsAt).toBe(fake.now + seconds * 1000);
  });
});
