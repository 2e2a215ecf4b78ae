import type { Bots } from './bots';
import { hintFor, tellingReason, weighChoices } from './choices';
import { accountOf, bestAmong, costliestAmong } from './findings';
import { range } from './lists';
import { judge, turnsOf, type ReviewedDecision } from './review';
import { estimateOf } from './search';

/** Each action is worth so much on average, give or take 50 on any one playout. Hard is also fond of one of them. */
function gameWith(means: Record<string, number>, fondOf = '') {
  const question = { view: { shared: null, own: null }, actions: Object.keys(means) };
  const bots: Bots = {
    easy: () => 'a',
    normal: () => 'a',
    thrifty: () => 'a',
    hard: () => ({ action: 'a', reason: { kind: 'forced', figures: {} } }),
    adviceFrom: (_, [best, next]) => ({
      action: best.action,
      reason: { kind: 'values', figures: { best: estimateOf(best).mean, next: estimateOf(next).mean } },
    }),
    model: (_, random) => ({
      candidates: question.actions,
      stages: [{ keep: question.actions.length, playouts: 200 }],
      prior: (action) => (action === fondOf ? 1000 : 0),
      draw: () => ({ play: (action) => ({ value: means[action as string] + random.below(101) - 50, made: 1 }) }),
    }),
  };
  return { bots, question };
}

describe('a hint', () => {
  test('follows its figures, even where Hard is fond of something else', () => {
    const { bots, question } = gameWith({ a: 0, b: 30, c: 60, d: -90 }, 'a');
    const { action, reason, choices } = hintFor(bots, question, 1);
    expect([action, ...choices!.map((choice) => choice.action)]).toEqual(['c', 'c', 'b', 'a']);
    expect(reason.figures.best).toBeGreaterThan(reason.figures.next);
    expect(choices!.map(({ behind }) => Math.round(behind / 30))).toEqual([0, 1, 2]);
    expect(choices![0].figures).toEqual({ made: 1 });
  });

  test('calls equal choices equal', () => {
    const { bots, question } = gameWith({ a: 10, b: 10 });
    expect(hintFor(bots, question, 1).choices!.map(({ behind }) => behind)).toEqual([0, 0]);
  });

  test('for a forced move has no choices', () => {
    const { bots, question } = gameWith({ a: 0 });
    expect(hintFor(bots, question, 1)).toEqual({ action: 'a', reason: { kind: 'forced', figures: {} } });
  });
});

describe('a judgement', () => {
  test('hardly ever blames one of ten equal answers', () => {
    const { bots, question } = gameWith(Object.fromEntries([...'abcdefghij'].map((name) => [name, 0])));
    expect(range(200).filter((seed) => judge(bots, question, 'a', seed)!.loss > 0).length).toBeLessThanOrEqual(4);
  });

  test('names the answer that heads the list of choices, and agrees with its figures', () => {
    const { bots, question } = gameWith({ a: 0, b: 30, c: 60 }, 'b');
    const [top, , last] = weighChoices(bots, question, 7);
    expect(judge(bots, question, 'a', 7)).toMatchObject({ best: 'c', loss: last.behind, gain: 0, other: top });
  });

  test('credits an answer by its lead over the next best', () => {
    const { bots, question } = gameWith({ a: 0, b: 30, c: 60 });
    const { best, loss, gain, subtle, other } = judge(bots, question, 'c', 7)!;
    expect([best, loss, Math.round(gain / 30), subtle, other.action]).toEqual(['c', 0, 1, true, 'b']);
  });
});

test('a reason is not one that is just as true of the other choice', () => {
  const facts = { duck: ['loses', 'sheds'], dodge: ['loses'] };
  const reasonsFor = ({ action }) => facts[action];
  const [duck, dodge] = ['duck', 'dodge'].map((action) => ({ action, figures: {} }));
  expect(tellingReason(reasonsFor, duck, null)).toBe('loses');
  expect(tellingReason(reasonsFor, duck, dodge)).toBe('sheds');
  expect(tellingReason(reasonsFor, dodge, duck)).toBeNull();
});

describe('the findings', () => {
  const decisions = [
    { loss: 5 },
    { loss: 0.4 },
    { loss: 30 },
    { gain: 20 },
    { gain: 8, subtle: true },
    { loss: 2 },
    { loss: 9 },
  ].map((fields, step) => ({ step, loss: 0, gain: 0, ...fields }) as ReviewedDecision);

  test('are the three costliest, and the best that was not obvious', () => {
    expect(costliestAmong(decisions, 'points').map(({ step }) => step)).toEqual([2, 6, 0]);
    expect(bestAmong(decisions, 'points')!.step).toBe(4);
    expect(bestAmong(decisions.slice(0, 3), 'points')).toBeNull();
  });

  test('put down to luck whatever the choices do not explain', () => {
    const result = { winners: [1], places: [2, 1], scores: [100, 160] };
    expect(accountOf(decisions, 'points', result, 0)).toEqual({ outcome: -30, cost: 46, luck: 16 });
    expect(accountOf([], 'chance', result, 1)).toEqual({ outcome: 0.5, cost: 0, luck: 0.5 });
  });
});

test('a move that was undone is not reviewed', () => {
  const rules = { sharedView: () => null, ownView: () => null, actions: () => ['left', 'right'] };
  const decisions = ['left', 'left', 'undo', 'undo', 'right'].map((action) => ({ seat: 0, action }));
  const replay = { rules, record: { decisions }, steps: decisions.map(() => ({ state: null })) };
  expect(turnsOf(replay as never, 0).map(({ step }) => step)).toEqual([4]);
});
