import { isRefusalBody, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { JoinRequest, TableSummary } from '@three-skulls/shared/protocol/http';
import { callApi } from '../../connection/api';
import { joinTable } from '../../connection/index';
import type { TableConnection } from '../../connection/table-connection';
import { forgetTable, tokenFor } from '../parts/known-tables';
import { reloadUnlessLooping } from '../../ui/browser/missing-code';
import { siteUrl } from '../../ui/browser/navigation';
import { notifyError } from '../../ui/notices';

/** The server writes this into the page. Under `npm run dev` there is none. */
const BUILD = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
const RETRY_MS = 1500;
const TEMPORARY_REFUSALS: readonly RefusalCode[] = ['unreachable', 'busy', 'store-unavailable'];

/** A connection for someone with a valid token. For anyone else, the summary that the join page shows. */
export type Entry = { readonly connection: TableConnection } | { readonly summary: TableSummary };

export function isRefusal(error: unknown, ...codes: readonly RefusalCode[]): boolean {
  return isRefusalBody(error) && codes.includes(error.code);
}

/** If the server has been upgraded under this page, now or at any later rejoin, the page reloads into the same seat. */
export async function join(code: string, request: JoinRequest): Promise<TableConnection> {
  // The token goes by way of a private link, since storage may be blocked, or may hold another tab's token.
  const reload = (token?: string): void => reloadUnlessLooping(token && `${location.pathname}#token=${token}`);
  try {
    const connection = await joinTable(siteUrl, code, { ...request, build: BUILD });
    connection.on('change', () => connection.closedBecause === 'wrong-version' && reload(connection.token));
    return connection;
  } catch (error) {
    if (isRefusal(error, 'wrong-version')) reload(request.token);
    throw error;
  }
}

/** Keeps trying while the server is out of reach, and tells `onRetry` each time. */
export async function enter(code: string, giveUp: AbortSignal, onRetry: () => void): Promise<Entry> {
  const linked = takeLinkedToken();
  for (;;) {
    try {
      return await tryToEnter(code, linked);
    } catch (error) {
      if (isRefusal(error, 'unknown-table')) forgetTable(code);
      if (!isRefusal(error, ...TEMPORARY_REFUSALS)) throw error;
    }
    onRetry();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    giveUp.throwIfAborted();
  }
}

async function tryToEnter(code: string, linked: string | null): Promise<Entry> {
  const kept = tokenFor(code);
  for (const token of new Set([linked, kept])) {
    if (token === null) continue;
    try {
      return { connection: await join(code, { token }) };
    } catch (error) {
      if (!isRefusal(error, 'bad-token', 'removed')) throw error;
      if (token === kept) forgetTable(code);
      if (token === linked) notifyError(error);
    }
  }
  return { summary: await callApi<TableSummary>(siteUrl, `api/tables/${encodeURIComponent(code)}`) };
}

/** The token leaves the address bar at once, where it could be shared in mistake for an invite. */
function takeLinkedToken(): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token !== null) history.replaceState(history.state, '', location.pathname);
  return token;
}
