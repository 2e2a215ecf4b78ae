import { seenBy, viewOf, type Viewer } from '../engine/game';
import { itemAt } from '../engine/lists';
import type { Replayed } from '../engine/match';
import type { RecapStep } from '../protocol/messages';
import type { LiveMatch } from './live-match';
import type { StoredDecision } from './stored';

const MAX_RECAP_STEPS = 80;

/**
 * The match from step `since` to the present, as one viewer saw it or would have. The first step is the scene to start
 * from. Without `since`, it starts after the viewer's own last decision.
 */
export function recapOf(
  live: LiveMatch,
  decisions: readonly StoredDecision[],
  replayed: Replayed,
  viewer: Viewer,
  since?: number,
): RecapStep[] {
  const { rules, step: present } = live.match;
  const wanted = since ?? decisions.findLastIndex(({ seat, by }) => seat === viewer && by === 'player') + 1;
  const first = Math.min(present, Math.max(wanted, present - MAX_RECAP_STEPS));
  return replayed.slice(first, present + 1).map(({ state, events }, index) => {
    const step = first + index;
    const decision = decisions[step - 1];
    const isOutOfTurn =
      decision?.by === 'clock' && rules.interrupt(itemAt(replayed, step - 1).state, decision.seat) !== null;
    const answeredFor =
      decision?.by === 'clock' || decision?.by === 'stand-in' ? { seat: decision.seat, by: decision.by } : null;
    const seen = { events: seenBy(rules, events, viewer), view: viewOf(rules, state, viewer) };
    return { step, ...seen, answeredFor, ...(isOutOfTurn && { outOfTurn: true }) };
  });
}
