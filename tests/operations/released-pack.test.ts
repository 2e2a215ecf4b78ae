import { readFileSync } from 'node:fs';
import { simulate } from '@three-skulls/shared/engine/simulation';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';

test.each([1, 2, 3])(
  'a pack written for 1.0.0 loads, and its Scenario %i plays out under the current rules',
  (scenario) => {
    const pack = readFileSync('tests/fixtures/1.0.0/pack.yaml', 'utf8');
    const options = skullTales.options.parse({ scenario, pack });
    const plan = { game: skullTales, options, seats: ['normal', 'easy'] as const, games: 1, seed: 'released' };
    expect(simulate(plan, { now: () => 0, onMatch() {} }).finished).toBe(1);
  },
);

test('a pack written for 1.1.0 keeps its translations', () => {
  const { pack } = skullTales.options.parse({ pack: readFileSync('tests/fixtures/1.1.0/pack.yaml', 'utf8') });
  expect(JSON.stringify(pack)).toContain('"translations":{"de":{"name":"Kielholen"}');
});
