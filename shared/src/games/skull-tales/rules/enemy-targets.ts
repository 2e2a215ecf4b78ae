import { itemAt } from '../../../engine/lists';
import { UNREACHABLE, walkBetween } from '../board/distances';
import type { Square } from '../board/types';
import type { Candidates, TieBreak } from '../events';
import { pirateCard } from '../pack/cards';
import type { Behaviour } from '../pack/types';
import type { Figure } from '../state';
import { foesOf, type Field } from './field';
import { foesInReach, foesToShoot } from './targets';

/** A guard leaves its post for a Pirate who is within this many points of movement of it. */
const GUARD_RANGE = 3;

export interface TargetChoice {
  readonly target: Figure;
  readonly among: Candidates;
  readonly by: TieBreak;
}

/** Each behaviour looks for candidates in this order, and stops at the first kind of which there are any. */
export const PRIORITIES: Readonly<Record<Behaviour, readonly Candidates[]>> = {
  guard: ['adjacent', 'in-sight', 'near-post'],
  charge: ['adjacent', 'nearest'],
  skirmish: ['in-sight', 'adjacent', 'nearest'],
  hunt: ['carrier', 'adjacent', 'nearest'],
};

export function isNearPost({ board }: Field, guard: Figure, square: Square): boolean {
  return walkBetween(board, square, guard.post) <= GUARD_RANGE;
}

export function chooseTarget(field: Field, enemy: Figure, among: Candidates): TargetChoice | null {
  let left = candidatesOf(field, enemy, among);
  if (left.length === 0) return null;
  if (left.length === 1) return { target: itemAt(left, 0), among, by: 'only' };

  const tieBreaks: [TieBreak, (pirate: Figure) => number][] = [
    ['lowest-initiative', ({ card }) => -pirateCard(field.cards, card).initiative],
    ['highest-cost', ({ card }) => pirateCard(field.cards, card).cost],
    ['richest-gang', ({ seat }) => field.battle.order.findIndex((each) => each === seat)],
  ];
  for (const [by, rate] of tieBreaks) {
    left = allBest(left, rate);
    if (left.length === 1) return { target: itemAt(left, 0), among, by };
  }
  return { target: itemAt(left, 0), among, by: 'fixed-order' };
}

function candidatesOf(field: Field, enemy: Figure, among: Candidates): Figure[] {
  switch (among) {
    case 'adjacent':
      return foesInReach(field, enemy);
    case 'in-sight':
      return foesToShoot(field, enemy);
    case 'near-post':
      return foesOf(field, enemy).filter(({ square }) => isNearPost(field, enemy, square));
    case 'carrier':
      return foesOf(field, enemy).filter(({ goals }) => goals > 0);
    case 'nearest': {
      const walkTo = ({ square }: Figure): number => walkBetween(field.board, enemy.square, square);
      const reachable = foesOf(field, enemy).filter((pirate) => walkTo(pirate) < UNREACHABLE);
      return allBest(reachable, (pirate) => -walkTo(pirate));
    }
  }
}

function allBest(pirates: readonly Figure[], rate: (pirate: Figure) => number): Figure[] {
  const best = Math.max(...pirates.map(rate));
  return pirates.filter((pirate) => rate(pirate) === best);
}
