import type { TableSummary } from '@three-skulls/shared/protocol/http';
import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { findListing } from '../../games/registry';
import { titleOf } from '../parts/game-info';
import { usePolled } from '../parts/polling';
import { formatSeries } from '../../ui/text/format';
import { t } from '../site-words';

const REFRESH_MS = 3000;

export function ListedTables(): ComponentChildren {
  const tables = usePolled<readonly TableSummary[]>('api/tables', REFRESH_MS) ?? [];
  return (
    <section class="panel table-list" aria-label={t('tables.listed')}>
      <h2>{t('tables.listed')}</h2>
      {tables.length === 0 && <p class="soft">{t('tables.none')}</p>}
      <ul class="plain-list">
        {tables.map((table) => (
          <TableLink key={table.code} {...table} verb={t(canSit(table) ? 'tables.join' : 'tables.watch')}>
            {describeTable(table)}
            <br />
            {formatSeries(table.players)}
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
  readonly title: string;
  readonly game: string;
  readonly verb: string;
  readonly children: ComponentChildren;
}): ComponentChildren {
  return (
    <li>
      <a class="table-link" href={tablePath(props.code)}>
        <span>
          <strong>{titleOf(props.game)}</strong> <span class="tag">{props.code}</span>
          {props.title && <bdi class="table-link-title">{props.title}</bdi>}
          <span class="soft">{props.children}</span>
        </span>
        <span class="button">{props.verb}</span>
      </a>
    </li>
  );
}
