import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { Request, RequestHandler } from 'express';
import { codeOf } from '../setup-error';
import { translatePreview } from './preview';

const TABLE_PATH = /^\/t\/[^/]+$/;
const PRELOADS: Readonly<Record<string, string>> = {
  '.js': 'rel="modulepreload"',
  '.css': 'rel="preload" as="style"',
  '.json': 'rel="preload" as="fetch"',
};

/** Serves the client's one page at every address that is not a file's. */
export function servePage(folder: string, publicUrl: URL | undefined): RequestHandler {
  return async (request, response, next) => {
    const { path, method } = request;
    // A page sent in place of a missing script would only confuse the browser.
    if ((method !== 'GET' && method !== 'HEAD') || path.startsWith('/assets/') || extname(path).length > 1)
      return next();
    const site = publicUrl?.href ?? `${request.protocol}://${request.host}/`;
    const html = await translatePreview(fitPage(await readIndex(folder), path, site), folder, request);
    const page = TABLE_PATH.test(path) ? withPreloads(html, request) : html;
    response.set('Cache-Control', 'no-cache').vary('Accept-Language, Cookie').type('html').send(page);
  };
}

export async function readIndex(folder: string): Promise<string> {
  try {
    return await readFile(join(folder, 'index.html'), 'utf8');
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new Refusal('not-found', 'The web client has not been built. Run `npm run build`.');
  }
}

/** Names a build of the client. The page names its script by a hash, which covers every file that the script loads. */
export function buildOf(html: string): string {
  return createHash('sha256').update(html).digest('hex').slice(0, 16);
}

/** Fits the built index.html to its `path`, such as `/t/CODE`, on a `site` whose address ends in a slash. */
function fitPage(html: string, path: string, site: string): string {
  // A relative base is right under any prefix, even one that a proxy strips without telling us.
  const base = '../'.repeat(path.split('/').length - 2) || './';
  const url = `<meta property="og:url" content="${escapeHtml(site + path.slice(1))}" />`;
  return html
    .replace(
      /<head>(\s*<meta charset[^>]*>)?/i,
      (head) => `${head}<base href="${base}" /><meta name="build" content="${buildOf(html)}" />`,
    )
    .replace(/(?<=<meta\s+property="og:image"\s+content=")(?!https?:)(\.?\/)?/, () => escapeHtml(site))
    .replace('</head>', (end) => url + end);
}

/** Found one after another, a table's code and words would cost an invited guest several round trips. */
function withPreloads(html: string, request: Request): string {
  const listed = (name: string): string[] =>
    new RegExp(`<meta name="${name}" content="([^"]+)"`).exec(html)?.[1]?.split(' ') ?? [];
  const language = languageOf(request, listed('languages'));
  const links = listed('invite-files').map(
    (file) => `<link ${PRELOADS[extname(file)] ?? ''} crossorigin href="${file.replace('{language}', language)}" />`,
  );
  return html.replace('</head>', (end) => links.join('') + end);
}

/** The one that the person chose, which the page leaves in a cookie, or else their browser's. */
function languageOf(request: Request, offered: readonly string[]): string {
  const chosen = /(?:^|; *)language=([^;]+)/.exec(request.headers.cookie ?? '')?.[1];
  return offered.find((code) => code === chosen) ?? (request.acceptsLanguages('en', ...offered) || 'en');
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
