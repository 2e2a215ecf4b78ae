import type { AddressInfo } from 'node:net';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import express, { Router, type Request } from 'express';
import type { Directory } from '../colyseus/directory';
import type { Settings } from '../settings';
import type { Store } from '../store/open-store';
import type { TableServices } from '../table/services';
import { requirePassword } from './front-door';
import { gameRoutes } from './games';
import { HOUR, limitRate, limitRequests, limitWrongCodes } from './rate-limits';
import { recordRoutes } from './records';
import { describeSite } from './site';
import { seatedTokenOf, tableRoutes } from './tables';
import { cookieTokenOf, tokenCookieRoutes } from './token-cookies';
import { checkVersion } from './versions';

export interface Services extends TableServices {
  readonly store: Store;
  readonly directory: Directory;
}

/** Everything under /api, inside its limits. */
export function apiRoutes(services: Services, settings: Settings, bound: AddressInfo, webFolder: string): Router {
  const { requestsPerMinute, tablesPerHour, wrongCodesPerHour } = settings.addressLimits;
  const wrongCodes = limitWrongCodes(wrongCodesPerHour);
  const api = Router();

  api.use('/api', (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  const readBody = express.json({ limit: settings.bodyBytes });
  const seatOf = async (request: Request): Promise<string | null> =>
    (await seatedTokenOf(services.store, request)) ?? cookieTokenOf(services.store, request);
  api.use('/api', limitRequests(requestsPerMinute, readBody, seatOf));
  if (settings.door) api.post('/api/tables', requirePassword(settings.door, services.store.database, services.log));
  api.post('/api/tables', limitRate(tablesPerHour, HOUR, 'tables'));
  api.use('/api/tables/:code', wrongCodes.before);
  api.post('/api/tables/:code/join', checkVersion(webFolder));

  api.get('/api/site', describeSite(settings, bound));
  api.get('/api/push', async (_request, response) => {
    response.json({ key: await services.push.publicKey() });
  });
  api.use(tableRoutes(services, services.directory), gameRoutes(settings.packsFolder));
  api.use(recordRoutes(services.store), tokenCookieRoutes(services.store));

  api.use('/api/tables/:code', wrongCodes.after);
  api.use('/api', () => {
    throw new Refusal('not-found');
  });
  return api;
}
