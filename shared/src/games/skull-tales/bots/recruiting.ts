import type { Seat } from '../../../engine/game';
import { itemAt, sum } from '../../../engine/lists';
import { walkBetween } from '../board/distances';
import type { Square } from '../board/types';
import { pirateCard, skillCard, type Cards } from '../pack/cards';
import type { PirateCard } from '../pack/types';
import type { Field } from '../rules/field';
import { DESTINY_LINE, gangValue, PICKS, startingDestiny } from '../rules/gangs';
import type { Battle, ScenarioNumber } from '../state';
import { abilityWorth } from './worth';

/** What a card's numbers are worth over a match, by the point. */
const WEIGHTS = { health: 1.1, wounds: 4, range: 0.5, movement: 1.4, initiative: 0.1, destiny: 1.3 } as const;
/** A companion shares its leader's actions, so much of its own worth goes unused. */
const COMPANION_SHARE = 0.1;
const TYPICAL_COST = DESTINY_LINE / PICKS;

/** How a gang compares with its rivals. 1 is level. */
export interface Edge {
  readonly speed: number;
  readonly might: number;
}

/** The mean Wounds of a card's better attack, against no defence. */
export function meanWounds({ melee, ranged }: PirateCard): number {
  return Math.max(melee.dice * melee.damage, ranged ? ranged.dice * ranged.damage : 0) / 2;
}

/** The card's own worth, and that of the Destiny that the gang would get if its later picks cost the usual. */
export function pickWorth(cards: Cards, picks: readonly string[], id: string): number {
  const value = gangValue(cards, [...picks, id]) + TYPICAL_COST * (PICKS - picks.length - 1);
  return cardWorth(cards, id) + startingDestiny(value) * WEIGHTS.destiny;
}

export function edgeOf(cards: Cards, { gangs }: Battle, seat: Seat): Edge {
  const ratioOf = (rate: (id: string) => number): number => {
    const totals = gangs.map((gang) => sum(gang.cards.map(rate)));
    const own = itemAt(totals, seat);
    return (own * (gangs.length - 1)) / (sum(totals) - own);
  };
  return { speed: ratioOf((id) => pirateCard(cards, id).movement), might: ratioOf((id) => cardWorth(cards, id)) };
}

/** Scenario II favours a fast gang, Scenario III a strong one, and Scenario I needs both. */
export function scenarioWorth({ speed, might }: Edge, scenario: ScenarioNumber): number {
  return { 1: (speed + might) / 2, 2: speed, 3: might }[scenario];
}

/** Points of movement from a square to Scenario I's Goal, or else on average to the other areas. */
export function distanceToAction({ battle, board }: Field, from: Square): number {
  const [goal] = board.goals;
  if (battle.scenario === 1 && goal !== undefined) return walkBetween(board, from, goal);
  const others = board.areas.filter((area) => !area.includes(from)).map((area) => itemAt(area, 0));
  return Math.round(sum(others.map((square) => walkBetween(board, from, square))) / others.length);
}

function cardWorth(cards: Cards, id: string): number {
  const card = pirateCard(cards, id);
  return (
    card.health * WEIGHTS.health +
    meanWounds(card) * WEIGHTS.wounds +
    (card.ranged?.range ?? 0) * WEIGHTS.range +
    card.movement * WEIGHTS.movement +
    card.initiative * WEIGHTS.initiative +
    sum(card.skills.map((skill) => abilityWorth(skillCard(cards, skill), card))) +
    (card.companion === null ? 0 : cardWorth(cards, card.companion) * COMPANION_SHARE)
  );
}
