import { isRefusalBody, Refusal } from '@three-skulls/shared/protocol/errors';

const TIMEOUT_MS = 15_000;
const REPEAT_AFTER_MS = 600;
const REPEATED_TIMEOUT_MS = 6000;
const IDLE_PROBE_MS = 300;
/** How many HTTP/1.1 connections a browser keeps to one site. */
const MAX_BROWSER_CONNECTIONS = 6;

/** The site's own address, given that or the address of a table on it. */
export function siteOf(url: string): URL {
  if (!url) throw new Refusal('bad-request', 'Give the address of the server.');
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
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    return await send(url, path, { ...(body === undefined ? {} : withJson(body, method)), signal });
  } finally {
    // If this connection was dead, the others probably are, and the next request would wait as long.
    if (signal.aborted) await closeIdleConnections(url);
  }
}

/** The caller names the type: the answer comes from our own server, and is taken on trust. */
export async function callApi<Answer>(url: string, path: string, body?: unknown): Promise<Answer> {
  return parse<Answer>(await fetchText(url, path, body));
}

/**
 * Posts a request that is safe to repeat, just after the network has failed. The browser's open connections may all
 * have died unnoticed, so if no answer comes soon, the request is sent again on new ones.
 */
export async function postAfterOutage<Answer>(url: string, path: string, body: unknown): Promise<Answer> {
  const done = new AbortController();
  const timers: ReturnType<typeof setTimeout>[] = [setTimeout(() => done.abort(), REPEATED_TIMEOUT_MS)];
  const post = (init?: RequestInit) => send(url, path, { ...withJson(body, 'POST'), ...init, signal: done.signal });
  const answer = new Promise<string>((resolve, reject) => {
    function repeat(): void {
      post().then(resolve, reject);
      // HTTP/2 has one connection, which no page can close, but a request without credentials gets its own.
      // A proxy that wants a login will refuse that one, so its failure is ignored.
      post({ credentials: 'omit' }).then(resolve, () => undefined);
    }
    post().then(resolve, reject);
    timers.push(setTimeout(() => void closeIdleConnections(url).then(repeat), REPEAT_AFTER_MS));
  });
  try {
    return parse<Answer>(await answer);
  } finally {
    timers.forEach(clearTimeout);
    done.abort();
  }
}

/** Takes each of the browser's HTTP/1.1 connections with a request, and aborts those that hang, which closes them. */
async function closeIdleConnections(url: string): Promise<void> {
  const init = { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(IDLE_PROBE_MS) } as const;
  await Promise.allSettled(Array.from({ length: MAX_BROWSER_CONNECTIONS }, () => fetch(siteOf(url), init)));
}

function withJson(body: unknown, method: string): RequestInit {
  try {
    return { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  } catch {
    throw new Refusal('bad-request', 'Only plain data can be sent.');
  }
}

async function send(url: string, path: string, init: RequestInit): Promise<string> {
  try {
    const response = await fetch(new URL(path, siteOf(url)), init);
    const text = await response.text();
    if (response.ok) return text;
    const refusal: unknown = JSON.parse(text);
    throw isRefusalBody(refusal) ? Refusal.from(refusal) : new Error(text);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('unreachable');
  }
}

function parse<Answer>(text: string): Answer {
  try {
    return JSON.parse(text) as Answer;
  } catch {
    // A captive portal, or some other site, has answered in the server's place.
    throw new Refusal('unreachable');
  }
}
