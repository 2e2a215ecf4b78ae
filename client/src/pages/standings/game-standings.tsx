import type { GameStandings } from '@three-skulls/shared/protocol/records';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { findListing } from '../../games/registry';
import { titleOf } from '../parts/game-info';
import { Button } from '../../ui/button';
import { RequestButton } from '../../ui/task';
import { Fetched, NoMatches } from './fetched';
import { Leaderboard } from './leaderboard';
import { measuresFor, rankBy, type Measure } from './measures';
import { PlacesChart } from './places-chart';
import { fetchStandings } from './requests';
import { RoundsChart } from './rounds-chart';
import { CsvLink } from './table-actions';
import { t } from './words';

const MAX_CHARTED = 12;

/** The four rankings of each game, over every match that the table has played. */
export function AllTime({ code }: { readonly code: string }): ComponentChildren {
  return (
    <Fetched load={() => fetchStandings(code)} about={code}>
      {(games) => (games.length > 0 ? <Games code={code} games={games} /> : <NoMatches />)}
    </Fetched>
  );
}

function Games({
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
      <CsvLink code={code} sheet="standings" />
    </>
  );
}

interface GameStandingsProps {
  readonly code: string;
  readonly firstPage: GameStandings;
}

/** One game's ranking, and its charts. */
function StandingsOfGame({ code, firstPage }: GameStandingsProps): ComponentChildren {
  const { game, matches, competitors } = firstPage;
  const [standings, setStandings] = useState(firstPage.standings);
  const [rankedBy, setRankedBy] = useState<Measure['name']>('wins');
  const titleId = useId();
  const measures = measuresFor(standings);
  const measure = measures.find(({ name }) => name === rankedBy);
  const ranked = measure ? rankBy(measure, standings) : standings;

  async function showMore(): Promise<void> {
    const [page] = await fetchStandings(code, { game, offset: standings.length });
    setStandings([...standings, ...(page?.standings ?? [])]);
  }

  return (
    <>
      <section class="panel stack">
        <div class="records-heading">
          <h2 id={titleId}>{titleOf(game)}</h2>
          <p class="soft">{t('standings.standings.matches', { count: matches })}</p>
        </div>
        <Leaderboard labelledBy={titleId} standings={ranked} {...{ measures, rankedBy }} onRankBy={setRankedBy} />
        {standings.length < competitors && (
          <RequestButton
            label={t('standings.standings.more', { count: competitors - standings.length })}
            run={showMore}
          />
        )}
        <p class="soft records-note">
          {t(
            measures.some(({ name }) => name === 'podium')
              ? 'standings.standings.noteWithPodium'
              : 'standings.standings.note',
          )}
        </p>
      </section>
      <div class="records-charts">
        <PlacesChart standings={ranked.slice(0, MAX_CHARTED)} />
        {findListing(game)?.measures?.map((charted) => (
          <RoundsChart key={charted.id} measure={charted} standings={ranked.slice(0, MAX_CHARTED)} />
        ))}
      </div>
    </>
  );
}
