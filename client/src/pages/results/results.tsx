import type { Result } from '@three-skulls/shared/engine/game';
import type { ComponentChildren } from 'preact';
import type { LoadedGame } from '../parts/game-info';
import { Button, LinkButton } from '../../ui/button';
import type { LiveFeed } from '../../kit/playback/live-feed';
import { LogButton } from './log-button';
import { reviewPath } from '../records/addresses';
import { MatchCheck } from '../records/match-check';
import { StandingsButton } from '../standings/standings-button';
import { PlayerList, whyCannotStart } from '../people/player-list';
import { RequestButton } from '../../ui/task';
import { TableFrame } from '../table-frame/table-frame';
import type { SessionProps } from '../parts/session';
import { creditedContext } from './credit';
import { Outcome } from './outcome';
import './results.css';
import { describeWinners } from './verdict';
import { t } from '../words';

interface ResultsProps extends SessionProps, LoadedGame {
  readonly feed: LiveFeed;
  readonly result: Result;
  /** What this person missed of the match. */
  readonly account: ComponentChildren;
  readonly onLookBack: () => void;
}

export function Results({
  session,
  listing,
  screen,
  feed,
  result,
  account,
  onLookBack,
}: ResultsProps): ComponentChildren {
  const credited = session.table.credited ?? [];
  const context = creditedContext(feed, credited);
  return (
    <TableFrame session={session} title={t('results.title', { game: listing.title() })}>
      <section class="panel victory">
        <h2 class="verdict" aria-live="polite">
          {describeWinners(result, context)}
        </h2>
        <Outcome {...{ screen, feed, result, credited }} />
        <WhatNext session={session} sequel={screen.sequel?.(context) ?? null} />
      </section>
      {account}
      {screen.Summary && (
        <div class="panel results-part">
          <screen.Summary {...context} result={result} />
        </div>
      )}
      <div class="panel stack results-part">
        <div class="row centred">
          <Button label={t('results.lookBack')} onClick={onLookBack} />
          {session.table.match && <LogButton matchId={session.table.match.id} {...{ screen, feed }} />}
          <StandingsButton session={session} />
        </div>
        {session.table.match && <MatchCheck match={session.table.match} view={context.view} />}
      </div>
      <div class="results-part">
        <PlayerList session={session} />
      </div>
    </TableFrame>
  );
}

interface WhatNextProps extends SessionProps {
  readonly sequel: { readonly label: string; readonly options: unknown } | null;
}

function WhatNext({ session: { connection, table, me, isHost }, sequel }: WhatNextProps): ComponentChildren {
  const obstacle = whyCannotStart(table);
  const mayStart = isHost || me?.seated === true;
  return (
    <div class="what-next">
      {isHost && sequel && (
        <RequestButton
          look="primary large"
          label={sequel.label}
          run={() => connection.choose({ options: sequel.options }).then(() => connection.start())}
        />
      )}
      {mayStart && (
        <RequestButton
          look={isHost && sequel ? '' : 'primary large'}
          label={t('results.rematch')}
          unavailable={obstacle !== null}
          run={() => connection.rematch()}
        />
      )}
      {table.match && (
        <LinkButton
          label={t(connection.seat === null ? 'results.reviewMatch' : 'results.review')}
          href={reviewPath(table.match.id, connection.seat ?? 0)}
        />
      )}
      {isHost && <RequestButton label={t('results.toLobby')} run={() => connection.abandon()} />}
      {(obstacle !== null || !mayStart) && <p class="soft">{obstacle ?? t('results.waitForPlayers')}</p>}
    </div>
  );
}
