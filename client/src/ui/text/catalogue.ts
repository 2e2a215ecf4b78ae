import { signal, type ReadonlySignal } from '@preact/signals';
import { isObject } from '@three-skulls/shared/engine/json';
import i18next from 'i18next';

/** What precedes a key's first underscore. The rest is a context, a plural, or both: `drew_you_other`. */
type Stem<Key> = Key extends `${infer Start}_${string}` ? Start : Key;

/** The dotted keys of a set of messages, such as `table.waiting`. */
type KeyOf<Messages> = {
  [Key in keyof Messages & string]: Messages[Key] extends string ? Stem<Key> : `${Key}.${KeyOf<Messages[Key]>}`;
}[keyof Messages & string];

/** What fills a sentence's placeholders. `count` also picks its plural, and `context` its variant. */
export type Values = Readonly<Record<string, string | number | undefined>>;

export type Translate<Messages> = (key: KeyOf<Messages>, values?: Values) => string;

/** Gives one of a language's files by its name, such as `skull-king/table`. */
export type ReadFile = (language: string, file: string) => Promise<object>;

// Preact and the canvas both treat strings as text, so escaping here would show people their names mangled.
void i18next.init({ lng: 'en', resources: {}, initAsync: false, interpolation: { escapeValue: false } });

/** A tap renders dozens of sentences again, nearly all unchanged, and i18next is slow to look one up. */
const sentences = new Map<string, string>();
const MAX_SENTENCES = 2000;
i18next.store.on('added', () => sentences.clear());

const catalogues = new Map<string, object>();
const current = signal('en');
let read: ReadFile | undefined;
/** For each catalogue that is still without its words, what fetches them. */
const missing = new Map<string, () => Promise<void>>();

/** The language on screen. */
export const language: ReadonlySignal<string> = current;

/**
 * Adds messages to the catalogue, and returns their typed lookup. A component that calls it follows the language.
 *
 * `english` is made of files from `locales/en`. The build puts `{ $file: name }` in the place of each, and that file is
 * then fetched in the reader's language. Unit tests get the English itself.
 */
export function addTranslations<Messages extends object>(namespace: string, english: Messages): Translate<Messages> {
  const languageNow = register(namespace, english);
  return (key, values = {}) => {
    const lng = languageNow();
    const id = JSON.stringify([lng, namespace, key, values]);
    const sentence = sentences.get(id) ?? translate(lng, namespace, String(key), values);
    if (sentences.size >= MAX_SENTENCES) sentences.clear();
    sentences.set(id, sentence);
    return sentence;
  };
}

function translate(lng: string, ns: string, key: string, { context, ...values }: Values): string {
  const options = {
    ...(typeof values.count === 'number' && { count: values.count }),
    ...(typeof context === 'string' && { context }),
  };
  return i18next.t(key, { lng, ns, replace: values, ...options });
}

/** For a file whose keys are English texts that come as data. A text that it does not have stays as it is. */
export function addPhrases(namespace: string, english: object): (text: string) => string {
  const languageNow = register(namespace, english);
  return (text) => {
    const phrases: unknown = i18next.getResourceBundle(languageNow(), namespace);
    const phrase = isObject(phrases) ? phrases[text] : undefined;
    return typeof phrase === 'string' ? phrase : text;
  };
}

/** Resolves once all the code that has loaded has its words. Any that failed to come are asked for again. */
export async function wordsArrived(): Promise<void> {
  await Promise.all([...missing.values()].map((fetchWords) => fetchWords()));
}

/** Changes every word at once, when all have arrived. If any does not, nothing changes. */
export async function changeLanguage(to: string, readFile: ReadFile): Promise<void> {
  const fetched = new Set<string>();
  // More code may load meanwhile.
  while (fetched.size < catalogues.size) {
    const wanted = [...catalogues].filter(([namespace]) => !fetched.has(namespace));
    for (const [namespace] of wanted) fetched.add(namespace);
    await Promise.all(wanted.map(([namespace, english]) => fetchCatalogue(to, namespace, english, readFile)));
  }
  read = readFile;
  current.value = to;
}

/** Returns a function that gives the language. Whatever calls it runs again when that changes, or the words arrive. */
function register(namespace: string, english: object): () => string {
  const hasArrived = signal(false);
  catalogues.set(namespace, english);
  i18next.addResourceBundle('en', namespace, english);
  const readFile = read;
  if (readFile) {
    const fetchWords = async (): Promise<void> => {
      await fetchCatalogue(current.peek(), namespace, english, readFile);
      missing.delete(namespace);
      hasArrived.value = true;
    };
    missing.set(namespace, fetchWords);
    // A failure is for whoever waits for the words to report.
    fetchWords().catch(() => undefined);
  }
  return () => {
    void hasArrived.value;
    return current.value;
  };
}

async function fetchCatalogue(to: string, namespace: string, english: object, readFile: ReadFile): Promise<void> {
  const parts = Object.entries(english).map(async ([key, part]: [string, unknown]) => {
    if (key === '$file') return readFile(to, String(part));
    return { [key]: isObject(part) && '$file' in part ? await readFile(to, String(part.$file)) : part };
  });
  i18next.addResourceBundle(to, namespace, Object.assign({}, ...(await Promise.all(parts))));
}
