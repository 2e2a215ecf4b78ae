import type { League, SeasonInfo } from '@three-skulls/shared/protocol/records';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Select } from '../../../ui/fields';
import { titleOf } from '../../parts/game-info';
import type { TableSession } from '../../parts/session';
import { Fetched, NoMatches } from '../fetched';
import { fetchLeague, leagueQuery, type LeagueChoice } from '../requests';
import { CsvLink } from '../table-actions';
import { Champions } from './champions';
import { HeadToHead } from './head-to-head';
import { LeagueTable } from './league-table';
import './league.css';
import { RaceChart } from './race-chart';
import { seasonName, seasonSpan } from './season-text';
import { SeasonTools } from './season-tools';
import { t } from '../words';

const CURRENT: LeagueChoice = { number: null, game: null };

interface LeagueViewProps {
  readonly code: string;
  readonly session: TableSession | undefined;
}

export function LeagueView({ code, session }: LeagueViewProps): ComponentChildren {
  const [choice, choose] = useState(CURRENT);
  const table = session?.table;
  // At the table the league follows a new season, a new minimum and a match that ends.
  const about = JSON.stringify([code, choice, table?.season, table?.settings.minMatches, table?.lastMatchId]);
  return (
    <>
      <Fetched load={() => fetchLeague(code, choice)} about={about}>
        {(league) => <LoadedLeague {...{ code, league, choice, choose }} />}
      </Fetched>
      {session?.isOwner && <SeasonTools session={session} onStarted={() => choose(CURRENT)} />}
    </>
  );
}

interface ChoiceProps {
  readonly league: League;
  readonly choice: LeagueChoice;
  readonly choose: (choice: LeagueChoice) => void;
}

function LoadedLeague({ code, ...props }: ChoiceProps & { readonly code: string }): ComponentChildren {
  const { league, choice } = props;
  const { season, seasons, games, rows, race } = league;
  const titleId = useId();
  if (season.number === 0 && seasons.length === 1 && games.length === 0) return <NoMatches />;
  const hasRace = rows.some(({ points }) => points > 0);

  return (
    <>
      <section class="panel stack">
        <div class="records-heading">
          <SeasonHeading id={titleId} season={season} />
          <Filters {...props} />
        </div>
        {rows.length > 0 ? (
          <LeagueTable labelledBy={titleId} season={season} rows={rows} />
        ) : (
          <p class="league-blank soft">{t('standings.league.empty')}</p>
        )}
        <p class="soft records-note">{t('standings.league.note', { count: season.minMatches })}</p>
      </section>
      {hasRace && (
        <div class="records-charts">
          <RaceChart race={race} rows={rows} />
          <HeadToHead key={`${season.number} ${league.game}`} rows={rows} />
        </div>
      )}
      <Champions seasons={seasons} game={league.game} />
      {rows.length > 0 && <CsvLink code={code} sheet="league" query={leagueQuery(choice)} />}
    </>
  );
}

function SeasonHeading({ id, season }: { readonly id: string; readonly season: SeasonInfo }): ComponentChildren {
  return (
    <div class="league-heading">
      <h2 id={id}>
        <bdi>{seasonName(season)}</bdi>
      </h2>
      <p class="soft">
        {[t('standings.standings.matches', { count: season.matches }), ...seasonSpan(season)].join(' · ')}
      </p>
    </div>
  );
}

function Filters({ league: { season, seasons, games }, choice, choose }: ChoiceProps): ComponentChildren {
  const offered = [...new Set([...games, ...(choice.game === null ? [] : [choice.game])])];
  return (
    <div class="league-filters">
      {seasons.length > 1 && (
        <Select
          aria-label={t('standings.league.season')}
          value={choice.number ?? season.number}
          choices={seasons.map((one) => ({ value: one.number, label: seasonName(one) }))}
          onChange={(number) => choose({ ...choice, number })}
        />
      )}
      {(offered.length > 1 || choice.game !== null) && (
        <Select
          aria-label={t('standings.league.game')}
          value={choice.game}
          choices={[
            { value: null, label: t('standings.league.allGames') },
            ...offered.map((game) => ({ value: game, label: titleOf(game) })),
          ]}
          onChange={(game) => choose({ ...choice, game })}
        />
      )}
    </div>
  );
}
