import { isRefusal } from '@three-skulls/shared/protocol/errors';
import type { RememberedTable, TableSummary } from '@three-skulls/shared/protocol/http';
import { tableApiPath, tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { HistoryPage } from '@three-skulls/shared/protocol/records';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { callApi } from '../../connection/api';
import { setWaitingTables } from '../../ui/browser/icon-count';
import { siteUrl } from '../../ui/browser/navigation';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/hooks';
import { RequestButton } from '../../ui/task';
import { formatDuration } from '../../ui/text/duration';
import { formatDay, formatList } from '../../ui/text/format';
import { titleOf } from '../parts/game-info';
import { forgetWorkingTable, knownTables, restoreTables } from '../parts/known-tables';
import { useWaitingTables, type WaitingTable } from '../parts/turns';
import { shownName } from '../../ui/text/names';
import { t } from '../site-words';

const SHOWN_AT_FIRST = 3;
/** Abandoned matches have no result, so the last result may lie a few matches back. */
const MATCHES_SEARCHED = 5;

interface TableList {
  /** Those that wait for this person come first. */
  readonly tables: readonly RememberedTable[];
  readonly waiting: readonly WaitingTable[];
  readonly refresh: () => void;
}

export function useYourTables(): TableList {
  const [tables, setTables] = useState(knownTables);
  const refresh = (): void => setTables(knownTables());
  useEffect(() => void restoreTables().then(refresh, refresh), []);
  const waiting = useWaitingTables(tables);
  const codes = waiting?.map(({ code }) => code);
  useEffect(() => void (codes && setWaitingTables(codes)), [codes?.join()]);

  const first = (codes ?? []).flatMap((code) => tables.filter((table) => table.code === code));
  return { tables: [...new Set([...first, ...tables])], waiting: waiting ?? [], refresh };
}

export function YourTables({ tables, waiting, refresh }: TableList): ComponentChildren {
  const [showAll, setShowAll] = useState(false);
  const shownAtFirst = Math.max(SHOWN_AT_FIRST, waiting.length);
  if (tables.length === 0) return null;

  return (
    <section class="panel table-list your-tables" aria-label={t('tables.yours')}>
      <div class="row">
        <h2>{t('tables.yours')}</h2>
        {tables.length > shownAtFirst && (
          <Button
            look="quiet"
            label={showAll ? t('tables.fewer') : t('tables.all', { count: tables.length })}
            onClick={() => setShowAll(!showAll)}
          />
        )}
      </div>
      <ul class="plain-list">
        {tables.slice(0, showAll ? undefined : shownAtFirst).map((table, place) => (
          <YourTable key={table.code} table={table} turn={waiting[place]} onForgotten={refresh} />
        ))}
      </ul>
    </section>
  );
}

interface TableProps {
  readonly table: RememberedTable;
  /** Set if the table waits for this person. */
  readonly turn: WaitingTable | undefined;
  readonly onForgotten: () => void;
}

/** Shows what the browser remembers at once, and the rest when the server has answered. */
function YourTable({
  table: { code, name, game, owner, visitedAt },
  turn,
  onForgotten,
}: TableProps): ComponentChildren {
  const path = tableApiPath(code);
  const { value: summary, error } = useLoaded(() => callApi<TableSummary>(siteUrl, path));
  const title = summary?.title || titleOf(summary?.game ?? game);
  const isGone = isRefusal(error, 'unknown-table');
  return (
    <li class={turn ? 'your-table awaits' : 'your-table'}>
      <a href={tablePath(code)}>
        <span class="your-table-head">
          <strong dir="auto">{title}</strong> <span class="tag">{code}</span>
        </span>
        {turn && <YourMove msLeft={turn.msLeft} />}
        {summary && <span class="your-table-people">{formatList(summary.players)}</span>}
        {summary && !turn && <LastResult path={path} isPlaying={summary.phase === 'playing'} />}
        {isGone && <span class="soft">{t('tables.gone')}</span>}
        <span class="your-table-foot">
          <span class="soft">{t('tables.visited', { name, day: formatDay(visitedAt) })}</span>
          {!isGone && (
            <span class={turn ? 'button primary' : 'button'}>{t(turn ? 'tables.play' : 'tables.return')}</span>
          )}
        </span>
      </a>
      <RequestButton
        look="quiet your-table-forget"
        label={t('tables.forget')}
        aria-label={t('tables.forgetNamed', { title })}
        confirm={isGone ? undefined : t(owner ? 'tables.forgetAskOwner' : 'tables.forgetAsk', { name })}
        run={() => forgetWorkingTable(code).then(onForgotten)}
      />
    </li>
  );
}

function YourMove({ msLeft }: Pick<WaitingTable, 'msLeft'>): ComponentChildren {
  return (
    <span class="your-move">
      <strong>{t('tables.yourMove')}</strong>{' '}
      {msLeft !== null && t('tables.timeLeft', { time: formatDuration(msLeft / 1000) })}
    </span>
  );
}

function LastResult({ path, isPlaying }: { readonly path: string; readonly isPlaying: boolean }): ComponentChildren {
  const history = useLoaded(() => callApi<HistoryPage>(siteUrl, `${path}/history?limit=${MATCHES_SEARCHED}`));
  return (
    <>
      {history.value && <span class="your-table-result">{describeLastResult(history.value)}</span>}
      {isPlaying && <span class="your-table-playing">{t('tables.underWay')}</span>}
    </>
  );
}

function describeLastResult({ entries }: HistoryPage): string | null {
  const last = entries.find(({ result }) => result !== null);
  if (!last?.result) return null;
  const winners = last.result.winners.flatMap((seat) => last.players.map(shownName)[seat] ?? []);
  const values = { names: formatList(winners), game: titleOf(last.game), day: formatDay(Date.parse(last.endedAt)) };
  return t('tables.won', { ...values, count: winners.length });
}
