import type { Square } from '../board/types';
import { chooseEnemyMove } from '../rules/enemy-moves';
import { areaOf, destinyOf, figureOf, gangOf, isStanding, type Field } from '../rules/field';
import { ACTIONS } from '../rules/turns';
import type { Figure, FigureId } from '../state';
import { hasLongShot } from './long-shots';
import { oddsOfContest, supposing } from './odds';
import { onwardFrom, squaresStruckFrom, weaponsAgainst, wouldMoveFor } from './strikes';
import { weaponsOf } from './weapons';

/** What must happen before a foe can attack. `shifts` is any other luck: see `hasLongShot`. */
export const PROVISOS = ['destiny', 'wakes', 'rises', 'returns', 'shifts'] as const;
export type Proviso = (typeof PROVISOS)[number];

export interface Threat {
  readonly foe: FigureId;
  /** `null` if it can attack as things stand. */
  readonly proviso: Proviso | null;
  /** The mean Wounds of all its attacks, before any Destiny is spent on dice; `null` where they cannot be told. */
  readonly wounds: number | null;
}

/** Where a foe could go and attack in its next turn, as things stand. */
export interface FoeReach {
  readonly kind: 'enemy' | 'rival' | 'acted' | 'possible';
  readonly moves: readonly Square[];
  readonly strikes: readonly Square[];
}

/** Everyone who could attack a Pirate on its square between this turn and its next, the hardest hitter first. */
export function threatsTo(field: Field, pirate: Figure): Threat[] {
  return field.battle.figures
    .filter((foe) => foe.seat !== pirate.seat && hasTurnLeft(field, foe))
    .flatMap((foe) => threatFrom(field, foe, pirate) ?? [])
    .sort((one, other) => (other.wounds ?? 0) - (one.wounds ?? 0));
}

/** `null` for a figure that is off the map, or will not act again. */
export function foeReachOf(field: Field, foe: Figure): FoeReach | null {
  if (foe.status === 'waiting' || !hasTurnLeft(field, foe)) return null;
  const moves = onwardFrom(field, foe, [foe.square]);
  const afterMoving = squaresStruckFrom(field, foe, moves).filter((square) => wouldMoveFor(field, foe, square));
  const strikes = [...new Set([...squaresStruckFrom(field, foe, [foe.square]), ...afterMoving])];
  const side = foe.seat === null ? 'enemy' : hasActed(field, foe) ? 'acted' : 'rival';
  return { kind: slumberOf(foe) === null ? side : 'possible', moves, strikes };
}

/** Where a rival could attack after two Moves, with an extra action that its gang can afford. */
export function strikesWithDestiny(field: Field, foe: Figure, { moves }: FoeReach): Square[] {
  return destinyOf(field, foe) === 0 ? [] : squaresStruckFrom(field, foe, onwardFrom(field, foe, moves));
}

/** Whom each waking Enemy would go for, if its turn came now. */
export function intentsOf(field: Field): { readonly enemy: Figure; readonly target: Figure }[] {
  return field.battle.figures.flatMap((enemy) => {
    if (enemy.seat !== null || slumberOf(enemy) !== null || !isStanding(enemy)) return [];
    const target = chooseEnemyMove(field, enemy, ACTIONS)?.choice?.target;
    return target ? [{ enemy, target }] : [];
  });
}

function hasActed({ battle: { turn } }: Field, foe: Figure): boolean {
  return foe.seat !== null && turn !== null && (turn.kind === 'enemy' || turn.leader > foe.leader);
}

function hasTurnLeft(field: Field, foe: Figure): boolean {
  return foe.status !== 'out' && !(hasActed(field, foe) && field.battle.round === field.scenario.rounds);
}

function slumberOf({ status, asleep }: Figure): Proviso | null {
  return status === 'fallen' ? 'rises' : asleep ? 'wakes' : null;
}

function threatFrom(field: Field, foe: Figure, pirate: Figure): Threat | null {
  if (foe.status !== 'waiting') {
    const threat = attackAsThingsStand(field, foe, pirate);
    if (threat !== null) return threat;
    if (hasLongShot(field, foe, [foe.square], pirate.square))
      return { foe: foe.id, proviso: slumberOf(foe) ?? 'shifts', wounds: null };
  }
  // A Coin brings a rival back for the next round, where it matters only if it acts before this Pirate.
  if (foe.seat === null || !hasActed(field, foe)) return null;
  const canReturn = foe.status === 'waiting' || gangOf(field, foe.seat).coins > 0;
  if (!canReturn || !hasLongShot(field, foe, areaOf(field, foe.seat), pirate.square)) return null;
  return { foe: foe.id, proviso: foe.status === 'waiting' ? 'returns' : 'shifts', wounds: null };
}

function attackAsThingsStand(field: Field, foe: Figure, pirate: Figure): Threat | null {
  const moves = wouldMoveFor(field, foe, pirate.square) ? onwardFrom(field, foe, [foe.square]) : [];
  const wounds = [
    ...woundsFrom(field, foe, pirate, [foe.square], ACTIONS),
    ...woundsFrom(field, foe, pirate, moves, ACTIONS - 1),
  ];
  if (wounds.length > 0) return { foe: foe.id, proviso: slumberOf(foe), wounds: Math.max(...wounds) };
  if (destinyOf(field, foe) === 0 || !hasLongShot(field, foe, [foe.square], pirate.square)) return null;
  const late = woundsFrom(field, foe, pirate, onwardFrom(field, foe, moves), ACTIONS - 1);
  return late.length === 0 ? null : { foe: foe.id, proviso: 'destiny', wounds: Math.max(...late) };
}

/** The mean Wounds of so many attacks, for each of the standpoints from which there is one. */
function woundsFrom(field: Field, foe: Figure, pirate: Figure, squares: readonly Square[], attacks: number): number[] {
  const weapons = weaponsOf(field, foe);
  return squares.flatMap((from) => {
    const usable = weaponsAgainst(field, foe, weapons, [from, pirate.square]);
    if (usable.length === 0) return [];
    const there = supposing(field, foe, from);
    const means = usable.map((weapon) => oddsOfContest(there, weapon.contest(there, figureOf(there, foe.id), pirate)));
    const best = (all: typeof means): number => Math.max(0, ...all.map(({ wounds }) => wounds));
    return [best(means) + (attacks - 1) * best(means.filter((_, index) => usable[index]?.isRepeatable))];
  });
}
