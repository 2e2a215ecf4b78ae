import type { OpenRequest } from '../protocol/http';
import type { StandingAnswers } from '../protocol/people';
import { countdownOf, pauseOf } from './clocks';
import { detailsOf } from './details';
import { replaySteps } from '../engine/match';
import { recapOf } from './recap';
import { turnStatusOf } from './schedule';
import { FakeTable, refusal, type Phone } from './testing/fake-table';

const DAY = 86_400;
const DAILY = { mode: 'decision', seconds: DAY } as const;

function started(request: Partial<OpenRequest> = {}, seed = 1) {
  const fake = new FakeTable({ pace: 'slow', ...request }, seed);
  const [ann, bo] = [fake.host, fake.join('Bo')];
  ann.send({ type: 'start' });
  const deciders = () => fake.saved.match!.decisions.map(({ seat, by }) => `${seat} ${by}`);
  return { fake, ann, bo, deciders };
}

test('absence brings no stand-in, and does not move the host’s part', () => {
  const { fake, ann, deciders } = started();
  ann.disconnect();
  fake.wait(100 * DAY);
  expect([deciders(), fake.stored.hostId, fake.saved.schedule!.dueAt]).toEqual([[], ann.id, null]);
});

test('a host who leaves for good hands their part on, though nobody is there', () => {
  const { fake, ann, bo } = started();
  bo.disconnect();
  ann.send({ type: 'leave' });
  expect(fake.stored.hostId).toBe(bo.id);
});

test('a deadline outlasts unloading, and is put back by an outage', () => {
  const { fake, ann, deciders } = started({ clock: DAILY });
  ann.answer();
  const { dueAt } = fake.saved.schedule!;
  fake.wait(DAY / 2);
  fake.saved = { ...fake.saved, schedule: { ...fake.saved.schedule!, delayMs: 3_600_000 } };
  fake.restart();
  expect(fake.nextEvent()).toBe(dueAt! + 3_600_000);
  expect([0, 1].map((seat) => turnStatusOf(fake.saved.schedule!, seat, fake.now))).toEqual([
    { yourMove: false, msLeft: null },
    { yourMove: true, msLeft: dueAt! + 3_600_000 - fake.now },
  ]);
  fake.runNextEvent();
  expect(deciders()).toEqual(['0 player', '1 clock']);
});

test('coming and going buys no time, and writes nothing', () => {
  const { fake, bo } = started({ clock: DAILY });
  const before = fake.saved;
  fake.wait(3600);
  bo.disconnect();
  bo.reconnect();
  expect(fake.saved).toBe(before);
});

test('a table whose people all keep missing deadlines pauses, until one of them comes', () => {
  const { fake, ann, deciders } = started({ clock: DAILY });
  fake.restart();
  fake.wait(365 * DAY);
  expect([deciders().length, pauseOf(fake.table), fake.saved.schedule!.dueAt]).toEqual([4, 'empty', null]);
  fake.join('Eve', { watch: true });
  expect(pauseOf(fake.table)).toBe('empty');
  ann.connect();
  expect(fake.nextEvent() - fake.now).toBeGreaterThanOrEqual(DAY * 1000);
  expect(pauseOf(fake.table)).toBeNull();
});

test('an evening’s match goes on during the week: its stand-ins are recalled, and its short clock is dropped', () => {
  const { fake, ann, bo, deciders } = started({ pace: 'instant', clock: { mode: 'decision', seconds: 60 } });
  bo.disconnect();
  fake.wait(30);
  ann.send({ type: 'configure', settings: { pace: 'slow' } });
  ann.answer();
  fake.wait(7 * DAY);
  expect(deciders()).toEqual(['1 stand-in', '0 player']);
  ann.send({ type: 'configure', settings: { pace: 'normal' } });
  expect(fake.saved.schedule).toBeNull();
});

test.each([
  ['slow', 'decision', 9],
  ['slow', 'bank', 600],
  ['normal', 'decision', DAY + 1],
] as const)('a %s table refuses a %s clock of %i seconds', (pace, mode, seconds) => {
  expect(() => new FakeTable({ pace, clock: { mode, seconds } })).toThrow(refusal('bad-request'));
});

describe('a question put to someone who is away', () => {
  /** The first moment at which someone is asked for a card that they hold, or do not. */
  function answered(holds: boolean, choices: StandingAnswers['choices']) {
    for (let seed = 1; ; seed++) {
      const { fake, ann, bo } = started({ game: 'skullywugs' }, seed);
      for (const phone of [ann, bo]) phone.send({ type: 'set-standing-answers', choices });
      const fits = (phone: Phone) =>
        fake.table.live!.interrupts[phone.seat!] && phone.prompt!.actions.length > 1 === holds;
      fake.play([ann, bo], () => [ann, bo].some(fits));
      if (fake.table.live!.end) continue;
      const { startsAt } = fake.table.clocks.timers.find(Boolean)!;
      fake.restart();
      fake.runNextEvent();
      const { action, by } = fake.saved.match!.decisions.at(-1)!;
      const afterMs = fake.now - startsAt;
      const told = fake.table.live!.recent.at(-1)!.answeredFor![2];
      fake.restart();
      const { live } = fake.table;
      const recapped = recap(live!, fake.saved.match!, null).at(-1)!.outOfTurn;
      const outOfTurn = [told, live!.recent.at(-1)!.answeredFor![2], recapped];
      return { type: (action as { type: string }).type, by, afterMs, outOfTurn };
    }
  }

  test('gets their standing answer, at the same moment whatever that is and whatever they hold', () => {
    const never = { 'ghost-ship': 'never', 'return-fire': 'never', 'fools-gold': 'never' } as const;
    const outcomes = [answered(true, {}), answered(true, never), answered(false, {})];
    expect(outcomes.map(({ type }) => type)).toEqual(['defend', 'pass', 'pass']);
    expect(new Set(outcomes.map(({ by, afterMs }) => `${by} ${afterMs}`)).size).toBe(1);
    expect(outcomes[0].afterMs).toBeLessThan(60_000);
  });

  test('is marked as out of turn: as it happens, after a restart, and in a recap', () => {
    expect(answered(false, {}).outOfTurn).toEqual([true, true, true]);
  });

  test('is theirs alone to know', () => {
    const { fake, ann, bo } = started({ game: 'skullywugs' });
    const before = detailsOf(fake.table)(ann.id);
    bo.send({ type: 'set-standing-answers', choices: { 'fools-gold': 'never' } });
    expect(detailsOf(fake.table)(ann.id)).toEqual(before);
    expect(detailsOf(fake.table)(bo.id).standingAnswers.choices).toEqual({ 'fools-gold': 'never' });
    expect(() => bo.send({ type: 'set-standing-answers', choices: { boost: 'always' } })).toThrow(
      refusal('bad-request'),
    );
  });
});

