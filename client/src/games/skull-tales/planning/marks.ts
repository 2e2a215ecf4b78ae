import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { reachOf } from '@three-skulls/shared/games/skull-tales/advice/reach';
import { sightBetween, squaresInSight } from '@three-skulls/shared/games/skull-tales/board/sight';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { effectOf } from '@three-skulls/shared/games/skull-tales/rules/contests';
import { figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { pathTo } from '@three-skulls/shared/games/skull-tales/rules/movement';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import { attackOffers } from './square-offers';
import { directOffers, fieldFor, isDeed, type Offer, type Situation } from './offers';
import { pushesLike, type Selection } from './selection';

/** Where the player could go and whom they could attack. */
export interface Possibilities {
  /** One Move away, or where a figure may be placed. */
  readonly near: readonly Square[];
  readonly far: readonly Square[];
  /** Reached by a Jump/Climb, or aimed at by the chosen tool. */
  readonly spots: readonly Square[];
  readonly attacks: readonly Offer[];
}

export const NO_POSSIBILITIES: Possibilities = { near: [], far: [], spots: [], attacks: [] };

export function possibilitiesOf(situation: Situation): Possibilities {
  const { field, figure } = situation;
  const offers = directOffers(situation);
  const squaresOf = (...types: Action['type'][]): Square[] =>
    offers.filter(({ action }) => types.includes(action.type)).map(({ square }) => square);
  const canMove = figure !== null && squaresOf('move').length > 0;
  return {
    near: squaresOf('move', 'disengage', 'place'),
    far: canMove ? reachOf(field, figure).two : [],
    spots: squaresOf('jump'),
    attacks: field.battle.phase.kind === 'turn' ? attackOffers(situation) : [],
  };
}

/** A tool shows its own choices and hides the rest. */
export function narrowed(all: Possibilities, selection: Selection): Possibilities {
  const landings = pushesLike(selection).flatMap(({ action }) => ('to' in action ? [action.to] : []));
  if (landings.length > 0) return { ...NO_POSSIBILITIES, spots: landings };
  if (selection.tool === null) return all;
  if (selection.tool.kind === 'move') return { ...NO_POSSIBILITIES, near: all.near, far: all.far };
  if (selection.tool.kind === 'attack') return { ...NO_POSSIBILITIES, attacks: all.attacks };
  return { ...NO_POSSIBILITIES, spots: selection.choices.map(({ square }) => square) };
}

/** A plan as it is drawn. */
export interface PlanOutline {
  /** The squares walked, from the figure's own. */
  readonly walk: readonly Square[];
  /** A jump, or the fall of whoever is pushed. */
  readonly hop: readonly [Square, Square] | null;
  /** From the figure to what it acts on. */
  readonly aim: readonly [Square, Square] | null;
  /** Where the figure ends up. */
  readonly end: Square;
}

export function outlineOf(field: Field, offer: Offer): PlanOutline {
  const { action, approach, square } = offer;
  if (!isDeed(action)) return { walk: [], hop: null, aim: null, end: square };
  const then = fieldFor(field, offer);
  const figure = figureOf(then, action.figure);
  const standing: PlanOutline = { walk: approach, hop: null, aim: null, end: figure.square };
  switch (action.type) {
    case 'move':
    case 'disengage': {
      const leg = pathTo(then, figure, action.to, action.type) ?? [];
      return { ...standing, walk: [...approach.slice(0, -1), ...leg], end: action.to };
    }
    case 'jump':
      return { ...standing, hop: [figure.square, action.to], end: action.to };
    case 'push':
      return { ...standing, aim: [figure.square, square], hop: [square, action.to] };
    case 'skill':
    case 'use':
      if (effectOf(field, action.ability)?.effect === 'leap')
        return { ...standing, hop: [figure.square, square], end: square };
      return square === figure.square ? standing : { ...standing, aim: [figure.square, square] };
    default:
      return square === figure.square ? standing : { ...standing, aim: [figure.square, square] };
  }
}

export function hiddenFrom({ board }: Field, square: Square): Square[] {
  const seen = new Set([square, ...squaresInSight(board, square)]);
  return board.terrain.flatMap((terrain, other) => (terrain === 'void' || seen.has(other) ? [] : [other]));
}

/** The foes that a figure would see from a square, and so be seen by. */
export function foesSeenFrom({ battle, board }: Field, figure: Figure, from: Square): Figure[] {
  return battle.figures.filter(
    ({ seat, status, square }) =>
      seat !== figure.seat && status === 'standing' && sightBetween(board, from, square) !== 'blocked',
  );
}
