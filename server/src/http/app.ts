import type { AddressInfo } from 'node:net';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import express, { type Express, type RequestHandler } from 'express';
import type { Settings } from '../settings';
import { apiRoutes, type Services } from './api';
import { answerErrors } from './errors';
import { stripPrefix } from './prefix';
import { securityHeaders } from './security-headers';
import { webRoutes } from './web';

export interface AppParts {
  readonly settings: Settings;
  readonly services: Services;
  readonly bound: AddressInfo;
  readonly webFolder: string;
  /** Names what keeps the process from serving; `null` when nothing does. */
  readonly findTrouble: () => Promise<string | null>;
  /** Answers first, without security headers. `npm run dev` puts the room monitor here. */
  readonly devTools: RequestHandler | undefined;
}

export function createApp({ settings, services, bound, webFolder, findTrouble, devTools }: AppParts): Express {
  const app = express();
  app.set('trust proxy', settings.trustProxy);
  if (devTools) app.use(devTools);
  app.use(securityHeaders(), stripPrefix(settings.publicUrl));
  app.get('/healthz', async (_request, response) => {
    const trouble = await findTrouble();
    response.set('Cache-Control', 'no-store');
    response.status(trouble ? 503 : 200).json({ status: trouble ?? 'ok' });
  });
  app.use(apiRoutes(services, settings, bound), webRoutes(webFolder, settings.publicUrl));
  app.use(() => {
    throw new Refusal('not-found');
  });
  app.use(answerErrors(services));
  return app;
}
