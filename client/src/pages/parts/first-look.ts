import type { TableSummary } from '@three-skulls/shared/protocol/http';
import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import { callApi } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { restoreTables, tokenFor } from './known-tables';

/** What a browser with no token for a table asks first: its summary, and any tokens that storage has lost. */
type FirstLook = Promise<[summary: PromiseSettledResult<TableSummary>, restored: PromiseSettledResult<void>]>;

let early: { readonly code: string; readonly look: FirstLook | null } | null = null;

export function fetchSummary(code: string): Promise<TableSummary> {
  return callApi<TableSummary>(siteUrl, tableApiPath(code));
}

/** Asks while the table's page is still downloading, which saves a newcomer a round trip. */
export function lookEarly(code: string): void {
  early = { code, look: ask(code) };
}

/** `null` for a browser that keeps a token. The early answers serve only once, as they go stale. */
export function takeFirstLook(code: string): FirstLook | null {
  const look = early?.code === code ? early.look : ask(code);
  early = null;
  return look;
}

function ask(code: string): FirstLook | null {
  return tokenFor(code) === null ? Promise.allSettled([fetchSummary(code), restoreTables(code)]) : null;
}
