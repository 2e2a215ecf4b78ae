import type { Deed } from '../actions';
import { sightBetween } from '../board/sight';
import { levelOf } from '../board/squares';
import { NOWHERE, type Square } from '../board/types';
import { gearCard, skillCard } from '../pack/cards';
import type { Effect } from '../pack/types';
import type { Figure, FigureId, Test } from '../state';
import { figureOf, type Field } from './field';
import { foesBeside } from './movement';
import { hasTalent, statOf } from './stats';

/** A `Roll` before its dice are thrown. The rules roll it, and the odds are worked out from it. */
export interface Contest {
  readonly test: Test;
  readonly figure: FigureId;
  readonly target: FigureId | null;
  readonly dice: number;
  readonly against: number;
  readonly need: number;
  readonly damage: number;
  readonly to: Square;
}

export type Strike = Extract<Effect, { effect: 'strike' }>;

/** A strike of this range is fought as melee, and a longer one as a shot. */
export const ARMS_REACH = 1;

/** What a deed rolls; `null` if nothing. A strike rolls once for each target: see `strikeContest`. */
export function contestOf(field: Field, deed: Deed): Contest | null {
  const figure = figureOf(field, deed.figure);
  switch (deed.type) {
    case 'melee':
      return meleeContest(field, figure, figureOf(field, deed.target));
    case 'shoot':
      return shotContest(field, figure, figureOf(field, deed.target));
    case 'push':
      return pushContest(field, figure, figureOf(field, deed.target), deed.to);
    case 'jump':
      return jumpContest(field, figure, deed.to);
    case 'disengage':
      if (figure.seat === null || hasTalent(field, figure, 'slippery')) return null;
      return soloContest('disengage', figure, statOf(field, figure, 'agility'), foesBeside(field, figure), 1, deed.to);
    case 'insult':
      return soloContest('insult', figure, statOf(field, figure, 'intelligence'), 1, 0, NOWHERE);
    default:
      return null;
  }
}

export function meleeContest(field: Field, figure: Figure, target: Figure): Contest {
  const dice = statOf(field, figure, 'melee', target);
  return attackContest(field, 'melee', figure, target, dice, statOf(field, figure, 'melee-damage', target));
}

export function shotContest(field: Field, figure: Figure, target: Figure): Contest {
  const dice = statOf(field, figure, 'ranged', target);
  return attackContest(field, 'ranged', figure, target, dice, statOf(field, figure, 'ranged-damage', target));
}

export function strikeContest(field: Field, figure: Figure, target: Figure, strike: Strike): Contest {
  const test = strike.range === ARMS_REACH ? 'melee' : 'ranged';
  return attackContest(field, test, figure, target, strike.dice, strike.damage);
}

/** The effect of a Skill or a gear card; their ids never clash. */
export function effectOf({ cards }: Field, ability: string): Effect | null {
  return (cards.skills.has(ability) ? skillCard(cards, ability) : gearCard(cards, ability)).action;
}

/** Being forced off high ground or into water costs Wounds. */
export function fallWounds(field: Field, target: Figure, to: Square): number {
  const { board } = field;
  const falls = levelOf(board, to) < levelOf(board, target.square);
  const sinks = board.terrain[to] === 'water' && !hasTalent(field, target, 'swimmer');
  return falls || sinks ? field.core.fallWounds : 0;
}

function attackContest(
  field: Field,
  test: 'melee' | 'ranged',
  figure: Figure,
  target: Figure,
  dice: number,
  damage: number,
): Contest {
  const rise = levelOf(field.board, target.square) - levelOf(field.board, figure.square);
  const slope = test === 'melee' ? -Math.max(0, rise) : Math.max(0, -rise);
  const cover = test === 'ranged' && sightBetween(field.board, figure.square, target.square) === 'covered' ? 1 : 0;
  const against = hasTalent(field, figure, 'piercing') ? 0 : statOf(field, target, 'defence', figure) + cover;
  return {
    test,
    figure: figure.id,
    target: target.id,
    dice: Math.max(0, dice + slope),
    against,
    need: 1,
    damage,
    to: NOWHERE,
  };
}

function pushContest(field: Field, figure: Figure, target: Figure, to: Square): Contest {
  const uphill = levelOf(field.board, target.square) > levelOf(field.board, figure.square) ? 1 : 0;
  return {
    test: 'push',
    figure: figure.id,
    target: target.id,
    dice: Math.max(0, statOf(field, figure, 'strength', target) + field.core.pushDice - uphill),
    against: statOf(field, target, 'strength', figure),
    need: 1,
    damage: fallWounds(field, target, to) + (hasTalent(field, figure, 'rough') ? 1 : 0),
    to,
  };
}

function jumpContest(field: Field, figure: Figure, to: Square): Contest | null {
  const kind = field.board.crossings[figure.square]?.find((crossing) => crossing.to === to)?.kind;
  if (kind === 'down' || figure.seat === null || hasTalent(field, figure, 'sure-footed')) return null;
  const agility = statOf(field, figure, 'agility');
  return soloContest(kind === 'up' ? 'climb' : 'jump', figure, agility, 1, kind === 'gap' ? 1 : 0, to);
}

function soloContest(test: Test, figure: Figure, dice: number, need: number, damage: number, to: Square): Contest {
  return { test, figure: figure.id, target: null, dice, against: 0, need, damage, to };
}
