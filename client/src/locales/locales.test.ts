import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { completed, LOCALES, nameOfLanguage, readFolders, type Messages } from '../../languages';

const PLURAL = /_(zero|one|two|few|many|other)$/;
/** Their keys come as data, and their own tests or types hold them to it. */
const KEYED_BY_DATA = ['browser', 'worker', 'skull-tales/faults', 'skull-tales/pack'];

function flat(messages: Messages, path = ''): [string, string][] {
  return Object.entries(messages).flatMap(([key, part]) =>
    typeof part === 'string' ? [[path + key, part]] : flat(part, `${path}${key}.`),
  );
}

/** Each sentence's plural forms, by `file:key`. One with no plural has the form `''`. */
function sentencesOf(files: Readonly<Record<string, Messages>>) {
  const sentences = new Map<string, Record<string, string>>();
  for (const [file, messages] of Object.entries(files)) {
    for (const [key, text] of flat(messages, `${file}:`)) {
      const stem = key.replace(PLURAL, '');
      sentences.set(stem, { ...sentences.get(stem), [PLURAL.exec(key)?.[1] ?? '']: text });
    }
  }
  return sentences;
}

function placeholdersOf(text: string) {
  return [...new Set(text.match(/\{\{.*?\}\}|\{+|\}+/g))].sort();
}

const languages = readFolders();
const english = sentencesOf(languages.find(({ code }) => code === 'en')!.files);

describe.each(languages)('$code', ({ code, files }) => {
  const own = sentencesOf(files);

  test('has every sentence of the English, and no other', () => {
    const missing = [...english.keys()].filter((key) => !own.has(key));
    const extra = [...own.keys()].filter((key) => !english.has(key));
    expect({ missing, extra }).toEqual({ missing: [], extra: [] });
  });

  test('has the same placeholders', () => {
    const faults = [...own].flatMap(([key, forms]) =>
      Object.entries(forms).flatMap(([form, text]) => {
        const source = english.get(key);
        if (!source) return [];
        const model = source[form] ?? source.other ?? source[''];
        // "One ship" may be written with the number or without.
        const counts = (name: string) => form === '' || form === 'other' || name !== '{{count}}';
        const [found, wanted] = [text, model].map((each) => placeholdersOf(each).filter(counts).join());
        return found === wanted && text.trim() !== '' ? [] : [`${key} ${form}: ${found} for ${wanted}`];
      }),
    );
    expect(faults).toEqual([]);
  });

  test('has the plural forms that it needs', () => {
    const rules = new Intl.PluralRules(code);
    const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    const faults = [...own].filter(([key, forms]) => {
      const source = english.get(key) ?? {};
      if ('' in forms) return !('' in source) || Object.keys(forms).length > 1;
      // A translator may give plurals to any sentence with a count. Where English has no `one`, its `other` serves.
      if ('' in source && !source[''].includes('{{count}}')) return true;
      const wanted = 'zero' in source && !('one' in source) ? ['other'] : needed;
      return [...wanted, ...('zero' in source ? ['zero'] : [])].some((form) => !(form in forms));
    });
    expect(faults.map(([key]) => key)).toEqual([]);
  });

  test('is named as a language, and a translation has its glossary', () => {
    expect(Intl.getCanonicalLocales(code)).toEqual([code]);
    expect(new Intl.Locale(String(files.ui.locale)).language).toBe(new Intl.Locale(code).language);
    expect(code === 'en' || existsSync(join(LOCALES, code, 'glossary.md'))).toBe(true);
  });
});

test('the code names every English key', () => {
  const root = join(LOCALES, '..');
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /(?<!test)\.tsx?$/.test(path),
  );
  const source = paths.map((path) => readFileSync(join(root, path), 'utf8')).join('\n');
  const literals = new Set(source.match(/(?<=')[\w.-]+(?=')/g));
  const templates = (source.match(/(?<=`)[\w.-]*(\$\{[^`]+?\}[\w.-]*)+(?=`)/g) ?? [])
    .filter((template) => /^\w+\.|^\$\{\w+\}\.\w+$/.test(template))
    .map((template) => new RegExp(`^${template.replace(/\$\{.*\}|\./g, (part) => (part === '.' ? '\\.' : '.+'))}$`));
  const isNamed = (key: string) => literals.has(key) || templates.some((template) => template.test(key));

  const unused = [...english.keys()].filter((sentence) => {
    const [file, key] = sentence.replace(/_.*/, '').split(':');
    // A catalogue holds a file either whole or under the file's name.
    return !KEYED_BY_DATA.includes(file) && !isNamed(key) && !isNamed(`${file.split('/').at(-1)}.${key}`);
  });
  expect(unused).toEqual([]);
});

test('English fills a gap in a translation, and its `other` a missing plural form', () => {
  const model = { hello: 'Hello', deep: { ships_one: 'A ship', ships_other: 'Ships', bye: 'Bye' } };
  expect(completed({ deep: { ships_one: 'Un navire', ships_other: 'Des navires' } }, model, 'fr')).toEqual({
    hello: 'Hello',
    deep: { ships_one: 'Un navire', ships_many: 'Des navires', ships_other: 'Des navires', bye: 'Bye' },
  });
});

test('a language goes by its own name', () => {
  expect(['de', 'es', 'fr'].map(nameOfLanguage)).toEqual(['Deutsch', 'Español', 'Français']);
});
