import { z } from 'zod';
import { chooseAction } from '../../engine/bots';
import { range } from '../../engine/lists';
import { decide, startMatch } from '../../engine/match';
import { fastRandom } from '../../engine/random';
import { seedFromText } from '../../engine/seed';
import { questionFor } from '../../engine/testing/playthrough';
import { versionOf } from '../../engine/versions';
import { skullTales } from './game';
import { builtInPack } from './pack/built-in';

test("the lesson opens on the learner's turn, one Move from an attack", () => {
  const rules = skullTales.rules(skullTales.rulesVersion, skullTales.options.parse({ scenario: 'lesson' }));
  const match = startMatch(rules, 2, seedFromText('lesson'));
  const next = match.prompts[0]!.actions.flatMap((action) => {
    const verdict = decide(match, 0, action);
    return verdict.ok ? (verdict.match.prompts[0]?.actions ?? []) : [];
  });

  expect(match.state.battle).toMatchObject({ round: 1, turn: { seat: 0 }, gangs: [{ destiny: 3 }, { destiny: 1 }] });
  expect(next).toContainEqual(expect.objectContaining({ type: 'melee' }));
});

test("it is not in the lobby's form, nor in version 1", () => {
  expect(JSON.stringify(z.toJSONSchema(skullTales.options, { io: 'input' }).properties!.scenario)).not.toMatch(
    'lesson',
  );
  expect(versionOf(skullTales, 1).options.safeParse({ scenario: 'lesson' }).success).toBe(false);
});

test('it is refused with a pack that lacks its Pirates', () => {
  const pack = { ...builtInPack(), pirates: builtInPack().pirates.filter(({ id }) => id !== 'corvo') };
  expect(() => skullTales.options.parse({ scenario: 'lesson', pack })).toThrow('The lesson needs cards');
});

test('a learner who plays as Normal does mostly beats Easy, and meets all that the lesson is for', () => {
  const options = skullTales.options.parse({ scenario: 'lesson' });
  const rules = skullTales.rules(skullTales.rulesVersion, options);
  const bots = skullTales.bots(rules, options);
  const outcomes = range(20).map((seed) => {
    const random = fastRandom(seed);
    const offered = new Set<string>();
    let match = startMatch(rules, 2, seedFromText(`lesson ${seed}`));
    while (match.result === null) {
      const seat = match.prompts.findIndex(Boolean);
      const question = questionFor(rules, match.state, seat);
      if (seat === 0) for (const { type } of question.actions) offered.add(type);
      const verdict = decide(match, seat, chooseAction(bots, seat === 0 ? 'normal' : 'easy', question, random));
      if (!verdict.ok) throw new Error(verdict.code);
      match = verdict.match;
    }
    return match.result.winners[0] === 0 && ['move', 'melee', 'boost', 'pick-up'].every((type) => offered.has(type));
  });
  expect(outcomes.filter(Boolean).length).toBeGreaterThanOrEqual(14);
});
