import { sum } from '../../../engine/lists';
import type { Event } from '../events';

const SECONDS_A_STEP = 0.12;

/** Events that are not listed take no time of their own. */
const SECONDS: Readonly<Partial<Record<Event['type'], number>>> = {
  'hands-passed': 0.5,
  'gang-shown': 0.6,
  'scenario-set': 1.2,
  placed: 0.2,
  'round-began': 0.9,
  'turn-began': 0.3,
  'enemies-began': 0.7,
  targeted: 0.5,
  moved: 0.15,
  undone: 0.3,
  rolled: 0.9,
  boosted: 0.5,
  settled: 0.2,
  wounded: 0.4,
  healed: 0.4,
  guarded: 0.3,
  defeated: 0.6,
  'ability-used': 0.5,
  'picked-up': 0.3,
  'rise-rolled': 0.6,
  woke: 0.8,
  'coin-paid': 0.5,
  escaped: 1,
};

export function secondsToWatch(events: readonly Event[]): number {
  const stepsOf = (event: Event): number => (event.type === 'moved' ? event.path.length - 1 : 0);
  return sum(events.map((event) => (SECONDS[event.type] ?? 0) + stepsOf(event) * SECONDS_A_STEP));
}
