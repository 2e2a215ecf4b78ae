import { isList, isObject, sameJson } from '@three-skulls/shared/engine/json';
import { isRefusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import { fetchText, readStored, writeStored } from '../../../kit';
import { errorMessage, notify, siteUrl } from '../../../kit/components';
import { UNSENT_KEY } from '../listing';
import { t } from './words';
import type { Pad } from './pad';
import { loadPad, savePad } from './storage';

// Results on their way to a table's standings. They are kept apart from the pad, which may go on to another game.

const RETRY_MS = 15_000;
const TEMPORARY_REFUSALS: readonly RefusalCode[] = ['unreachable', 'busy', 'store-unavailable', 'too-fast'];

export interface UnsentResult {
  readonly code: string;
  readonly token: string;
  /** The pad's id for the game. The server counts a game once, however often it arrives. */
  readonly id: string;
  readonly report: object;
}

let latestPost: Promise<unknown> = Promise.resolve();
let retrying: AbortController | null = null;

export function isUnsent(report: object | null): boolean {
  return unsentResults().some((result) => sameJson(result.report, report));
}

/** Forgets any result of this game but `report`, which is what its pad now shows. */
export function dropOutdated(id: string, report: object | null): void {
  save(unsentResults().filter((result) => result.id !== id || sameJson(result.report, report)));
}

/** Posts a result now or, if the server cannot be reached, later. Rejects if the server refuses it now. */
export async function postResult(result: UnsentResult): Promise<void> {
  // Kept first, since the page may be closed before any answer comes.
  save([...unsentResults().filter(({ id }) => id !== result.id), result]);
  if (!(await post(result))) keepTrying();
}

/** Tries every result that is waiting, and says what became of it. */
export function postUnsent(): void {
  const results = unsentResults();
  if (results.length > 0) keepTrying();
  else stopTrying();

  for (const result of results) {
    const { code } = result;
    post(result).then(
      (isPosted) => isPosted && notify(t('pad.posting.late.done', { code })),
      (refusal: unknown) => notify(t('pad.posting.late.refused', { code, reason: errorMessage(refusal) }), 'complaint'),
    );
  }
}

function keepTrying(): void {
  if (retrying) return;
  retrying = new AbortController();
  const timer = setInterval(postUnsent, RETRY_MS);
  retrying.signal.addEventListener('abort', () => clearInterval(timer));
  addEventListener('online', postUnsent, { signal: retrying.signal });
}

function stopTrying(): void {
  retrying?.abort();
  retrying = null;
}

/** One at a time, so that a result never overtakes its correction. Returns whether it was this try that posted it. */
function post(result: UnsentResult): Promise<boolean> {
  const posting = latestPost.then(() => isUnsent(result.report) && send(result));
  latestPost = posting.catch(() => undefined);
  return posting;
}

async function send(result: UnsentResult): Promise<boolean> {
  const { code, token, report } = result;
  try {
    await fetchText(siteUrl, `${tableApiPath(code)}/results`, { ...report, token });
  } catch (error) {
    if (isRefusal(error, ...TEMPORARY_REFUSALS)) return false;
    finish(result, { mayPost: false });
    throw error;
  }
  finish(result, { posted: JSON.stringify(report) });
  return true;
}

function finish({ code, id, report }: UnsentResult, outcome: Partial<Pad>): void {
  save(unsentResults().filter((result) => !sameJson(result.report, report)));
  const kept = loadPad(code);
  if (kept?.pad.id !== id) return;
  savePad(code, { ...kept, pad: { ...kept.pad, ...outcome } });
  // The browser tells only other tabs, and the pad may be open in this one.
  dispatchEvent(new Event('storage'));
}

function unsentResults(): UnsentResult[] {
  const stored = readStored(UNSENT_KEY);
  return (isList(stored) ? stored : []).flatMap((entry) => {
    const { code, token, id, report } = isObject(entry) ? entry : {};
    const isSound = typeof code === 'string' && typeof token === 'string' && typeof id === 'string' && isObject(report);
    return isSound ? [{ code, token, id, report }] : [];
  });
}

function save(results: readonly UnsentResult[]): void {
  writeStored(UNSENT_KEY, results.length > 0 ? results : undefined);
}
