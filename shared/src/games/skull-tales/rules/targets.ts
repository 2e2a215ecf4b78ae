import { isInSight } from '../board/sight';
import { canStandOn, levelOf, rangeBetween, squaresWithin } from '../board/squares';
import type { Square } from '../board/types';
import type { Effect } from '../pack/types';
import type { Figure } from '../state';
import { ARMS_REACH, type Strike } from './contests';
import { foesOf, friendsOf, isBeside, isFree, touches, type Field } from './field';
import { isEngaged } from './movement';
import { hasTalent, rangeOf } from './stats';

export function foesInReach(field: Field, figure: Figure): Figure[] {
  return foesOf(field, figure).filter((foe) => touches(field, figure.square, foe.square));
}

export function foesInSight(field: Field, figure: Figure, range: number): Figure[] {
  return foesOf(field, figure).filter((foe) => isInSight(field.board, figure.square, foe.square, range));
}

export function isFreeToShoot(field: Field, figure: Figure): boolean {
  return !isEngaged(field, figure) || hasTalent(field, figure, 'point-blank');
}

export function foesToShoot(field: Field, figure: Figure): Figure[] {
  const range = rangeOf(field, figure);
  return range > 0 && isFreeToShoot(field, figure) ? foesInSight(field, figure, range) : [];
}

/** Free squares next to the target, never uphill. Gaps and obstacles touch nothing. */
export function pushSquares(field: Field, target: Figure): Square[] {
  const { board } = field;
  return (board.touching[target.square] ?? []).filter(
    (square) => levelOf(board, square) <= levelOf(board, target.square) && isFree(field, square),
  );
}

/** Where a hooked foe lands: the free square beside the figure that is nearest to it, never uphill. */
export function hookSquare(field: Field, figure: Figure, target: Figure): Square | null {
  const { board } = field;
  if (levelOf(board, figure.square) > levelOf(board, target.square)) return null;
  if (isBeside(field, figure.square, target.square)) return null;
  const [nearest] = (board.beside[figure.square] ?? [])
    .filter((square) => isFree(field, square))
    .sort((one, other) => rangeBetween(board, one, target.square) - rangeBetween(board, other, target.square));
  return nearest ?? null;
}

/** The squares at which an effect can be aimed. */
export function aimsOf(field: Field, figure: Figure, effect: Effect): Square[] {
  const squaresOf = (figures: readonly Figure[]): Square[] => figures.map(({ square }) => square);
  switch (effect.effect) {
    case 'heal':
      return squaresOf(gangInRange(field, figure, effect.range).filter(({ wounds }) => wounds > 0));
    case 'guard':
      return squaresOf(gangInRange(field, figure, effect.range).filter(({ guard }) => guard < effect.dice));
    case 'strike': {
      const foes = foesToStrike(field, figure, effect);
      return effect.spread === 'all' && foes.length > 0 ? [figure.square] : squaresOf(foes);
    }
    case 'leap':
      return figure.goals > 0 ? [] : leapSquares(field, figure, effect.range);
    case 'hook': {
      const foes = isFreeToShoot(field, figure) ? foesInSight(field, figure, effect.range) : [];
      return squaresOf(foes.filter((foe) => hookSquare(field, figure, foe) !== null));
    }
  }
}

/** Everyone whom a strike aimed at a square attacks, the one on that square first. */
export function struckBy(field: Field, figure: Figure, strike: Strike, at: Square): Figure[] {
  if (strike.spread === 'all') return foesToStrike(field, figure, strike);
  const foes = foesOf(field, figure);
  const caught = strike.spread === 'blast' ? foes.filter((foe) => touches(field, at, foe.square)) : [];
  return [...foes.filter((foe) => foe.square === at), ...caught];
}

function foesToStrike(field: Field, figure: Figure, { range }: Strike): Figure[] {
  if (range === ARMS_REACH) return foesInReach(field, figure);
  return isFreeToShoot(field, figure) ? foesInSight(field, figure, range) : [];
}

function gangInRange(field: Field, figure: Figure, range: number): Figure[] {
  const near = friendsOf(field, figure).filter((friend) => isInSight(field.board, figure.square, friend.square, range));
  return [figure, ...near];
}

function leapSquares(field: Field, figure: Figure, range: number): Square[] {
  const { board } = field;
  return squaresWithin(board, figure.square, range).filter(
    (square) => canStandOn(board, square) && isFree(field, square) && isInSight(board, figure.square, square, range),
  );
}
