import type { Bots } from './bots';
import { range } from './lists';
import { fastRandom, type Random } from './random';
import { judge } from './review';
import { estimateOf, evaluate, halvingStages, leadOf, search, type SearchModel } from './search';

/** An action is its own true value. A draw's luck is far larger than that, and is the same for every action. */
function luckyModel(candidates: number[], random: Random, ownNoise = 0): SearchModel<number> {
  return {
    candidates,
    stages: halvingStages(candidates.length, 3, 120),
    draw() {
      const luck = random.below(1000);
      return { play: (action) => ({ value: action + luck + (random.below(201) / 100 - 1) * ownNoise }) };
    },
  };
}

test('luck cancels out, and the playouts go to the best', () => {
  const trials = search(luckyModel([3, 8, 1, 5, 2, 7, 4, 6], fastRandom(1)));
  expect(trials.map(({ action }) => action)).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
  expect(trials.map(({ playouts }) => playouts.length)).toEqual([105, 105, 45, 45, 15, 15, 15, 15]);
});

test('less effort makes fewer playouts, but never none', () => {
  const lengths = search(luckyModel([1, 2, 3, 4], fastRandom(1)), 0.001).map(({ playouts }) => playouts.length);
  expect(lengths).toEqual([3, 3, 1, 1]);
});

test('any actions can be valued, and their difference is surer than either value', () => {
  const [worse, better] = evaluate(luckyModel([1, 2], fastRandom(1)), [10, 12], 400);
  expect(Math.abs(estimateOf(worse).mean - 509.5)).toBeLessThan(3 * estimateOf(worse).error);
  expect(estimateOf(worse).error).toBeCloseTo(289 / 20, -0.5);
  expect(leadOf(better, worse)).toEqual({ mean: 2, error: 0 });
});

describe('the review', () => {
  const verdictOn = (action: number, actions: number[], seed: number) => {
    const model = (_: unknown, random: Random) => luckyModel(actions, random, 50);
    const bots = { model, normal: () => actions[0] } as unknown as Bots;
    return judge(bots, { view: { shared: null, own: null }, actions }, action, seed)!;
  };

  test('seldom blames a choice that was as good as any', () => {
    const blamed = range(200).filter((seed) => verdictOn(0, [0, 0.01, 0.02, 0.03], seed).loss > 0);
    expect(blamed.length).toBeLessThan(5);
  });

  test('finds a real mistake, and its size', () => {
    const { best, loss, error } = verdictOn(0, [0, 40, 10], 1);
    expect(best).toBe(40);
    expect(Math.abs(loss - 40)).toBeLessThan(3 * error);
  });
});
