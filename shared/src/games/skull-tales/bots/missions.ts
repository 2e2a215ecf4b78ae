import type { Seat } from '../../../engine/game';
import { bestBy } from '../../../engine/lists';
import { fastRandom } from '../../../engine/random';
import { distancesTo, UNREACHABLE, walkBetween } from '../board/distances';
import type { Square } from '../board/types';
import { areaOf, friendsOf, gangOf, isStanding, type Field } from '../rules/field';
import { hasRoomFor } from '../rules/items';
import { goalsHeld } from '../rules/standings';
import { healthOf, isPet, statOf } from '../rules/stats';
import { ACTIONS } from '../rules/turns';
import { GOAL, type Figure } from '../state';
import { isHoard } from './worth';

/** What one full Move towards each kind of thing is worth. */
export const HASTE = { home: 4, carrier: 2.2, goal: 1.7, intruder: 1.7, rival: 0.9, enemy: 0.45 } as const;
/** A lure this many points of movement away pulls half as hard. */
const HALF_PULL_DISTANCE = 10;
/** A rival this near a gang's hoard is taken to be coming for it. */
const INTRUDER_DISTANCE = 6;
/** What is left of a token's pull when a friend is nearer to it. */
const SECOND_IN_LINE = 0.55;
const LEANING = 0.2;

/** Somewhere worth going. */
interface Lure {
  readonly square: Square;
  readonly haste: number;
  /** Points of movement short of the square at which the figure has arrived. Leaving the map costs one more. */
  readonly slack: number;
}

/** Where a figure is going, and how much it matters. */
export interface Mission extends Lure {
  /** Roughly how many Moves it would still need from a square. */
  movesFrom(square: Square): number;
}

export function missionOf(field: Field, figure: Figure, seat: Seat): Mission {
  const pullOf = ({ square, haste }: Lure): number =>
    haste / (HALF_PULL_DISTANCE + walkBetween(field.board, figure.square, square));
  const stayPut = { square: figure.square, haste: 0, slack: 0 };
  const { square, haste, slack } = bestBy(
    [stayPut, ...goalLures(field, figure, seat), ...foeLures(field, figure, seat)],
    pullOf,
  );
  const distances = distancesTo(field.board, square);
  const movement = statOf(field, figure, 'movement');
  const movesFrom = (from: Square): number => {
    const moves = Math.max(0, (distances[from] ?? UNREACHABLE) - slack) / movement;
    // Whole Moves are what count, but a square gained is never wasted.
    return (moves + Math.ceil(moves)) / 2;
  };
  return { square, haste, slack, movesFrom };
}

export function homeOf(field: Field, seat: Seat, from: Square): Square {
  return bestBy(areaOf(field, seat), (square) => -walkBetween(field.board, from, square));
}

/** How far a figure could still walk in this match, if it did nothing else. */
export function strideLeft(field: Field, figure: Figure): number {
  const rounds = field.scenario.rounds - field.battle.round + 1;
  return rounds * ACTIONS * statOf(field, figure, 'movement');
}

function goalLures(field: Field, figure: Figure, seat: Seat): Lure[] {
  const { battle, board } = field;
  const isRaid = battle.scenario === 1;
  const lures: Lure[] = [];
  if (figure.goals > 0) {
    lures.push({ square: homeOf(field, seat, figure.square), haste: HASTE.home, slack: isRaid ? -1 : 0 });
  }
  for (const { item, square } of battle.loot) {
    if (item !== GOAL || isHoard(field, figure, square)) continue;
    if (!isRaid && !hasRoomFor(field, figure, GOAL)) continue;
    const distance = walkBetween(board, figure.square, square);
    if (distance > strideLeft(field, figure)) continue;
    const isNearer = (friend: Figure): boolean =>
      friend.goals === 0 && !isPet(field, friend) && walkBetween(board, friend.square, square) < distance;
    const share = !isRaid && friendsOf(field, figure).some(isNearer) ? SECOND_IN_LINE : 1;
    lures.push({
      square,
      haste: HASTE.goal * share * (isRaid ? 1 : leaningOf(field, figure, seat, square)),
      slack: isRaid ? 0 : 1,
    });
  }
  return lures;
}

/** Each Pirate fancies some tokens more than others. Else every gang would rob the same beach when all are as far. */
function leaningOf(field: Field, figure: Figure, seat: Seat, square: Square): number {
  const random = fastRandom((gangOf(field, seat).value * 32 + figure.id) * 1024 + square);
  return 1 + (LEANING * (random.below(201) - 100)) / 100;
}

function foeLures(field: Field, figure: Figure, seat: Seat): Lure[] {
  const charge = chargeOf(field, figure, seat);
  const hasteFor = (foe: Figure): number => {
    if (foe.goals > 0) return HASTE.carrier;
    if (foe.seat === null) return foe.asleep || foe.paid ? 0 : HASTE.enemy;
    if (charge !== null && walkBetween(field.board, foe.square, charge) <= INTRUDER_DISTANCE) return HASTE.intruder;
    return HASTE.rival * (1 + foe.wounds / healthOf(field, foe) / 2);
  };
  return field.battle.figures
    .filter((foe) => foe.seat !== seat && isStanding(foe))
    .map((foe) => ({ square: foe.square, haste: hasteFor(foe), slack: 1 }));
}

/** What the gang has to protect: its hoard, or the friend who carries a Goal. */
function chargeOf(field: Field, figure: Figure, seat: Seat): Square | null {
  if (goalsHeld(field, seat) > 0) return homeOf(field, seat, figure.square);
  return friendsOf(field, figure).find(({ goals }) => goals > 0)?.square ?? null;
}
