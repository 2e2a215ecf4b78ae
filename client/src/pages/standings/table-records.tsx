import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import type { TableSession } from '../parts/session';
import { AllTime } from './game-standings';
import { History } from './history';
import { LeagueView } from './league/league-view';
import './records.css';
import { t } from './words';

const PARTS = ['league', 'allTime', 'history'] as const;

interface TableRecordsProps {
  readonly code: string;
  /** Given when the records are open at the table itself, where an owner can look after the league. */
  readonly session?: TableSession;
  /** Buttons for the foot of the page. */
  readonly children?: ComponentChildren;
}

/** A table's league, all-time standings and history, for a page or a dialog. */
export function TableRecords({ code, session, children }: TableRecordsProps): ComponentChildren {
  const [part, setPart] = useState<(typeof PARTS)[number]>('league');
  return (
    <div class="records">
      <div class="records-parts" role="group" aria-label={t('standings.parts.label')}>
        {PARTS.map((name) => (
          <Button
            key={name}
            label={t(`standings.parts.${name}`)}
            aria-pressed={name === part}
            onClick={() => setPart(name)}
          />
        ))}
      </div>
      {part === 'league' && <LeagueView code={code} session={session} />}
      {part === 'allTime' && <AllTime code={code} />}
      {part === 'history' && <History code={code} />}
      <div class="row records-keeping">{children}</div>
    </div>
  );
}
