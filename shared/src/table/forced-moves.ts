import type { Seat } from '../engine/game';
import { pick, type Random } from '../engine/random';
import { requirePerson } from './people';
import { holderOf } from './seats';
import { standingAnswersOf } from './standing-answers';
import type { Table } from './table';

// A move that came at once, or always after the same pause, would show that its player had no choice. So a forced move
// takes as long as one of that player's own recent choices took.

const CHOICES_KEPT = 12;
const FEWEST_TO_IMITATE = 3;
/** Until there are enough of their own. */
const USUAL_MS = { min: 1500, max: 4500 };
/** Anything longer was a distraction, and nobody wants to wait through its copy. */
const LONGEST_MS = 10_000;
/** A copy is up to this many percent shorter or longer, so that no time comes round again. */
const BLUR_PERCENT = 15;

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
