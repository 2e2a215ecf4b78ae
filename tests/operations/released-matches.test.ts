import { readdirSync, readFileSync } from 'node:fs';
import { decide, startMatch, undoOf } from '@three-skulls/shared/engine/match';
import { findGame } from '@three-skulls/shared/games/registry';
import { fingerprint } from '../support/freezing/fingerprint';
import type { freezeMatches } from '../support/freezing/matches';

// A failure here is never mended by a new fixture: put the change in a new version of the game's rules.
describe.each(readdirSync('tests/fixtures'))('a match of version %s unfolds as it did', (release) => {
  const { options, matches }: ReturnType<typeof freezeMatches> = JSON.parse(
    readFileSync(`tests/fixtures/${release}/matches.json`, 'utf8'),
  );

  test('with no options given, each version still has the content that it was released with', () => {
    const usual = matches.filter(({ name }) => /usual deck|, standard,|scenario chosen/.test(name));
    // Each release freezes only what is new, so a later one may hold fewer games.
    expect(new Set(usual.map(({ game }) => game)).size).toBeGreaterThanOrEqual(release === '1.0.0' ? 3 : 1);
    for (const { game, rulesVersion, options: index } of usual) {
      expect(findGame(game)!.versions[rulesVersion - 1].options.parse({})).toMatchObject(options[index] as object);
    }
  });

  test.each(matches.map((frozen) => [frozen.name, frozen] as const))('%s', (_name, frozen) => {
    const rules = findGame(frozen.game)!.rules(frozen.rulesVersion, options[frozen.options]);
    const steps = frozen.steps.split(' ');
    let match = startMatch(rules, frozen.seats, frozen.seed);

    for (const decision of frozen.decisions.split(' ')) {
      if (fingerprint(match) !== steps[match.step]) break;
      const [seat, index] = decision.split(':').map(Number);
      const verdict = decide(match, seat, index < 0 ? undoOf(match, seat) : match.prompts[seat]!.actions[index]);
      if (!verdict.ok) throw new Error(`Decision ${match.step + 1} was refused: ${verdict.code}`);
      match = verdict.match;
    }

    expect(`step ${match.step}: ${fingerprint(match)}`).toBe(`step ${match.step}: ${steps[match.step]}`);
    expect(match.result).toEqual(frozen.result);
  });
});
