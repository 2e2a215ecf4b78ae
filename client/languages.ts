import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Messages {
  readonly [key: string]: string | Messages;
}

export interface Language {
  /** The name of its folder, such as `de` or `pt-BR`. */
  readonly code: string;
  /** By name, such as `skull-king/table`. */
  readonly files: Readonly<Record<string, Messages>>;
}

export const LOCALES: string = fileURLToPath(new URL('src/locales', import.meta.url));

/** Small files that are always wanted together, by the name of the one file in which they are served. */
const BUNDLES: Readonly<Record<string, RegExp>> = {
  site: /^(ui|refusals|pages\/site|kit\/.+|.+\/listing)$/,
  table: /^pages\/(chat|lobby|match|people|records|results|slow|table)$/,
};

/** The bundle that holds a file, if it is not served by itself. */
export function bundleOf(name: string): string | undefined {
  return Object.entries(BUNDLES).find(([, members]) => members.test(name))?.[0];
}

/** A language's files as a browser fetches them. A bundle holds its files by their names. */
export function bundled(files: Language['files']): Language['files'] {
  const served: Record<string, Messages> = {};
  for (const [name, file] of Object.entries(files)) {
    const bundle = bundleOf(name);
    served[bundle ?? name] = bundle === undefined ? file : { ...served[bundle], [name]: file };
  }
  return served;
}

/** What a language calls itself: "Deutsch". */
export function nameOfLanguage(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** Each language as its translator left it. */
export function readFolders(): Language[] {
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => ({ code: name, files: readFiles(join(LOCALES, name)) }));
}

/** Each language as it is served, with English wherever it has no words of its own. */
export function readLanguages(): Language[] {
  const english = Object.entries(readFiles(join(LOCALES, 'en')));
  return readFolders().map(({ code, files }) => ({
    code,
    files: Object.fromEntries(english.map(([name, file]) => [name, completed(files[name] ?? {}, file, code)])),
  }));
}

/** A plural form that a language has and its translator left out, such as the French for millions, is its `other`. */
export function completed(own: Messages, english: Messages, code: string): Messages {
  const { pluralCategories } = new Intl.PluralRules(code).resolvedOptions();
  const plurals = Object.entries({ ...english, ...own })
    .filter(([key]) => key.endsWith('_other'))
    .flatMap(([key, text]) => pluralCategories.map((form) => [key.replace(/other$/, form), text] as const));
  const filled = Object.entries(english).map(([key, part]) => {
    const translated = own[key];
    if (typeof part === 'string') return [key, translated ?? part] as const;
    return [key, completed(typeof translated === 'object' ? translated : {}, part, code)] as const;
  });
  return Object.fromEntries([...plurals, ...Object.entries(own), ...filled]);
}

function readFiles(folder: string): Record<string, Messages> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'));
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll(sep, '/').replace(/\.json$/, ''), readJson(join(folder, path))]),
  );
}

function readJson(path: string): Messages {
  try {
    // Some editors start a file with a byte-order mark, which the decoder drops.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))) as Messages;
  } catch (cause) {
    throw new Error(`${path} is not JSON in UTF-8: ${String(cause)}`, { cause });
  }
}
