import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import express, { Router, type RequestHandler } from 'express';
import { codeOf } from '../setup-error';
import { fitPage } from './page';

const COMPRESSIONS = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];
/** What the build writes. No other path is looked for on disk in compressed form. */
const BUILT_FILE = /^(\/[\w-][\w.-]*)+\.\w+$/;
/** Names under /assets hold a hash of their contents. */
const FOR_EVER = 'public, max-age=31536000, immutable';

/** The built client: its files, and its one page at every other address. */
export function webRoutes(folder: string, publicUrl: URL | undefined): Router {
  const files = express.static(folder, { index: false, redirect: false, cacheControl: false });
  return Router()
    .get('/index.html', (_request, response) => response.redirect('./'))
    .use(preferCompressed(folder), files, page(folder, publicUrl));
}

function preferCompressed(folder: string): RequestHandler {
  return (request, response, next) => {
    const { path, method } = request;
    if ((method === 'GET' || method === 'HEAD') && BUILT_FILE.test(path) && existsSync(join(folder, path))) {
      response.vary('Accept-Encoding').set('Cache-Control', path.startsWith('/assets/') ? FOR_EVER : 'no-cache');
      const compression = COMPRESSIONS.find(
        ({ encoding, suffix }) => request.acceptsEncodings(encoding) && existsSync(join(folder, path + suffix)),
      );
      if (compression) {
        response.type(extname(path)).set('Content-Encoding', compression.encoding);
        request.url = path + compression.suffix;
      }
    }
    next();
  };
}

function page(folder: string, publicUrl: URL | undefined): RequestHandler {
  return async (request, response, next) => {
    const { path, method } = request;
    // A page sent in place of a missing script would only confuse the browser.
    if ((method !== 'GET' && method !== 'HEAD') || path.startsWith('/assets/') || extname(path).length > 1)
      return next();
    const site = publicUrl?.href ?? `${request.protocol}://${request.host}/`;
    const html = fitPage(await readIndex(folder), { path, site });
    response.set('Cache-Control', 'no-cache').type('html').send(html);
  };
}

async function readIndex(folder: string): Promise<string> {
  try {
    return await readFile(join(folder, 'index.html'), 'utf8');
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new Refusal('not-found', 'The web client has not been built. Run `npm run build`.');
  }
}
