import { bestBy, itemAt } from '@three-skulls/shared/engine/lists';
import type { Action, Deed } from '@three-skulls/shared/games/skull-tales/actions';
import { supposing } from '@three-skulls/shared/games/skull-tales/advice/odds';
import { routeTo } from '@three-skulls/shared/games/skull-tales/advice/reach';
import { whyNot } from '@three-skulls/shared/games/skull-tales/advice/why-not';
import { rangeBetween } from '@three-skulls/shared/games/skull-tales/board/squares';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { figureOf, figureOn, foesOf, touches, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { pathWithin, reachFor } from '@three-skulls/shared/games/skull-tales/rules/reach';
import { foesToShoot } from '@three-skulls/shared/games/skull-tales/rules/targets';
import { actionsLeft } from '@three-skulls/shared/games/skull-tales/rules/turns';
import { GOAL, type Figure } from '@three-skulls/shared/games/skull-tales/state';
import { directOffers, isAttack, oddsFor, stepsOf, type Offer, type Situation } from './offers';

const PRECEDENCE: Readonly<Partial<Record<Action['type'], number>>> = {
  escape: 7,
  melee: 6,
  shoot: 6,
  'pick-up': 5,
  bury: 5,
  move: 4,
  disengage: 4,
  jump: 3,
  skill: 2,
  use: 1,
};

/** Apart from a shot, no action reaches further than a jump. */
const MAX_JUMP = 2;

/** Everything that a tap on a square could mean, the likeliest first. `via` is a Move that is already planned. */
export function offersAt(situation: Situation, square: Square, via: Square | null = null): Offer[] {
  const direct = directOffers(situation).filter((offer) => offer.square === square);
  const planned = via === null ? [] : approachOffers(situation, square, [via]);
  const kindsOffered = new Set([...planned, ...direct].map(({ action }) => action.type));
  const further = [...approachOffers(situation, square, movesOf(situation)), ...twoMoves(situation, square)].filter(
    ({ action }) => !kindsOffered.has(action.type),
  );
  const rank = (offer: Offer): number => likelihood(situation.field, offer);
  return [...planned, ...[...direct, ...further].toSorted((one, other) => rank(other) - rank(one))];
}

/** The likeliest attack on each foe that can be attacked this turn. */
export function attackOffers(situation: Situation): Offer[] {
  const { field, figure } = situation;
  const foes = figure === null ? [] : foesOf(field, figure);
  return foes.flatMap(({ square }) => offersAt(situation, square).find(({ action }) => isAttack(action)) ?? []);
}

/** Of two attacks, the one that does more for each action spent comes first. */
function likelihood(field: Field, offer: Offer): number {
  const precedence = PRECEDENCE[offer.action.type] ?? 0;
  if (!isAttack(offer.action)) return precedence;
  const woundsPerAction = (oddsFor(field, offer)?.wounds ?? 0) / stepsOf(offer).length;
  return precedence + woundsPerAction / (1 + woundsPerAction);
}

function movesOf({ actions, figure }: Situation): Square[] {
  return actions.flatMap((action) => (action.type === 'move' && action.figure === figure?.id ? [action.to] : []));
}

function twoMoves({ field, figure }: Situation, square: Square): Offer[] {
  if (figure === null || actionsLeft(field.battle, figure) < 2 || figureOn(field, square) !== null) return [];
  const route = routeTo(field, figure, square);
  if (route?.length !== 2) return [];
  return [{ action: { type: 'move', figure: figure.id, to: square }, square, approach: itemAt(route, 0) }];
}

/** The actions on a square that one Move would make possible, each from the best square to move to. */
function approachOffers({ field, figure }: Situation, square: Square, standpoints: readonly Square[]): Offer[] {
  if (figure === null || actionsLeft(field.battle, figure) < 2) return [];
  const reach = reachFor(field, figure, 'move');
  return deedsAimedAt(field, figure, square).flatMap((action) => {
    const offers = standpoints
      .filter((from) => isAllowedFrom(field, figure, from, action, square))
      .map((from) => ({ action, square, approach: pathWithin(reach, from) }));
    return offers.length === 0 ? [] : [bestBy(offers, (offer) => positionValue(field, offer))];
  });
}

/** A quick check, because `whyNot` lists every action and is too slow to call for each foe from each square. */
function isAllowedFrom(field: Field, figure: Figure, from: Square, deed: Deed, square: Square): boolean {
  if (deed.type === 'melee') return touches(field, from, square);
  if (deed.type !== 'shoot' && rangeBetween(field.board, from, square) > MAX_JUMP) return false;
  const supposed = supposing(field, figure, from);
  const moved = figureOf(supposed, figure.id);
  if (deed.type === 'shoot') return foesToShoot(supposed, moved).some(({ id }) => id === deed.target);
  return whyNot(supposed, moved, deed.type, square) === null;
}

/** Better odds come before a shorter walk. */
function positionValue(field: Field, offer: Offer): number {
  const odds = oddsFor(field, offer);
  return (odds === null ? 0 : odds.success + odds.wounds) - offer.approach.length / 1000;
}

function deedsAimedAt(field: Field, { id: figure, seat }: Figure, square: Square): Deed[] {
  const occupant = figureOn(field, square);
  if (occupant !== null && occupant.seat !== seat) {
    return (['melee', 'shoot'] as const).map((type) => ({ type, figure, target: occupant.id }));
  }
  const items = field.battle.loot.filter((loot) => loot.square === square).map(({ item }) => item);
  const item = items.includes(GOAL) ? GOAL : items[0];
  const fallen = field.battle.figures.filter((other) => other.status === 'fallen' && other.square === square);
  return [
    ...(item === undefined ? [] : [{ type: 'pick-up', figure, item, from: square } as const]),
    ...fallen.map(({ id }) => ({ type: 'bury', figure, target: id }) as const),
    { type: 'jump', figure, to: square },
  ];
}
