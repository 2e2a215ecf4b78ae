// Keeps one build's page and the files in its offline.json, for when there is no signal. The server is always asked
// first, except for files whose name is a hash of their contents.

declare const self: ServiceWorkerGlobalScope;

const SITE = self.registration.scope;
/** One origin may have several sites, under different paths. */
const CACHE_NAME = `three-skulls:offline:${SITE}`;
/** A weak signal can leave a request hanging for minutes. */
const MAX_WAIT_MS = 4000;

/** `null` leaves the request to the browser, as for the API and for other sites. */
export function answer(event: FetchEvent): Promise<Response> | null {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SITE)) return null;
  const path = request.url.slice(SITE.length);
  if (path.startsWith('api/') || path.startsWith('healthz')) return null;
  if (path.startsWith('assets/')) return cached(request.url).then((file) => file ?? fetch(request));

  const fresh = fetch(request);
  if (request.mode !== 'navigate') return orElse(fresh, () => cached(request.url));
  event.waitUntil(fresh.then((page) => dropIfOutdated(page.clone())).catch(() => undefined));
  return orElse(fresh, cachedPage);
}

/** Fetches the server's present build, unless that is the one in the cache. */
export async function refreshCache(): Promise<void> {
  const page = await fetch(SITE, { cache: 'no-cache' });
  await dropIfOutdated(page.clone());
  if (!page.ok || (await cached(SITE))) return;

  const files = (await (await fetch('offline.json')).json()) as [entry: string, ...others: string[]];
  // During an upgrade, the page and the list may come from different builds.
  if (!(await page.clone().text()).includes(files[0])) return;
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(files.map((file) => new Request(file, { priority: 'low' })));
  const unwanted = (await cache.keys()).filter(({ url }) => ![SITE, ...files.map((file) => SITE + file)].includes(url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
  // Last, so that a page is never kept without its files.
  await cache.put(SITE, page);
}

/** Gives the fallback, if there is one, when the server cannot be reached, is down behind its proxy, or takes too long. */
async function orElse(fresh: Promise<Response>, fallback: () => Promise<Response | undefined>): Promise<Response> {
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, MAX_WAIT_MS, null));
  const response = await Promise.race([fresh.catch(() => null), timeout]);
  return response && response.status < 500 ? response : ((await fallback()) ?? fresh);
}

/** Once another build has been seen, the old one is not shown again, even with no signal. */
async function dropIfOutdated(page: Response): Promise<void> {
  const [build, kept] = await Promise.all([buildOf(page), cached(SITE).then((old) => old && buildOf(old))]);
  if (build !== undefined && build !== kept) await (await caches.open(CACHE_NAME)).delete(SITE, { ignoreVary: true });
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
