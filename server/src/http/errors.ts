import { isRefusalBody, Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { ErrorRequestHandler } from 'express';
import { isStoreFault } from '../store/faults';
import type { TableServices } from '../table/services';

/** Any other refusal is a 409: it conflicts with the state of the table. */
const STATUSES: readonly (readonly [number, ...RefusalCode[]])[] = [
  [400, 'bad-request', 'bad-name', 'bad-options', 'bad-record', 'unknown-game'],
  [403, 'bad-token', 'not-host', 'not-seated', 'removed', 'table-locked', 'wrong-password'],
  [404, 'not-found', 'unknown-table', 'unknown-person', 'unknown-match'],
  [410, 'table-deleted'],
  [429, 'too-fast'],
  [500, 'server-fault'],
  [503, 'busy', 'store-unavailable'],
];

/** Answers every error as `{ code, message }`. */
export function answerErrors({ log, meter }: Pick<TableServices, 'log' | 'meter'>): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const refusal = refusalFor(error);
    const status = clientErrorStatus(error) ?? STATUSES.find((row) => row.includes(refusal.code))?.[0] ?? 409;
    // The address is left out: it can hold an invite code.
    if (status >= 500 && !isRefusalBody(error)) log.error({ err: error, method: request.method }, 'A request failed');
    meter.refused(refusal.code);
    response.status(status).set('Cache-Control', 'no-store').json(refusal);
  };
}

function refusalFor(error: unknown): Refusal {
  if (isRefusalBody(error)) return Refusal.from(error);
  const status = clientErrorStatus(error);
  if (status === 413) return new Refusal('bad-request', 'That request is too large.', { reason: 'tooLarge' });
  if (status !== null) return new Refusal(status === 404 ? 'not-found' : 'bad-request');
  return new Refusal(isStoreFault(error) ? 'store-unavailable' : 'server-fault');
}

/** Express and its body parser mark what is the client's fault with a status. */
function clientErrorStatus(error: unknown): number | null {
  const status = typeof error === 'object' && error !== null && 'status' in error ? Number(error.status) : 500;
  return status >= 400 && status < 500 ? status : null;
}