test('someone who plays only bots has no countdown out of turn, until they leave', () => {
  const fake = new FakeTable({ pace: 'slow', game: 'skullywugs' });
  const ann = fake.host;
  ann.send({ type: 'add-bot', level: 'normal' });
  ann.send({ type: 'start' });
  fake.play([ann], () => Boolean(fake.table.live!.interrupts[ann.seat!]));
  const question = ann.prompt!;
  fake.wait(DAY);
  expect([ann.prompt, countdownOf(fake.table, ann.seat!)]).toEqual([question, null]);

  ann.disconnect();
  fake.wait(60);
  expect(fake.saved.match!.decisions[question.openedAt]).toMatchObject({ seat: ann.seat, by: 'clock' });
});

describe('a forced card of someone who is away', () => {
  /** Bo must follow suit with one of several cards, or play his last, and has left. */
  function forced({ isLast = false, ...request }: Partial<OpenRequest> & { isLast?: boolean } = {}, seed = 1) {
    const { fake, ann, bo } = started(request, seed);
    const isForced = () =>
      bo.prompt?.actions.length === 1 && fake.table.live!.match.state.secrets[bo.seat!].hand.length > 1 !== isLast;
    fake.play([ann, bo], isForced);
    bo.send({ type: 'set-standing-answers', playForced: true });
    bo.disconnect();
    const { step } = fake.table.live!.match;
    const since = fake.now;
    const minutesTaken = () => {
      while (fake.table.live!.match.step === step) fake.runNextEvent();
      expect(fake.saved.match!.decisions[step].by).toBe('player');
      return (fake.now - since) / 60_000;
    };
    return { fake, ann, bo, minutesTaken };
  }

  test('takes minutes, never the same, through a restart', () => {
    const taken = [1, 2, 3, 4].map((seed) => {
      const { fake, minutesTaken } = forced({}, seed);
      fake.wait(60);
      const due = fake.nextEvent();
      fake.restart();
      expect(fake.nextEvent()).toBe(due);
      return minutesTaken();
    });
    expect(taken.filter((minutes) => minutes < 3 || minutes > 61)).toEqual([]);
    expect(new Set(taken).size).toBe(4);
  });

  test('is not played before the eyes of a rival, as long as the clock allows', () => {
    expect(forced().minutesTaken()).toBeCloseTo(12 * 60, 0);
    expect(forced({ clock: { mode: 'decision', seconds: 600 } }).minutesTaken()).toBeCloseTo(8, 0);
  });

  test('is played a moment after they come back', () => {
    const { fake, bo, minutesTaken } = forced();
    fake.wait(120);
    bo.connect();
    const seconds = minutesTaken() * 60 - 120;
    expect([seconds > 1, seconds < 12]).toEqual([true, true]);
  });

  test('does not wait if everyone knows that it is their last', () => {
    expect(forced({ isLast: true }).minutesTaken()).toBeLessThan(0.5);
  });
});

test('a forced card is played for someone who asked for that, and a free choice never is', () => {
  const { fake, ann, bo, deciders } = started();
  bo.send({ type: 'set-standing-answers', playForced: true });
  for (const phone of [ann, bo]) phone.answer();
  bo.disconnect();
  fake.play([ann], () => fake.table.live!.progress.at === 2);
  ann.answer();
  fake.wait(DAY);
  expect(deciders().filter((one) => one.startsWith('1'))).toEqual(['1 player', '1 player']);
});

test('a recap starts from the viewer’s last move, and ends on what they see now', () => {
  const { fake, ann, bo } = started({ clock: DAILY });
  bo.answer();
  fake.wait(2.5 * DAY);
  const { live } = fake.table;
  const steps = recap(live!, fake.saved.match!, bo.seat);
  expect(steps.map(({ step }) => step)).toEqual([1, 2, 3]);
  expect(steps[1].answeredFor).toEqual({ seat: ann.seat, by: 'clock' });
  expect(steps[1].outOfTurn).toBeUndefined();
  expect(steps.at(-1)!.view).toEqual({ shared: live!.shared, own: live!.owns[1] });
  expect(recap(live!, fake.saved.match!, null, 0).map(({ view }) => view.own)).toEqual([null, null, null, null]);
});

function recap(live, { players, seed, decisions }, viewer, since?) {
  const replayed = [...replaySteps(live.match.rules, players.length, seed, decisions)];
  return recapOf(live, decisions, replayed, viewer, since);
}
