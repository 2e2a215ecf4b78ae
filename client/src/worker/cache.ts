// Keeps one build's page and the files in its offline.json, for when there is no signal. The server is always asked
// for a page first. A file under assets/ is named by a hash of its contents, so it is never out of date.

declare const self: ServiceWorkerGlobalScope;

const SITE = self.registration.scope;
/** One origin may have several sites, under different paths. */
const CACHE_NAME = `three-skulls:offline:${SITE}`;
/** A weak signal can leave a request hanging for minutes. */
const MAX_WAIT_MS = 4000;

/** The ids of the windows whose page came from the cache. */
const cachedWindows = new Set<string>();

/** `null` leaves the request to the browser, as for the API and for other sites. */
export function answer(event: FetchEvent): Promise<Response> | null {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SITE)) return null;
  const path = request.url.slice(SITE.length);
  if (path.startsWith('api/') || path.startsWith('healthz')) return null;
  if (request.mode === 'navigate') return loadPage(event);
  if (!path.startsWith('assets/') && !cachedWindows.has(event.clientId)) return null;
  return cached(request.url).then((file) => file ?? fetch(request));
}

/** Fetches the server's present build in a language, unless that is what the cache holds. */
export async function refreshCache(language: string): Promise<void> {
  const page = await fetch(SITE, { cache: 'no-cache' });
  await dropIfOutdated(page.clone());
  if (!page.ok || ((await cached(SITE)) && (await hasWords(language)))) return;

  const list = (await (await fetch('offline.json')).text()).replaceAll('{language}', language);
  const files = JSON.parse(list) as [entry: string, ...others: string[]];
  // During an upgrade, the page and the list may come from different builds.
  if (!(await page.clone().text()).includes(files[0])) return;
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(files.map((file) => new Request(file, { priority: 'low' })));
  const unwanted = (await cache.keys()).filter(({ url }) => ![SITE, ...files.map((file) => SITE + file)].includes(url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
  // Last, so that a page is never kept without its files.
  await cache.put(SITE, page);
}

async function hasWords(language: string): Promise<boolean> {
  const kept = await (await caches.open(CACHE_NAME)).keys();
  return kept.some(({ url }) => url.slice(SITE.length).includes(`/${language}/`));
}

/** Falls back on the cache when the server cannot be reached, is down behind its proxy, or takes too long. */
async function loadPage(event: FetchEvent): Promise<Response> {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((page) => replaceIfOutdated(page.clone(), event)).catch(() => undefined));
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, MAX_WAIT_MS, null));
  const page = await Promise.race([fresh.catch(() => null), timeout]);
  if (page && page.status < 500) return page;

  const kept = await cachedPage();
  if (kept) cachedWindows.add(event.resultingClientId);
  return kept ?? fresh;
}

/** A late answer may show that the window has been given an old build. */
async function replaceIfOutdated(page: Response, { request, resultingClientId }: FetchEvent): Promise<void> {
  if (!(await dropIfOutdated(page)) || !cachedWindows.has(resultingClientId)) return;
  const window = await self.clients.get(resultingClientId);
  if (window instanceof WindowClient) await window.navigate(request.url);
}

/** Once another build has been seen, the old one is not shown again, even with no signal. Returns whether this is another. */
async function dropIfOutdated(page: Response): Promise<boolean> {
  const [build, kept] = await Promise.all([buildOf(page), cached(SITE).then((old) => old && buildOf(old))]);
  if (build === undefined || build === kept) return false;
  await (await caches.open(CACHE_NAME)).delete(SITE, { ignoreVary: true });
  return true;
}

async function buildOf(page: Response): Promise<string | undefined> {
  return /<meta name="build" content="(\w+)"/.exec(await page.text())?.[1];
}

/** The home page, made to work at any address. It keeps its headers, and so its content security policy. */
async function cachedPage(): Promise<Response | undefined> {
  const page = await cached(SITE);
  if (!page) return undefined;
  const html = (await page.text()).replace('<base href="./"', () => `<base href="${SITE}"`);
  return new Response(html, { headers: page.headers });
}

/** Storage that is blocked or damaged must not keep the site from loading. */
function cached(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true }).catch(() => undefined);
}
