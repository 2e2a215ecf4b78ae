import type { GameTypes, Seat } from '../game';
import { sameJson } from '../json';
import { decide, undoOf, type Match } from '../match';
import { expectSame, type Playthrough } from './playthrough';
import type { Subject } from './subject';

/** A game that lets one move be made and undone more often than this lets a player hold up the match. */
const MAX_REPEATS = 20;

interface Move<Types extends GameTypes> {
  readonly before: Match<Types>;
  readonly seat: Seat;
  readonly action: Types['action'];
}

/** Only a move that left nothing to chance is undone, the undo is never listed, and it puts everything back. */
export function checkUndo<Types extends GameTypes>({ rules }: Subject<Types>, play: Playthrough<Types>): void {
  let last: Move<Types> | null = null;
  for (const [step, { seat, action }] of play.decisions.entries()) {
    const [before, after] = [play.moments[step], play.moments[step + 1]];
    const undo = undoOf(after, seat);
    if (undo === null || sameJson(undoOf(before, seat), action)) continue;

    let draws = 0;
    rules.apply(before.state, seat, action, { below: (bound) => draws++ % bound });
    expectSame('a move that can be undone left nothing to chance', step, draws, 0);
    const isListed = rules.actions(after.state, seat).some((listed) => sameJson(listed, undo));
    expectSame('the undo is not listed', step, isListed, false);
    for (const other of after.prompts.keys()) {
      if (other !== seat) expectSame('only the mover may undo', step, undoOf(after, other), null);
    }

    const undone = decided(after, seat, undo);
    expectSame('the undo puts all back', step, rules.sharedView(undone.state), rules.sharedView(before.state));
    expectSame('the same is asked again', step, rules.actions(undone.state, seat), rules.actions(before.state, seat));
    last = { before, seat, action };
  }
  if (last) expectSame('undoing comes to an end', last.before.step, repeatsOf(last) < MAX_REPEATS, true);
}

function repeatsOf<Types extends GameTypes>({ before, seat, action }: Move<Types>): number {
  let match = before;
  for (let repeats = 0; repeats < MAX_REPEATS; repeats++) {
    match = decided(match, seat, action);
    const undo = undoOf(match, seat);
    if (undo === null) return repeats;
    match = decided(match, seat, undo);
  }
  return MAX_REPEATS;
}

function decided<Types extends GameTypes>(match: Match<Types>, seat: Seat, action: Types['action']): Match<Types> {
  const verdict = decide(match, seat, action);
  if (!verdict.ok) throw new Error(`Step ${match.step}: ${JSON.stringify(action)} was refused as ${verdict.code}.`);
  return verdict.match;
}
