import { changeLanguage, language } from '../text/catalogue';
import { bestLanguage } from '../text/locale';
import { siteUrl } from './navigation';
import { readStored, writeStored } from './storage';

type Served = Readonly<Record<string, unknown>>;

const KEY = 'language';
const YEAR_SECONDS = 365 * 24 * 60 * 60;
const listed = document.querySelector<HTMLMetaElement>('meta[name="languages"]');
const files = new Map<string, Promise<Served>>();
const FOLDER = `${siteUrl}${listed?.dataset.folder}`;

export const LANGUAGE_CHOSEN = 'three-skulls:language';

/** The folders of `locales`, as the build found them. */
export const LANGUAGES: readonly string[] = listed?.content.split(' ') ?? [];

/** What a language calls itself: "Deutsch". */
export function nameOfLanguage(code: string): string {
  return listed?.dataset.names?.split('|')[LANGUAGES.indexOf(code)] ?? code;
}

/** Fetches the language that was chosen here before, or else the browser's. English stands in if that fails. */
export async function startLanguage(): Promise<void> {
  const chosen = LANGUAGES.find((code) => code === readStored(KEY));
  if (chosen) tellServer(chosen);
  language.subscribe((code) => (document.documentElement.lang = code));
  await changeLanguage(chosen ?? bestLanguage(navigator.languages, LANGUAGES), readFile).catch(() =>
    changeLanguage('en', readFile),
  );
}

export async function chooseLanguage(code: string): Promise<void> {
  await changeLanguage(code, readFile);
  writeStored(KEY, code);
  tellServer(code);
  dispatchEvent(new Event(LANGUAGE_CHOSEN));
}

/** The server has an invite's words fetched along with its page, and would otherwise go by the browser's language. */
function tellServer(code: string): void {
  document.cookie = `language=${code}; path=${new URL(siteUrl).pathname}t/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** A name such as `site#ui` is that of one file in a bundle. Whatever several catalogues share is fetched once. */
async function readFile(code: string, name: string): Promise<object> {
  const [served, part] = name.split('#');
  const url = `${FOLDER}${code}/${served}.json`;
  const file = files.get(url) ?? fetchFile(url);
  files.set(url, file);
  file.catch(() => files.delete(url));
  return part === undefined ? file : ((await file)[part] as object);
}

async function fetchFile(url: string): Promise<Served> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return (await response.json()) as Served;
}
