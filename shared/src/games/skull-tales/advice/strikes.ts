import { canStandOn, squaresWithin } from '../board/squares';
import type { Square } from '../board/types';
import { enemyCard } from '../pack/cards';
import { routesOf } from '../rules/enemy-moves';
import { isNearPost } from '../rules/enemy-targets';
import { figureOn, foesOf, touches, type Field } from '../rules/field';
import { aimsOf, isFreeToShoot } from '../rules/targets';
import type { Figure } from '../state';
import { effectsOf, reaches, weaponsOf, type Weapon } from './weapons';

/** Where one more action can take a figure from any of these squares, with everyone else where they are. */
export function onwardFrom(field: Field, figure: Figure, squares: readonly Square[]): Square[] {
  const leaps = effectsOf(field, figure).filter(({ effect }) => effect.effect === 'leap');
  const onward = new Set<Square>();
  for (const square of squares) {
    const there = { ...figure, square };
    for (const { to } of routesOf(field, there)) onward.add(to);
    for (const { effect } of leaps) for (const to of aimsOf(field, there, effect)) onward.add(to);
  }
  return [...onward];
}

/** A guard attacks from where it stands, and leaves that square only for a Pirate near its post. */
export function wouldMoveFor(field: Field, figure: Figure, square: Square): boolean {
  const isGuard = figure.seat === null && enemyCard(field.cards, figure.card).behaviour === 'guard';
  return !isGuard || isNearPost(field, figure, square);
}

/** Those of its weapons with which a figure on `from` could attack a foe on `to`. */
export function weaponsAgainst(
  field: Field,
  figure: Figure,
  weapons: readonly Weapon[],
  [from, to]: readonly [Square, Square],
): Weapon[] {
  const catches = (weapon: Weapon): boolean =>
    weapon.blasts &&
    foesOf(field, figure).some(({ square }) => touches(field, square, to) && reaches(field, weapon, from, square));
  return weapons.filter(
    (weapon) =>
      (reaches(field, weapon, from, to) || catches(weapon)) &&
      (weapon.range === null || isFreeToShoot(field, { ...figure, square: from })),
  );
}

/** Every square on which a figure could attack a foe from one of its standpoints. */
export function squaresStruckFrom(field: Field, figure: Figure, standpoints: readonly Square[]): Square[] {
  const weapons = weaponsOf(field, figure);
  const farthest = Math.max(...weapons.map(({ range, blasts }) => (range ?? 1) + (blasts ? 1 : 0)));
  const struck = new Set<Square>();
  for (const from of standpoints) {
    for (const to of squaresWithin(field.board, from, farthest)) {
      if (struck.has(to) || !canStandOn(field.board, to)) continue;
      if (weaponsAgainst(field, figure, weapons, [from, to]).length > 0) struck.add(to);
    }
  }
  return [...struck].filter((square) => figureOn(field, square)?.seat !== figure.seat);
}
