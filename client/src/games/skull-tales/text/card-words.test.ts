import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import { builtInPack } from '@three-skulls/shared/games/skull-tales/pack/built-in';
import { LESSON } from '@three-skulls/shared/games/skull-tales/pack/own/lesson';
import { PROBLEMS } from '@three-skulls/shared/games/skull-tales/pack/problems';
import { readYaml } from '@three-skulls/shared/games/skull-tales/pack/yaml';
import { readPack } from '@three-skulls/shared/games/skull-tales/pack/read';
import firstPack from '../../../../../shared/src/games/skull-tales/pack/version-1.json' with { type: 'json' };
import { writePack } from '@three-skulls/shared/games/skull-tales/pack/write';
import faults from '../../../locales/en/skull-tales/faults.json' with { type: 'json' };
import english from '../../../locales/en/skull-tales/pack.json' with { type: 'json' };
import { changeLanguage } from '../../../ui/text/catalogue';
import { describeProblem } from '../rules/pack-faults';
import { wordsOf } from './card-words';

const TEXT = writePack(builtInPack());

function withTranslations(translations: string) {
  return readPack(TEXT.replace(/^( +)title: Houndmistress$/m, `$&\n$1translations: ${translations}`));
}

afterEach(() => changeLanguage('en', async () => ({})));

test('the catalogue holds every word of every version of our pack and of the lesson, and no other', () => {
  const packs = [firstPack, builtInPack()];
  expect(packs).toHaveLength(skullTales.rulesVersion);
  const cards = packs.flatMap((pack) => [pack.pirates, pack.skills, pack.gear, pack.enemies, pack.scenarios].flat());
  const words = [...cards, LESSON].flatMap(({ name, title, text }) => [name, title, text]).filter(Boolean);
  expect(english).toEqual(Object.fromEntries(words.map((text) => [text, text])));
});

test('a page has the same sentences for a pack’s faults as the command line', () => {
  const withoutSyntax = (all: object) => Object.entries(all).filter(([code]) => !code.startsWith('syntax'));
  expect(withoutSyntax(faults)).toEqual(withoutSyntax(PROBLEMS));
});

test.each([
  ['name: Ann: a pirate', 'text with a colon needs quotes'],
  ['name: @nn', 'starts with a sign'],
  ['name: "C:\\packs"', 'backslash'],
  ['name: ["a" "b"]', 'is missing here'],
  ['name: a\n}', 'Check the signs'],
])('a page has its own words for what the parser says of %j', (text, words) => {
  const [fault] = readYaml(text).faults;
  expect(fault.message).toContain(fault.values.cause);
  expect(describeProblem(fault)).toContain(words);
  expect(describeProblem(fault)).not.toContain(fault.values.cause);
});

test('a pack’s own translations are shown, and what it leaves out stays as written', async () => {
  const { pack } = withTranslations('{ DE: { title: Hundeführerin }, pt: { name: Ana } }');
  const anne = pack.pirates[0];
  expect(wordsOf(anne)).toMatchObject({ name: 'Anne', title: 'Houndmistress' });
  await changeLanguage('de', async () => ({}));
  expect(wordsOf(anne)).toMatchObject({ name: 'Anne', title: 'Hundeführerin' });
  await changeLanguage('pt-BR', async () => ({}));
  expect(wordsOf(anne)).toMatchObject({ name: 'Ana', title: 'Houndmistress' });
  expect(wordsOf({ name: 'constructor' }).name).toBe('constructor');
  expect(readPack(writePack(pack)).pack).toEqual(pack);
});

test('a pack with no translations gains no field, so its seal is unchanged', () => {
  expect(readPack(TEXT).pack).toStrictEqual(builtInPack());
});

test.each([
  ['{ German: { name: Anna } }', 'notALanguage'],
  ['{ de: { cost: 3 } }', 'unknownField'],
  ['{ de: Anna }', 'notAGroup'],
  [`{ de: { name: ${'a'.repeat(41)} } }`, 'manyCharacters'],
])('translations written as %s are refused', (translations, code) => {
  expect(withTranslations(translations).faults).toMatchObject([{ code }]);
});
