import { isRefusalBody, Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { ErrorRequestHandler } from 'express';
import { isStoreFault } from '../store/faults';
import type { TableServices } from '../table/services';

/** Any other refusal conflicts with how things stand at the table. */
const CONFLICT = 409;
const STATUSES: Partial<Readonly<Record<RefusalCode, number>>> = {
  'bad-request': 400,
  'bad-name': 400,
  'bad-options': 400,
  'bad-record': 400,
  'unknown-game': 400,
  'bad-token': 403,
  'not-host': 403,
  'not-seated': 403,
  removed: 403,
  'table-locked': 403,
  'not-found': 404,
  'unknown-table': 404,
  'unknown-person': 404,
  'unknown-match': 404,
  'table-deleted': 410,
  'too-fast': 429,
  'server-fault': 500,
  busy: 503,
  'store-unavailable': 503,
};

/** Answers every error as `{ code, message }`. */
export function answerErrors({ log, meter }: Pick<TableServices, 'log' | 'meter'>): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const { status, refusal } = interpret(error);
    // The address is left out: it can hold an invite code.
    if (status >= 500 && !isRefusalBody(error)) log.error({ err: error, method: request.method }, 'A request failed');
    meter.refused(refusal.code);
    response.status(status).set('Cache-Control', 'no-store').json(refusal);
  };
}

function interpret(error: unknown): { status: number; refusal: Refusal } {
  if (isRefusalBody(error)) {
    return { status: STATUSES[error.code] ?? CONFLICT, refusal: new Refusal(error.code, error.message) };
  }
  // Express and its body parser mark what is the client's fault with a status.
  const status = typeof error === 'object' && error !== null && 'status' in error ? Number(error.status) : 500;
  if (status === 413) return { status, refusal: new Refusal('bad-request', 'That request is too large.') };
  if (status === 404) return { status, refusal: new Refusal('not-found') };
  if (status >= 400 && status < 500) return { status, refusal: new Refusal('bad-request') };
  if (isStoreFault(error)) return { status: 503, refusal: new Refusal('store-unavailable') };
  return { status: 500, refusal: new Refusal('server-fault') };
}
