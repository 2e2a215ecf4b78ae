import type { Seat } from '@three-skulls/shared/engine/game';
import { questionAt } from '@three-skulls/shared/engine/review';
import type { Replay } from '@three-skulls/shared/engine/verification';
import type { Coach, GameListing, TextContext } from '../../../kit/contract';
import type { ReplayPlayer } from '../replay-player';
import type { Analysis } from './analysis';
import { shownName } from '../../../ui/text/names';

/** What each part of the review is drawn from. */
export interface ReviewProps {
  readonly replay: Replay;
  readonly listing: GameListing;
  readonly coach: Coach;
  readonly player: ReplayPlayer;
  readonly analysis: Analysis;
  /** The seat under review, which is called "you". */
  readonly seat: Seat;
}

/** For sentences about the choice that a seat faced at a step. */
export function contextAt(replay: Replay, step: number, seat: Seat): TextContext {
  const { record, options } = replay;
  const names = record.players.map(shownName);
  return { rulesVersion: record.rulesVersion, options, seat, names, view: questionAt(replay, step, seat).view };
}
