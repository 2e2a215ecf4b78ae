import { z } from 'zod';
import { decide, startMatch } from '../../engine/match';
import { seedFromText } from '../../engine/seed';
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
