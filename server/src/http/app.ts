import type { AddressInfo } from 'node:net';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import express, { type Express, type RequestHandler } from 'express';
import type { Settings } from '../settings';
import { apiRoutes, type Services } from './api';
import { answerErrors } from './errors';
import { turnAwaySearchEngines } from './front-door';
import { securityHeaders } from './security-headers';
import { webRoutes } from './web';

export interface AppParts {
  readonly settings: Settings;
  readonly services: Services;
  readonly bound: AddressInfo;
  readonly webFolder: string;
  /** Names what keeps the process from serving; `null` when nothing does. */
  readonly checkHealth: () => Promise<string | null>;
  /** Answers first, without security headers. `npm run dev` puts the room monitor here. */
  readonly devTools: RequestHandler | undefined;
}

export function createApp({ settings, services, bound, webFolder, checkHealth, devTools }: AppParts): Express {
  const app = express();
  app.set('trust proxy', settings.trustProxy);
  if (devTools) app.use(devTools);
  app.use(securityHeaders(), stripPrefix(settings.publicUrl), turnAwaySearchEngines);
  app.get('/healthz', async (_request, response) => {
    const fault = await checkHealth();
    response.set('Cache-Control', 'no-store');
    response.status(fault ? 503 : 200).json({ status: fault ?? 'ok' });
  });
  app.use(apiRoutes(services, settings, bound, webFolder), webRoutes(webFolder, settings.publicUrl));
  app.use(() => {
    throw new Refusal('not-found');
  });
  app.use(answerErrors(services));
  return app;
}

/** Serves the site under the path of PUBLIC_URL as well as at the top, so a proxy may strip that path or leave it. */
function stripPrefix(publicUrl: URL | undefined): RequestHandler {
  const prefix = publicUrl?.pathname.slice(0, -1) ?? '';
  return (request, response, next) => {
    if (prefix !== '' && request.path === prefix) return response.redirect(`${prefix}/`);
    if (request.url.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length);
    next();
  };
}
