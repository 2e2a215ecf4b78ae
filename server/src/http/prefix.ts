import type { RequestHandler } from 'express';

/** Serves the site under the path of PUBLIC_URL as well as at the top, so a proxy may strip that path or leave it. */
export function stripPrefix(publicUrl: URL | undefined): RequestHandler {
  const prefix = publicUrl?.pathname.slice(0, -1) ?? '';
  return (request, response, next) => {
    if (prefix !== '' && request.path === prefix) return response.redirect(`${prefix}/`);
    if (request.url.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length);
    next();
  };
}
