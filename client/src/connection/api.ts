import { isRefusalBody, Refusal } from '@three-skulls/shared/protocol/errors';

const TIMEOUT_MS = 15_000;

/** The site's own address, given that or the address of a table on it. */
export function siteOf(url: string): URL {
  let site: URL;
  try {
    site = new URL(/^\w+:\/\//.test(url) ? url : `http://${url}`);
  } catch {
    throw new Refusal('unreachable', `${JSON.stringify(url)} is not a web address.`);
  }
  return new URL(`${site.pathname.replace(/\/t\/[^/]+\/?$/, '').replace(/\/$/, '')}/`, site);
}

/** Fetches an answer as text: by GET, or by `method` when there is a body. Rejects only with a `Refusal`. */
export async function fetchText(url: string, path: string, body?: unknown, method = 'POST'): Promise<string> {
  const post = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const address = new URL(path, siteOf(url));
  try {
    const response = await fetch(address, {
      ...(body === undefined ? {} : post),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    if (response.ok) return text;
    const refusal: unknown = JSON.parse(text);
    throw isRefusalBody(refusal) ? new Refusal(refusal.code, refusal.message) : new Error(text);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('unreachable');
  }
}

/** The caller names the type: the answer comes from our own server, and is taken on trust. */
export async function callApi<Answer>(url: string, path: string, body?: unknown): Promise<Answer> {
  const text = await fetchText(url, path, body);
  try {
    return JSON.parse(text) as Answer;
  } catch {
    // A captive portal, or some other site, has answered in the server's place.
    throw new Refusal('unreachable');
  }
}
