import type { GameStandings } from '@three-skulls/shared/protocol/records';
import logbook from 'glyph:open-book';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon } from '../../ui/button';
import { titleOf } from '../parts/game-info';
import { ErrorText } from '../../ui/fields';
import { errorMessage } from '../../ui/notices';
import { useLoaded } from '../../ui/hooks';
import { StandingsOfGame } from './game-standings';
import { History } from './history';
import { CsvLinks } from './table-actions';
import './records.css';
import { fetchHistory, fetchStandings } from './requests';
import { t } from '../words';

interface TableRecordsProps {
  readonly code: string;
  /** Buttons to follow those that export. */
  readonly children?: ComponentChildren;
}

/** A table's standings and history, for a page or a dialog. */
export function TableRecords({ code, children }: TableRecordsProps): ComponentChildren {
  const [attempt, setAttempt] = useState(0);
  const reload = (): void => setAttempt(attempt + 1);
  const load = () => Promise.all([fetchStandings(code), fetchHistory(code, undefined)]);
  const { value, error } = useLoaded(load, `${code}/${attempt}`);
  if (error !== undefined) return <LoadError error={error} onRetry={reload} />;
  if (value === undefined) {
    return (
      <p class="panel soft" role="status">
        {t('standings.loading')}
      </p>
    );
  }

  const [games, history] = value;
  const hasHistory = history.entries.length > 0;
  return (
    <div class="records">
      {games.length > 0 ? <Standings code={code} games={games} /> : <NoMatches />}
      {hasHistory && <History code={code} firstPage={history} onChange={reload} />}
      <div class="row records-keeping">
        {hasHistory && <CsvLinks code={code} />}
        {children}
      </div>
    </div>
  );
}

function Standings({
  code,
  games,
}: {
  readonly code: string;
  readonly games: readonly GameStandings[];
}): ComponentChildren {
  const [chosen, setChosen] = useState(games[0]);
  return (
    <>
      {games.length > 1 && (
        <div class="row records-games" role="group" aria-label={t('standings.games')}>
          {games.map((page) => (
            <Button
              key={page.game}
              label={titleOf(page.game)}
              aria-pressed={page === chosen}
              onClick={() => setChosen(page)}
            />
          ))}
        </div>
      )}
      {chosen && <StandingsOfGame key={chosen.game} code={code} firstPage={chosen} />}
    </>
  );
}

function NoMatches(): ComponentChildren {
  return (
    <section class="panel stack records-blank">
      <Icon glyph={logbook} />
      <h2>{t('standings.empty.title')}</h2>
      <p class="soft">{t('standings.empty.text')}</p>
    </section>
  );
}

function LoadError({ error, onRetry }: { readonly error: unknown; readonly onRetry: () => void }): ComponentChildren {
  return (
    <div class="panel stack records-blank">
      <ErrorText text={errorMessage(error)} />
      <Button label={t('standings.retry')} onClick={onRetry} />
    </div>
  );
}
