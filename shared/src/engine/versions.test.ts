import { z } from 'zod';
import { makeRecord } from './record';
import { fists, type Fists } from './testing/fists';
import { recordedMatch } from './testing/recorded';
import { verifyRecord } from './verification';
import { defineGame, upgradeOptions } from './versions';

const [first] = fists.versions;
const bold = { ...first.bots({ rounds: 1 }), normal: () => ({ coins: 2 }) };
const second = { ...first, options: z.strictObject({ rounds: z.int().min(5).default(5) }), bots: () => bold };
const game = defineGame<Fists>({ ...fists, versions: [first, second] });

test('new matches use the last version, and its options', () => {
  expect([game.rulesVersion, game.options.parse({})]).toEqual([2, { rounds: 5 }]);
});

test.each([0, 3, 99, 1.5, -1, NaN])('version %d is refused', (version) => {
  expect(() => game.rules(version, { rounds: 5 })).toThrow(`fists has no rules version ${version}. Its latest is 2.`);
});

test('bots are those of the version that the rules came from', () => {
  const botsOf = (version: number) => game.bots(game.rules(version, { rounds: 5 }), { rounds: 5 });
  expect([botsOf(1).normal === bold.normal, botsOf(2).normal === bold.normal]).toEqual([false, true]);
});

test("a record is checked against its own version's options", () => {
  const file = new TextEncoder().encode(JSON.stringify(makeRecord(recordedMatch(fists, ['Ann', 'Bo']))));
  expect(verifyRecord(file, [game])).toMatchObject({ ok: true, options: { rounds: 3 }, rules: { version: 1 } });
});

describe("a table's stored options", () => {
  const withPack = (builtIn: string) => ({
    ...first,
    options: z.strictObject({ rounds: z.int().default(3), pack: z.string().default(builtIn) }),
  });
  const packs = { option: 'pack', mostBytes: 100, example: () => 'new', check: () => [] };
  const packed = defineGame<Fists>({ ...fists, packs, versions: [withPack('old'), withPack('new')] });

  test.each([
    ['take the current built-in pack for an earlier one', 'old', 'new'],
    ["keep the host's own pack", 'mine', 'mine'],
  ])('%s', (_name, stored, upgraded) => {
    expect(upgradeOptions(packed, { rounds: 9, pack: stored })).toEqual({ rounds: 9, pack: upgraded });
  });
});
