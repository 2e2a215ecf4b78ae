import type { TableSummary } from '@three-skulls/shared/protocol/http';
import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { callApi } from '../../connection/api';
import { findListing } from '../../games/registry';
import { titleOf } from '../parts/game-info';
import { knownTables } from '../parts/known-tables';
import { siteUrl } from '../../ui/browser/navigation';
import { pageHidden } from '../../ui/browser/visibility';
import { t } from '../site-words';

const REFRESH_MS = 3000;
const SHOWN_AT_FIRST = 3;

export function YourTables(): ComponentChildren {
  const [showAll, setShowAll] = useState(false);
  const tables = knownTables();
  if (tables.length === 0) return null;

  return (
    <section class="panel table-list your-tables" aria-label={t('tables.yours')}>
      <div class="row">
        <h2>{t('tables.yours')}</h2>
        {tables.length > SHOWN_AT_FIRST && (
          <Button
            look="quiet"
            label={showAll ? t('tables.fewer') : t('tables.all', { count: tables.length })}
            onClick={() => setShowAll(!showAll)}
          />
        )}
      </div>
      <ul class="plain-list">
        {tables.slice(0, showAll ? undefined : SHOWN_AT_FIRST).map(({ code, game, name, visitedAt }) => (
          <TableLink key={code} code={code} game={game} verb={t('tables.return')}>
            {t('tables.visited', { name, day: new Date(visitedAt).toLocaleDateString([], { dateStyle: 'medium' }) })}
          </TableLink>
        ))}
      </ul>
    </section>
  );
}

export function ListedTables(): ComponentChildren {
  const tables = useListedTables();
  return (
    <section class="panel table-list" aria-label={t('tables.listed')}>
      <h2>{t('tables.listed')}</h2>
      {tables.length === 0 && <p class="soft">{t('tables.none')}</p>}
      <ul class="plain-list">
        {tables.map((table) => (
          <TableLink key={table.code} {...table} verb={t(canSit(table) ? 'tables.join' : 'tables.watch')}>
            {describeTable(table)}
            <br />
            {table.players.join(', ')}
          </TableLink>
        ))}
      </ul>
    </section>
  );
}

export function canSit({ phase, freeSeats }: TableSummary): boolean {
  return phase !== 'playing' && freeSeats > 0;
}

function describeTable({ game, phase, progress, freeSeats }: TableSummary): string {
  if (phase !== 'playing') return t('tables.free', { count: freeSeats });
  return (progress && findListing(game)?.describeProgress(progress)) ?? t('tables.playing');
}

function TableLink(props: {
  readonly code: string;
  readonly game: string;
  readonly verb: string;
  readonly children: ComponentChildren;
}): ComponentChildren {
  return (
    <li>
      <a class="table-link" href={tablePath(props.code)}>
        <span>
          <strong>{titleOf(props.game)}</strong> <span class="tag">{props.code}</span>
          <span class="soft">{props.children}</span>
        </span>
        <span class="button">{props.verb}</span>
      </a>
    </li>
  );
}

function useListedTables(): readonly TableSummary[] {
  const [tables, setTables] = useState<readonly TableSummary[]>([]);
  const hidden = pageHidden.value;

  useEffect(() => {
    if (hidden) return undefined;
    // When a refresh fails, the last list stands until the next one.
    const refresh = (): void => void callApi<TableSummary[]>(siteUrl, 'api/tables').then(setTables, () => undefined);
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, [hidden]);

  return tables;
}
