import type { Deed } from '../actions';
import { gearCard } from '../pack/cards';
import type { Ability, Skill } from '../pack/types';
import type { Figure } from '../state';
import { touches, type Field } from './field';
import { itemsOf, pickUpDeeds, tradeDeeds } from './items';
import { crossingsFor, escapePath, isEngaged } from './movement';
import { reachFor } from './reach';
import { sheetOf } from './stats';
import { aimsOf, foesInReach, foesInSight, foesToShoot, pushSquares } from './targets';

/** Everything that a Pirate could spend an action on. */
export function deedsOf(field: Field, figure: Figure): Deed[] {
  return [
    ...travelDeeds(field, figure),
    ...fightDeeds(field, figure),
    ...abilityDeeds(field, figure),
    ...itemDeeds(field, figure),
    ...buryDeeds(field, figure),
  ];
}

export function usesLeft(figure: Figure, skill: Skill): number {
  return skill.uses === null ? Infinity : skill.uses - figure.used.filter((id) => id === skill.id).length;
}

export function travelDeeds(field: Field, figure: Figure): Deed[] {
  const walk = isEngaged(field, figure) ? 'disengage' : 'move';
  const deeds = reachFor(field, figure, walk).squares.map((to): Deed => ({ type: walk, figure: figure.id, to }));
  if (walk === 'disengage') return deeds;
  for (const { to } of crossingsFor(field, figure)) deeds.push({ type: 'jump', figure: figure.id, to });
  if (escapePath(field, figure)) deeds.push({ type: 'escape', figure: figure.id });
  return deeds;
}

function fightDeeds(field: Field, figure: Figure): Deed[] {
  const deeds: Deed[] = [];
  for (const foe of foesInReach(field, figure)) {
    deeds.push({ type: 'melee', figure: figure.id, target: foe.id });
    for (const to of pushSquares(field, foe)) deeds.push({ type: 'push', figure: figure.id, target: foe.id, to });
  }
  for (const foe of foesToShoot(field, figure)) deeds.push({ type: 'shoot', figure: figure.id, target: foe.id });
  if (foesInSight(field, figure, Infinity).length > 0) deeds.push({ type: 'insult', figure: figure.id });
  return deeds;
}

function abilityDeeds(field: Field, figure: Figure): Deed[] {
  const deeds: Deed[] = [];
  const offer = (type: 'skill' | 'use', { id, action }: Ability): void => {
    if (action === null) return;
    for (const at of aimsOf(field, figure, action)) deeds.push({ type, figure: figure.id, ability: id, at });
  };
  for (const skill of sheetOf(field, figure).skills) if (usesLeft(figure, skill) > 0) offer('skill', skill);
  for (const id of figure.gear) offer('use', gearCard(field.cards, id));
  return deeds;
}

function itemDeeds(field: Field, figure: Figure): Deed[] {
  const drops = itemsOf(figure).map((item): Deed => ({ type: 'drop', figure: figure.id, item }));
  return [...pickUpDeeds(field, figure), ...drops, ...tradeDeeds(field, figure)];
}

function buryDeeds(field: Field, figure: Figure): Deed[] {
  return field.battle.figures
    .filter(
      ({ status, square }) =>
        status === 'fallen' && (square === figure.square || touches(field, figure.square, square)),
    )
    .map(({ id }) => ({ type: 'bury', figure: figure.id, target: id }));
}
