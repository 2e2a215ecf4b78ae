import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import express, { Router, type RequestHandler } from 'express';
import { servePage } from './page';

const COMPRESSIONS = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];
/** What the build writes. No other path is looked for on disk in compressed form. */
const BUILT_FILE = /^(\/[\w-][\w.-]*)+\.\w+$/;
/** Names under /assets hold a hash of their contents. */
const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';

/** The built client: its files, and its one page at every other address. */
export function webRoutes(folder: string, publicUrl: URL | undefined): Router {
  const files = express.static(folder, { index: false, redirect: false, cacheControl: false });
  return Router()
    .get('/index.html', (_request, response) => response.redirect('./'))
    .use(preferCompressed(folder), files, servePage(folder, publicUrl));
}

function preferCompressed(folder: string): RequestHandler {
  return (request, response, next) => {
    const { path, method } = request;
    if ((method === 'GET' || method === 'HEAD') && BUILT_FILE.test(path) && existsSync(join(folder, path))) {
      response.vary('Accept-Encoding').set('Cache-Control', path.startsWith('/assets/') ? CACHE_FOR_EVER : 'no-cache');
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
