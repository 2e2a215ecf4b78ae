import type { Result, Seat } from '@three-skulls/shared/engine/game';
import type { ComponentChildren } from 'preact';
import { Podium } from '../../kit/components/podium';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import './results.css';

interface OutcomeProps {
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
  readonly result: Result;
}

/** Why a match ended as it did, and everyone's place. */
export function Outcome({ screen, feed, result }: OutcomeProps): ComponentChildren {
  const context = textContextOf(feed);
  const reason = screen.explainResult?.(result, context);
  const describeScore = (seat: Seat): string | undefined => screen.describeScore?.(seat, result, context);
  return (
    <>
      {reason && <p class="outcome-reason">{reason}</p>}
      <Podium players={feed.players.value} result={result} describeScore={describeScore} />
    </>
  );
}
