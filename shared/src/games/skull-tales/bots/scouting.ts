import type { Seat } from '../../../engine/game';
import { itemAt, sum } from '../../../engine/lists';
import { rateOptions, sharesOf, type Features } from '../../../engine/network';
import { pirateCard, skillCard, type Cards } from '../pack/cards';
import type { Stat } from '../pack/types';
import { SCENARIO_NUMBERS, type Battle, type ScenarioNumber } from '../state';
import { SCOUT } from './networks';
import { abilityWorth } from './worth';

// Hard's draft. The scout goes by a card's numbers and not its name, so that it can judge any pack.

/** What a Pirate adds to a gang, before the scenario is known. */
export function recruitWorth(cards: Cards, id: string): number {
  return sum(SCENARIO_NUMBERS.map((scenario) => gangRating(cards, [id], scenario)));
}

export function chanceInScenario(cards: Cards, { gangs }: Battle, seat: Seat, scenario: ScenarioNumber): number {
  return itemAt(sharesOf(gangs.map((gang) => gangRating(cards, gang.cards, scenario))), seat);
}

function gangRating(cards: Cards, gang: readonly string[], scenario: ScenarioNumber): number {
  const recruits = gang.map((id) => recruitOf(cards, id));
  return sum(rateOptions(SCOUT, settingOf(scenario), recruits));
}

export function settingOf(scenario: ScenarioNumber): Features {
  return SCENARIO_NUMBERS.map((number) => Number(number === scenario) / 2);
}

/** Each is measured from about the usual. The cost stands for the Destiny that a cheap gang is given. */
export function recruitOf(cards: Cards, id: string): Features {
  const card = pirateCard(cards, id);
  const { melee, ranged } = card;
  const skills = card.skills.map((skill) => skillCard(cards, skill));
  const bonuses = skills.flatMap((skill) => skill.bonuses);
  const bonusTo = (stat: Stat): number => sum(bonuses.filter(({ to }) => to === stat).map(({ amount }) => amount));
  const companion = card.companion === null ? null : pirateCard(cards, card.companion).role;
  return [
    (card.cost - 30) / 5,
    (card.health - 9) / 2,
    card.movement + bonusTo('movement') - 6,
    (card.initiative - 5) / 5,
    (card.agility - 3) / 2,
    (card.strength - 2.5) / 2,
    (melee.dice * melee.damage - 3) / 2,
    ranged ? (ranged.dice * ranged.damage) / 3 : 0,
    (ranged?.range ?? 0) / 6,
    bonusTo('defence'),
    sum(skills.map((skill) => abilityWorth(skill, card))) / 3,
    sum(skills.map(({ talents }) => talents.length)),
    ...(['strike', 'leap', 'heal', 'guard', 'hook'] as const).map((effect) =>
      Number(skills.some(({ action }) => action?.effect === effect)),
    ),
    Number(companion === 'pet'),
    Number(companion === 'twin'),
  ];
}
