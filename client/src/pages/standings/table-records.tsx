import type { GameStandings } from '@three-skulls/shared/protocol/records';
import logbook from 'glyph:open-book';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../parts/game-facts';
import { Fault } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { sentenceFor } from '../../ui/notices';
import { useLoaded } from '../../ui/use-loaded';
import { StandingsOfGame } from './game-standings';
import { History } from './history';
import { SheetLinks } from './keeping';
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
  if (error !== undefined) return <Trouble error={error} onRetry={reload} />;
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
      {games.length > 0 ? <Standings code={code} games={games} /> : <Blank />}
      {hasHistory && <History code={code} firstPage={history} onChange={reload} />}
      <div class="row records-keeping">
        {hasHistory && <SheetLinks code={code} />}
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
            <button
              key={page.game}
              type="button"
              class="button"
              aria-pressed={page === chosen}
              onClick={() => setChosen(page)}
            >
              {titleOf(page.game)}
            </button>
          ))}
        </div>
      )}
      {chosen && <StandingsOfGame key={chosen.game} code={code} firstPage={chosen} />}
    </>
  );
}

function Blank(): ComponentChildren {
  return (
    <section class="panel stack records-blank">
      <Icon glyph={logbook} />
      <h2>{t('standings.empty.title')}</h2>
      <p class="soft">{t('standings.empty.text')}</p>
    </section>
  );
}

function Trouble({ error, onRetry }: { readonly error: unknown; readonly onRetry: () => void }): ComponentChildren {
  return (
    <div class="panel stack records-blank">
      <Fault text={sentenceFor(error)} />
      <button type="button" class="button" onClick={onRetry}>
        {t('standings.retry')}
      </button>
    </div>
  );
}
