import type { Result } from '@three-skulls/shared/engine/game';
import type { ComponentChildren } from 'preact';
import type { GameListing, GameScreen, MatchFeed } from '../../kit/contract';
import { tellingOf } from '../../kit/playback/telling';
import { MatchCheck } from '../records/match-check';
import { StandingsButton } from '../standings/standings-button';
import { obstacleToStart } from '../lobby/readiness';
import { RequestButton } from '../../ui/task';
import { Crew } from '../people/crew';
import { TableFrame } from '../table-frame/table-frame';
import type { VisitProps } from '../parts/visit';
import { Podium } from '../../kit/components/podium';
import './results.css';
import { verdictOf } from './verdict';
import { t } from '../words';

interface ResultsProps extends VisitProps {
  readonly listing: GameListing;
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
  readonly result: Result;
  readonly onLookBack: () => void;
}

export function Results({ visit, listing, screen, feed, result, onLookBack }: ResultsProps): ComponentChildren {
  const telling = tellingOf(feed);
  return (
    <TableFrame visit={visit} title={t('results.title', { game: listing.title() })}>
      <section class="panel victory">
        <h2 class="verdict" aria-live="polite">
          {verdictOf(result, telling)}
        </h2>
        <Podium players={feed.players.value} result={result} />
        <WhatNext visit={visit} />
      </section>
      {screen.Summary && (
        <div class="panel results-part">
          <screen.Summary {...telling} result={result} />
        </div>
      )}
      <div class="panel stack results-part">
        <div class="row centred">
          <button type="button" class="button" onClick={onLookBack}>
            {t('results.lookBack')}
          </button>
          <StandingsButton code={visit.table.code} />
        </div>
        {visit.table.match && <MatchCheck match={visit.table.match} view={telling.view} />}
      </div>
      <div class="results-part">
        <Crew visit={visit} />
      </div>
    </TableFrame>
  );
}

function WhatNext({ visit: { connection, table, me, isHost } }: VisitProps): ComponentChildren {
  const obstacle = obstacleToStart(table);
  const mayStart = isHost || me?.seated === true;
  return (
    <div class="what-next">
      {mayStart && (
        <RequestButton class="primary large" unavailable={obstacle !== null} run={() => connection.rematch()}>
          {t('results.rematch')}
        </RequestButton>
      )}
      {isHost && <RequestButton run={() => connection.abandon()}>{t('results.toLobby')}</RequestButton>}
      {(obstacle !== null || !mayStart) && <p class="soft">{obstacle ?? t('results.waitForPlayers')}</p>}
    </div>
  );
}
