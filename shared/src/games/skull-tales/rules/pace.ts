import { sum } from '../../../engine/lists';
import { rangeBetween } from '../board/squares';
import type { SeenEvent } from '../events';
import type { Figure } from '../state';
import { isAttack } from './dice';
import { figureOf, foesOf, isStanding, type Field } from './field';

/** A turn is several decisions, so a bot that paused over each would double everyone's wait. */
export const BOT_DELAY_MS = { min: 50, max: 150 } as const;

const SECONDS_A_STEP = 0.12;
const SECONDS_A_HOP = 0.38;
const SECONDS_TO_SETTLE = { ranged: 0.52, other: 0.26, reading: 0.28 };

/** At the usual speed. Events that are not listed take no time of their own. */
const SECONDS: Readonly<Partial<Record<SeenEvent['type'], number>>> = {
  'hands-passed': 0.5,
  'gang-shown': 0.6,
  'scenario-set': 1.2,
  placed: 0.2,
  'round-began': 0.8,
  'turn-began': 0.3,
  'enemies-began': 0.8,
  targeted: 0.65,
  undone: 0.3,
  rolled: 0.85,
  boosted: 0.56,
  wounded: 0.32,
  healed: 0.32,
  guarded: 0.32,
  defeated: 0.42,
  'extra-action': 0.32,
  'ability-used': 0.32,
  'picked-up': 0.32,
  'rise-rolled': 1.1,
  woke: 0.8,
  'coin-paid': 0.32,
  escaped: 1,
};

/** How many times faster than usual an event is shown. */
const SPEEDS = { uneventful: 4, crowded: 1.5 };
const CROWDED_SEATS = 3;
const NEAR_SQUARES = 3;

/** `field` is as the events left it; `null` before there is one. */
export function secondsToWatch(events: readonly SeenEvent[], field: Field | null): number {
  return sum(events.map((event) => usualSeconds(event) / (field === null ? 1 : speedOf(event, field))));
}

/** The server and the screens both go by this, and by the field at the end of the event's step. */
export function speedOf(event: SeenEvent, field: Field): number {
  if (isUneventful(event, field)) return SPEEDS.uneventful;
  return field.battle.gangs.length >= CROWDED_SEATS ? SPEEDS.crowded : 1;
}

export function isUneventful(event: SeenEvent, field: Field): boolean {
  const isTravel = event.type === 'moved' || event.type === 'targeted' || event.type === 'turn-began';
  return isTravel && isAloof(field, figureOf(field, event.figure));
}

/** It has no Goal, and no foe is near. */
export function isAloof(field: Field, figure: Figure): boolean {
  const isNear = ({ square }: Figure): boolean => rangeBetween(field.board, figure.square, square) <= NEAR_SQUARES;
  return isStanding(figure) && figure.goals === 0 && !foesOf(field, figure).some(isNear);
}

function usualSeconds(event: SeenEvent): number {
  if (event.type === 'moved') {
    const isWalk = event.gait === 'move' || event.gait === 'disengage';
    return isWalk ? (event.path.length - 1) * SECONDS_A_STEP : SECONDS_A_HOP;
  }
  if (event.type !== 'settled') return SECONDS[event.type] ?? 0;
  const { ranged, other, reading } = SECONDS_TO_SETTLE;
  return (event.roll.test === 'ranged' ? ranged : other) + (isAttack(event.roll.test) && !event.passed ? reading : 0);
}
