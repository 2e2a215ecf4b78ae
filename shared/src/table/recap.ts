import { seenBy, viewOf, type Viewer } from '../engine/game';
import { seededRandom } from '../engine/seed';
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
  viewer: Viewer,
  since?: number,
): RecapStep[] {
  const { rules, seed, prompts, step: present } = live.match;
  const wanted = since ?? decisions.findLastIndex(({ seat, by }) => seat === viewer && by === 'player') + 1;
  const first = Math.min(present, Math.max(wanted, present - MAX_RECAP_STEPS));
  const steps: RecapStep[] = [];
  let { state, events } = rules.setup(prompts.length, seededRandom(seed, 0));
  for (let step = 0; step <= present; step++) {
    const decision = decisions[step - 1];
    const isOutOfTurn = step >= first && decision?.by === 'clock' && rules.interrupt(state, decision.seat) !== null;
    if (decision) ({ state, events } = rules.apply(state, decision.seat, decision.action, seededRandom(seed, step)));
    if (step < first) continue;
    const answeredFor =
      decision?.by === 'clock' || decision?.by === 'stand-in' ? { seat: decision.seat, by: decision.by } : null;
    const seen = { events: seenBy(rules, events, viewer), view: viewOf(rules, state, viewer) };
    steps.push({ step, ...seen, answeredFor, ...(isOutOfTurn && { outOfTurn: true }) });
  }
  return steps;
}
