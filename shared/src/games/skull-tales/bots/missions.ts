import type { Seat } from '../../../engine/game';
import { bestBy } from '../../../engine/lists';
import { fastRandom } from '../../../engine/random';
import { distancesTo, UNREACHABLE, walkBetween } from '../board/distances';
import type { Square } from '../board/types';
import { areaOf, friendsOf, gangOf, isStanding, type Field } from '../rules/field';
import { hasRoomFor, isInOwnArea } from '../rules/items';
import { goalsHeld } from '../rules/standings';
import { healthOf, isPet, statOf } from '../rules/stats';
import { ACTIONS } from '../rules/turns';
import { GOAL, type Figure } from '../state';

/** What one full Move towards each kind of thing is worth. */
export const URGENCY = {
  escape: 6,
  home: 4,
  raid: 2.1,
  carrier: 2.2,
  goal: 2.8,
  intruder: 1.7,
  rival: 0.9,
  enemy: 0.45,
} as const;
/** Once the gangs have met, the raid's Goal pulls harder each round, or they would brawl beside it until time ran out. */
const RAID_HASTE = { afterRound: 2, eachRound: 0.6 };
/** A destination this many points of movement away is half as attractive. */
const HALF_PULL_DISTANCE = 10;
/** A rival this near a gang's Goals is taken to be coming for them. */
const INTRUDER_DISTANCE = 6;
/** A Goal keeps this share of its attraction when a friend is nearer to it. */
const SECOND_IN_LINE = 0.55;
const PREFERENCE = 0.2;

/** Somewhere worth going. */
interface Destination {
  readonly square: Square;
  readonly urgency: number;
  /** Points of movement short of the square at which the figure has arrived. Leaving the map costs one more. */
  readonly slack: number;
}

/** Where a figure is going, and how much it matters. */
export interface Mission extends Destination {
  /** Roughly how many Moves it would still need from a square. */
  movesFrom(square: Square): number;
}

export function missionOf(field: Field, figure: Figure, seat: Seat): Mission {
  const pullOf = ({ square, urgency }: Destination): number =>
    urgency / (HALF_PULL_DISTANCE + walkBetween(field.board, figure.square, square));
  const stayPut = { square: figure.square, urgency: 0, slack: 0 };
  const { square, urgency, slack } = bestBy(
    [stayPut, ...goalDestinations(field, figure, seat), ...foeDestinations(field, figure, seat)],
    pullOf,
  );
  const distances = distancesTo(field.board, square);
  const movement = statOf(field, figure, 'movement');
  const movesFrom = (from: Square): number => {
    const moves = Math.max(0, (distances[from] ?? UNREACHABLE) - slack) / movement;
    // Whole Moves are what count, but a square gained is never wasted.
    return (moves + Math.ceil(moves)) / 2;
  };
  return { square, urgency, slack, movesFrom };
}

export function homeOf(field: Field, seat: Seat, from: Square): Square {
  return bestBy(areaOf(field, seat), (square) => -walkBetween(field.board, from, square));
}

/** How far a figure could still walk in this match, if it did nothing else. */
export function movementLeft(field: Field, figure: Figure): number {
  const rounds = field.scenario.rounds - field.battle.round + 1;
  return rounds * ACTIONS * statOf(field, figure, 'movement');
}

function goalDestinations(field: Field, figure: Figure, seat: Seat): Destination[] {
  const { battle, board } = field;
  const isRaid = battle.scenario === 1;
  const haste = RAID_HASTE.eachRound * Math.max(0, battle.round - RAID_HASTE.afterRound);
  const destinations: Destination[] = [];
  if (figure.goals > 0) {
    destinations.push({
      square: homeOf(field, seat, figure.square),
      ...(isRaid ? { urgency: URGENCY.escape, slack: -1 } : { urgency: URGENCY.home, slack: 0 }),
    });
  }
  for (const { item, square } of battle.loot) {
    if (item !== GOAL || isInOwnArea(field, figure, square)) continue;
    if (!isRaid && !hasRoomFor(field, figure, GOAL)) continue;
    const distance = walkBetween(board, figure.square, square);
    if (distance > movementLeft(field, figure)) continue;
    const isNearer = (friend: Figure): boolean =>
      friend.goals === 0 && !isPet(field, friend) && walkBetween(board, friend.square, square) < distance;
    const share = friendsOf(field, figure).some(isNearer) ? SECOND_IN_LINE : 1;
    destinations.push({
      square,
      urgency: isRaid ? URGENCY.raid + haste : URGENCY.goal * share * preferenceFor(field, figure, seat, square),
      slack: isRaid ? 0 : 1,
    });
  }
  return destinations;
}

/** A fixed, small preference of each Pirate for each Goal, so that gangs do not all pick the same of equally far ones. */
function preferenceFor(field: Field, figure: Figure, seat: Seat, square: Square): number {
  const random = fastRandom((gangOf(field, seat).value * 32 + figure.id) * 1024 + square);
  return 1 + (PREFERENCE * (random.below(201) - 100)) / 100;
}

function foeDestinations(field: Field, figure: Figure, seat: Seat): Destination[] {
  const guarded = squareToProtect(field, figure, seat);
  const urgencyOf = (foe: Figure): number => {
    if (foe.goals > 0) return URGENCY.carrier;
    if (foe.seat === null) return foe.asleep || foe.paid ? 0 : URGENCY.enemy;
    if (guarded !== null && walkBetween(field.board, foe.square, guarded) <= INTRUDER_DISTANCE) return URGENCY.intruder;
    return URGENCY.rival * (1 + foe.wounds / healthOf(field, foe) / 2);
  };
  return field.battle.figures
    .filter((foe) => foe.seat !== seat && isStanding(foe))
    .map((foe) => ({ square: foe.square, urgency: urgencyOf(foe), slack: 1 }));
}

/** What the gang has to protect: the Goals in its area, or the friend who carries a Goal. */
function squareToProtect(field: Field, figure: Figure, seat: Seat): Square | null {
  if (goalsHeld(field, seat) > 0) return homeOf(field, seat, figure.square);
  return friendsOf(field, figure).find(({ goals }) => goals > 0)?.square ?? null;
}
