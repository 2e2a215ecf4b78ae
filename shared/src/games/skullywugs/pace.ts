import { sum } from '../../engine/lists';
import type { SeenEvent } from './types';

/** A pass's cover starts when this time is up, so each is at least as long as the screen takes over the event. */
const SECONDS: Readonly<Record<SeenEvent['type'], number>> = {
  'turn-began': 0,
  'turn-missed': 1.5,
  'discards-turned': 0.6,
  drew: 0.3,
  discarded: 0.7,
  guarded: 0.8,
  hunted: 1.4,
  aimed: 0.9,
  spent: 0.3,
  defended: 1.2,
  passed: 0,
  fired: 2.4,
  sunk: 0.8,
  plundered: 0.8,
  won: 1,
};
const SECONDS_TO_DRAW = { deal: 0.1, refill: SECONDS.drew, swap: 0.5 };
const SECONDS_FOR_THE_SQUID = 0.45;
const SECONDS_TO_RETURN_A_CHEST = 0.65;

function secondsFor(event: SeenEvent): number {
  if (event.type === 'drew') return SECONDS_TO_DRAW[event.reason];
  if (event.type === 'sunk' && event.by === 'slippery-squid') return SECONDS.sunk + SECONDS_FOR_THE_SQUID;
  if (event.type === 'defended' && event.card === 'fools-gold') return SECONDS.defended + SECONDS_TO_RETURN_A_CHEST;
  return SECONDS[event.type];
}

export function secondsToWatch(events: readonly SeenEvent[]): number {
  return sum(events.map(secondsFor));
}
