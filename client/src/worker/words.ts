import english from '../locales/en/worker.json' with { type: 'json' };

declare const self: ServiceWorkerGlobalScope;

/** What the build writes to `alerts/`, for each language. */
export type AlertWords = typeof english & {
  readonly language: string;
  readonly titles: Readonly<Record<string, string>>;
};

const CACHE_NAME = `three-skulls:alerts:${self.registration.scope}`;
const KEY = 'words';
/** The games' registry needs a page, so their titles are read straight from their catalogues. */
const TITLES = import.meta.glob<string>('../locales/en/*/listing.json', { import: 'title', eager: true });
const ENGLISH: AlertWords = {
  ...english,
  language: 'en',
  titles: Object.fromEntries(Object.entries(TITLES).map(([path, title]) => [path.split('/').at(-2) ?? '', title])),
};

/** A notification comes when no page is open to ask, so the words for it are fetched beforehand. */
export async function keepWords(language: string): Promise<void> {
  const response = await fetch(`alerts/${language}.json`);
  if (response.ok) await (await caches.open(CACHE_NAME)).put(KEY, response);
}

/** In the language that a page last showed. */
export async function keptWords(): Promise<AlertWords> {
  const kept = await caches.match(KEY, { cacheName: CACHE_NAME }).catch(() => undefined);
  return { ...ENGLISH, ...((await kept?.json()) as AlertWords | undefined) };
}
