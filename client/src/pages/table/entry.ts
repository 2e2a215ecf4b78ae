import { isRefusal, Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { JoinRequest, TableSummary, TokenHolder } from '@three-skulls/shared/protocol/http';
import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import type { PersonCard } from '@three-skulls/shared/protocol/people';
import { callApi } from '../../connection/api';
import { joinTable } from '../../connection/index';
import type { TableConnection } from '../../connection/table-connection';
import { fetchSummary, takeFirstLook } from '../parts/first-look';
import { forgetTable, tokenFor } from '../parts/known-tables';
import { setTabGuest, tabGuestAt } from '../parts/tab-guest';
import { reloadUnlessLooping } from '../../ui/browser/missing-code';
import { siteUrl } from '../../ui/browser/navigation';
import { notify, notifyError } from '../../ui/notices';
import { t } from '../words';
import { deviceName } from './device-name';

/** The server writes this into the page. Under `npm run dev` there is none. */
const BUILD = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
const RETRY_MS = 1500;
const TEMPORARY_REFUSALS: readonly RefusalCode[] = ['unreachable', 'busy', 'store-unavailable'];

/** A private link that belongs to one person, opened in a browser that keeps another's token. */
export interface LinkClash {
  readonly token: string;
  readonly linked: PersonCard;
  readonly kept: PersonCard;
}

/** A connection for someone with a valid token. For anyone else, the summary that the join page shows. */
export type Entry =
  { readonly connection: TableConnection } | { readonly summary: TableSummary } | { readonly clash: LinkClash };

/** If the server has been upgraded under this page, now or at any later rejoin, the page reloads into the same seat. */
export async function join(code: string, request: JoinRequest): Promise<TableConnection> {
  // The token goes by way of a private link, since storage may be blocked, or may hold another tab's token.
  const reload = (token?: string): void => reloadUnlessLooping(token && `${location.pathname}#token=${token}`);
  try {
    const connection = await joinTable(siteUrl, code, { ...request, build: BUILD, device: deviceName(navigator) });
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
  const summary = await lookAround(code, linked ?? tabGuestAt(code)?.token ?? null);
  const isNewLink = linked !== null && linked !== tabGuestAt(code)?.token;
  const entry = (isNewLink ? await followLink(code, linked) : null) ?? (await comeBack(code));
  return entry ?? { summary: summary ?? (await fetchSummary(code)) };
}

/**
 * A browser that keeps no token is most likely a newcomer's, so the two requests go out together. Past the server's
 * limits only a join is answered, so a tab that has a token of its own goes on without them.
 */
async function lookAround(code: string, tabToken: string | null): Promise<TableSummary | null> {
  const look = takeFirstLook(code);
  if (look === null) return null;
  const [summary, restored] = await look;
  const hasToken = (tabToken ?? tokenFor(code)) !== null;
  for (const outcome of [summary, restored]) {
    if (outcome.status === 'rejected' && !(hasToken && isRefusal(outcome.reason, 'too-fast'))) throw outcome.reason;
  }
  return summary.status === 'fulfilled' ? summary.value : null;
}

/**
 * `null` if the link is wrong, or is for the person whom this browser already knows. An owner's link makes that person
 * an owner.
 */
async function followLink(code: string, token: string): Promise<Entry | null> {
  const keptToken = tokenFor(code);
  const kept = keptToken !== null && keptToken !== token ? await ownerOf(code, keptToken) : null;
  const linked = kept && (await ownerOf(code, token));
  if (keptToken !== null && linked?.isOwnerLink) {
    setTabGuest(code, null);
    const connection = await join(code, { token: keptToken, ownerLink: token });
    if (connection.table.owners.some(({ id }) => id === kept?.id)) notify(t('table.news.youOwn'));
    return { connection };
  }
  if (kept && linked && kept.id !== linked.id) return { clash: { token, linked, kept } };

  const entry = linked ? null : await joinWith(code, token);
  if (linked || entry) setTabGuest(code, null);
  else notifyError(new Refusal('bad-token'));
  return entry;
}

/** Enters as this tab's guest, or else as whoever the browser remembers. `null` leads to the join page. */
async function comeBack(code: string): Promise<Entry | null> {
  const guest = tabGuestAt(code);
  const token = guest ? guest.token : tokenFor(code);
  if (token === null) return null;
  const entry = await joinWith(code, token);
  if (entry) return entry;
  notify(t('table.signedOut.meanwhile'));
  if (guest) setTabGuest(code, null);
  else forgetTable(code);
  return guest && comeBack(code);
}

async function joinWith(code: string, token: string): Promise<Entry | null> {
  const connection = await unlessTokenIsBad(join(code, { token }));
  return connection && { connection };
}

function ownerOf(code: string, token: string): Promise<TokenHolder | null> {
  return unlessTokenIsBad(callApi<TokenHolder>(siteUrl, `${tableApiPath(code)}/who`, { token }));
}

async function unlessTokenIsBad<Answer>(request: Promise<Answer>): Promise<Answer | null> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error, 'bad-token', 'removed')) return null;
    throw error;
  }
}

/** The token leaves the address bar at once, where it could be shared in mistake for an invite. */
function takeLinkedToken(): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token !== null) history.replaceState(history.state, '', location.pathname);
  return token;
}
