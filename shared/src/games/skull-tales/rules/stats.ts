import { levelOf } from '../board/squares';
import { gearCard, lookUp, pirateCard, type Sheet } from '../pack/cards';
import type { Ability, Attributes, Condition, Stat, Talent } from '../pack/types';
import type { Figure } from '../state';
import { friendsOf, isBeside, touches, type Field } from './field';

/** With more, one prompt could list more Moves than the engine allows. */
export const MAX_MOVEMENT = 7;
const HARD_LINE_PLAYERS = 4;

export function sheetOf({ battle, cards }: Field, figure: Figure): Sheet {
  return lookUp(battle.gangs.length === HARD_LINE_PLAYERS ? cards.hardSheets : cards.sheets, figure.card);
}

/** As printed: for an Enemy, the line for this number of players. */
export function attributesOf(field: Field, figure: Figure): Attributes {
  return sheetOf(field, figure).attributes;
}

export function healthOf(field: Field, figure: Figure): number {
  return attributesOf(field, figure).health;
}

export function healthLeft(field: Field, figure: Figure): number {
  return healthOf(field, figure) - figure.wounds;
}

export function abilitiesOf(field: Field, figure: Figure): readonly Ability[] {
  const { skills } = sheetOf(field, figure);
  return figure.gear.length === 0 ? skills : [...skills, ...figure.gear.map((id) => gearCard(field.cards, id))];
}

export function hasTalent(field: Field, figure: Figure, talent: Talent): boolean {
  return abilitiesOf(field, figure).some((ability) => ability.talents.includes(talent));
}

export function isPet(field: Field, figure: Figure): boolean {
  return figure.leader !== figure.id && pirateCard(field.cards, figure.card).role === 'pet';
}

/** A number as it stands now, with Skills, gear, defence dice gained and a Goal's weight and shelter. */
export function statOf(field: Field, figure: Figure, stat: Stat, opponent: Figure | null = null): number {
  let value = sheetOf(field, figure).stats[stat];
  for (const ability of abilitiesOf(field, figure)) {
    for (const bonus of ability.bonuses) {
      if (bonus.to === stat && holds(field, bonus.when, figure, opponent)) value += bonus.amount;
    }
  }
  if (stat === 'defence') value += figure.guard + (figure.goals > 0 ? field.core.carrierDice : 0);
  if (stat !== 'movement') return Math.max(0, value);
  const burden = figure.goals > 0 && !hasTalent(field, figure, 'porter') ? 1 : 0;
  return Math.max(1, Math.min(MAX_MOVEMENT, value) - burden);
}

/** 0 for a figure with no ranged attack, whatever it carries. */
export function rangeOf(field: Field, figure: Figure): number {
  return attributesOf(field, figure).ranged === null ? 0 : statOf(field, figure, 'range');
}

function holds(field: Field, condition: Condition, figure: Figure, opponent: Figure | null): boolean {
  switch (condition) {
    case 'always':
      return true;
    case 'wounded':
      return figure.wounds > 0;
    case 'on-high-ground':
      return levelOf(field.board, figure.square) > 0;
    case 'beside-a-friend':
      return friendsOf(field, figure).some((friend) => touches(field, figure.square, friend.square));
    case 'against-enemies':
      return opponent !== null && opponent.seat === null;
    case 'against-pirates':
      return opponent !== null && opponent.seat !== null;
    case 'against-wounded':
      return opponent !== null && opponent.wounds > 0;
    case 'against-outnumbered':
      return (
        opponent !== null && friendsOf(field, figure).some((friend) => isBeside(field, opponent.square, friend.square))
      );
  }
}
