import type { Seat } from '../engine/game';
import { pick, type Random } from '../engine/random';
import { requirePerson } from './people';
import { isHere, isLooking, presentIds } from './presence';
import { hasHumanRival, holderOf } from './seats';
import { standingAnswersOf } from './standing-answers';
import type { Context, Table, Update } from './table';

// A move that came at once, or always after the same pause, would show that its player had no choice. So a forced move
// takes as long as one of that player's own recent choices took.

const CHOICES_KEPT = 12;
const FEWEST_TO_IMITATE = 3;
/** Until there are enough of their own. */
export const USUAL_MS = { min: 1500, max: 4500 };
/** Anything longer was a distraction, and nobody wants to wait through its copy. */
const LONGEST_MS = 10_000;
/** A copy is up to this many percent shorter or longer, so that no time comes round again. */
const BLUR_PERCENT = 15;
export const FORCED_SHARE_OF_CLOCK = 0.8;

/** As long as someone who is away might take to notice their move and make it. A short clock shortens it. */
const AWAY_MS = { min: 180_000, max: 3_600_000 };
/** A page that is left open must not hold the move up for ever. */
const LONGEST_AWAY_MS = 12 * 3_600_000;

export function wantsForcedMoves({ stored }: Table, seat: Seat): boolean {
  return standingAnswersOf(requirePerson(stored, holderOf(stored, seat).personId)).playForced;
}

export function withThinkingTime(earlier: readonly number[], ms: number): readonly number[] {
  return ms > LONGEST_MS ? earlier : [...earlier, Math.max(0, ms)].slice(-CHOICES_KEPT);
}

export function forcedMoveDelay(thinkingMs: readonly number[], random: Random): number {
  if (thinkingMs.length < FEWEST_TO_IMITATE) return USUAL_MS.min + random.below(USUAL_MS.max - USUAL_MS.min);
  const percent = 100 - BLUR_PERCENT + random.below(2 * BLUR_PERCENT + 1);
  return Math.round((pick(thinkingMs, random) * percent) / 100);
}

/**
 * A forced move for someone who is away waits as a choice would, and waits again if it falls due while anyone is
 * looking, who would see that its player had not come. `null` once it is to be made.
 */
export function putOffForcedMove(table: Table, seat: Seat, { now, random }: Context): Update | null {
  const { presence, clocks } = table;
  const timer = clocks.timers[seat];
  if (!timer || !wouldTell(table, seat)) return null;
  const longestMs = Math.min(LONGEST_AWAY_MS, (timer.allowedMs ?? Infinity) * FORCED_SHARE_OF_CLOCK);
  const isWatched = presentIds(presence).some((id) => isLooking(presence, id));
  if (now >= timer.startsAt + longestMs || (timer.awayDelayMs !== undefined && !isWatched)) return null;
  const waitMs = (AWAY_MS.min + random.below(AWAY_MS.max - AWAY_MS.min)) * Math.min(1, longestMs / AWAY_MS.max);
  const awayDelayMs = Math.min(Math.ceil(now - timer.startsAt + waitMs), LONGEST_AWAY_MS);
  return { clocks: { ...clocks, timers: clocks.timers.with(seat, { ...timer, awayDelayMs }) } };
}

function wouldTell({ stored, live, presence }: Table, seat: Seat): boolean {
  if (!live || isHere(presence, holderOf(stored, seat).personId) || !hasHumanRival(stored, seat)) return false;
  return !live.match.rules.areChoicesPublic?.(live.match.state, seat);
}
