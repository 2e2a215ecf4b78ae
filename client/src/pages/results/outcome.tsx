import type { Result, Seat } from '@three-skulls/shared/engine/game';
import type { RecordedPlayer } from '@three-skulls/shared/engine/record';
import type { ComponentChildren } from 'preact';
import { Podium } from '../../kit/components/podium';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { Takeovers } from '../records/takeovers';
import { creditedContext, creditedPlayers } from './credit';
import './results.css';

interface OutcomeProps {
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
  readonly result: Result;
  /** By seat: whom the match counts for. */
  readonly credited: readonly RecordedPlayer[];
}

/** Why a match ended as it did, and everyone's place. */
export function Outcome({ screen, feed, result, credited }: OutcomeProps): ComponentChildren {
  const context = creditedContext(feed, credited);
  const reason = screen.explainResult?.(result, context);
  const describeScore = (seat: Seat): string | undefined => screen.describeScore?.(seat, result, context);
  return (
    <>
      {reason && <p class="outcome-reason">{reason}</p>}
      <Podium players={creditedPlayers(feed, credited)} result={result} describeScore={describeScore} />
      <Takeovers players={credited} />
    </>
  );
}
