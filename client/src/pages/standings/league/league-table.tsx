import type { LeagueRow } from '@three-skulls/shared/engine/league';
import type { SeasonInfo } from '@three-skulls/shared/protocol/records';
import crown from 'glyph:crown';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../../ui/button';
import { Portrait } from '../../../ui/portrait';
import { cssPercent } from '../../../ui/text/format';
import '../leaderboard.css';
import { formatPoints } from './season-text';
import { t } from '../words';

interface LeagueTableProps {
  /** The id of the heading that names it. */
  readonly labelledBy: string;
  readonly season: SeasonInfo;
  readonly rows: readonly LeagueRow[];
}

export function LeagueTable({ labelledBy, season, rows }: LeagueTableProps): ComponentChildren {
  const most = Math.max(1, ...rows.map(({ points }) => points));
  return (
    <table class="league-table" aria-labelledby={labelledBy}>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t('standings.standings.rank')}</span>
          </th>
          <th scope="col">{t('standings.standings.player')}</th>
          <th scope="col">{t('standings.league.points')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} data-ranked={row.ranked}>
            <td>
              <Rank row={row} />
            </td>
            <th scope="row">
              <Entrant row={row} season={season} />
            </th>
            <td class="gauge" data-leading={row.ranked}>
              {formatPoints(row.points)}
              <div class="gauge-track">
                <div style={{ width: cssPercent(row.points / most) }} />
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** No medal shines for no points. */
function Rank({ row: { rank, points } }: { readonly row: LeagueRow }): ComponentChildren {
  if (rank === null) return <span class="visually-hidden">{t('standings.league.unranked')}</span>;
  return (
    <span class="medal" data-place={points > 0 ? rank : undefined}>
      {rank}
    </span>
  );
}

function Entrant({ row, season }: { readonly row: LeagueRow; readonly season: SeasonInfo }): ComponentChildren {
  const { name, look, rank, played, contested, points, ranked } = row;
  const facts = [
    t('standings.standings.played', { count: played }),
    ...(contested < played ? [t('standings.league.againstBots', { count: played - contested })] : []),
    ...(contested > 0 ? [t('standings.league.average', { points: formatPoints(points / contested) })] : []),
  ];
  const isOver = season.endedAt !== null;
  return (
    <div class="competitor">
      <Portrait look={look} />
      <div>
        <bdi>{name}</bdi>{' '}
        {rank === 1 && season.champions.length > 0 && (
          <span class="tag league-title">
            <Icon glyph={crown} /> {t('standings.league.champion')}
          </span>
        )}{' '}
        <small>{facts.join(' · ')}</small>{' '}
        {!ranked && (
          <small class="league-waiting">
            {isOver ? t('standings.league.tooFew') : t('standings.league.toGo', { count: season.minMatches - played })}
          </small>
        )}
      </div>
    </div>
  );
}
