import { isRefusal } from '@three-skulls/shared/protocol/errors';
import type { RememberedTable, TurnStatus } from '@three-skulls/shared/protocol/http';
import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import { useEffect, useState } from 'preact/hooks';
import { callApi } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { pageHidden } from '../../ui/browser/visibility';

const REFRESH_MS = 60_000;
/** Each table takes a request, so only those that were visited last are asked. */
const MAX_TABLES_ASKED = 50;
const NOT_WAITING: TurnStatus = { yourMove: false, msLeft: null };

/** Asking again after a deleted table would use up this network's wrong codes. */
const deleted = new Set<string>();

export interface WaitingTable extends Pick<TurnStatus, 'msLeft'> {
  readonly code: string;
}

/**
 * Which of these tables wait for this person's move, the soonest deadline first. They are asked whenever the page is
 * shown, and now and then while it is in sight. `null` until they have answered.
 */
export function useWaitingTables(tables: readonly RememberedTable[]): WaitingTable[] | null {
  const [turns, setTurns] = useState<ReadonlyMap<string, TurnStatus> | null>(null);
  const asked = tables.slice(0, MAX_TABLES_ASKED);
  const hidden = pageHidden.value;

  useEffect(() => {
    if (hidden) return undefined;
    async function refresh(): Promise<void> {
      const answers = (await Promise.all(asked.map(askForTurn))).flat();
      // The last answer stands for a table that could not be reached. With no answer at all, nothing is known.
      if (answers.length > 0 || asked.length === 0) setTurns((earlier) => new Map([...(earlier ?? []), ...answers]));
    }
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [hidden, asked.map(({ token }) => token).join()]);

  if (turns === null) return null;
  return asked
    .map(({ code }) => ({ code, ...(turns.get(code) ?? NOT_WAITING) }))
    .filter(({ yourMove }) => yourMove)
    .sort((one, other) => (one.msLeft ?? Number.MAX_VALUE) - (other.msLeft ?? Number.MAX_VALUE));
}

async function askForTurn({ code, token }: RememberedTable): Promise<[string, TurnStatus][]> {
  if (deleted.has(code)) return [[code, NOT_WAITING]];
  try {
    return [[code, await callApi<TurnStatus>(siteUrl, `${tableApiPath(code)}/turn`, { token })]];
  } catch (error) {
    if (isRefusal(error, 'unknown-table')) deleted.add(code);
    return isRefusal(error, 'unreachable') ? [] : [[code, NOT_WAITING]];
  }
}
