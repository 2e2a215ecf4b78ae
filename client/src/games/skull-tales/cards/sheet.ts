import {
  enemyCard,
  gearCard,
  pirateCard,
  skillCard,
  type Cards,
} from '@three-skulls/shared/games/skull-tales/pack/cards';
import type {
  EnemyCard,
  GearCard,
  Melee,
  PirateCard,
  Ranged,
  Skill,
  Stat,
} from '@three-skulls/shared/games/skull-tales/pack/types';
import { usesLeft } from '@three-skulls/shared/games/skull-tales/rules/deeds';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { healthLeft, healthOf, rangeOf, sheetOf, statOf } from '@three-skulls/shared/games/skull-tales/rules/stats';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

export type Measure = 'health' | 'initiative' | 'movement' | 'strength' | 'agility' | 'intelligence' | 'defence';

/** A Skill, a gear card or a behaviour, in words. */
export interface Trait {
  readonly name: string;
  readonly tag: string | null;
  readonly text: string;
}

/** What is printed under a portrait. */
export interface Sheet {
  readonly measures: readonly (readonly [Measure, number | string])[];
  readonly melee: Melee;
  readonly ranged: Ranged | null;
  readonly traits: readonly Trait[];
}

const PRINTED = ['health', 'initiative', 'movement', 'strength', 'agility', 'intelligence'] as const;

export function pirateSheet(cards: Cards, card: PirateCard): Sheet {
  const skills = card.skills
    .map((id) => skillCard(cards, id))
    .map((skill) => skillTrait(skill, skill.uses ?? Infinity));
  return {
    measures: PRINTED.map((measure) => [measure, card[measure]]),
    melee: card.melee,
    ranged: card.ranged,
    traits: card.companion === null ? skills : [...skills, companionTrait(pirateCard(cards, card.companion))],
  };
}

export function enemySheet(card: EnemyCard): Sheet {
  const { normal: line } = card;
  const measures = (['health', 'movement', 'strength', 'defence'] as const).map((name) => [name, line[name]] as const);
  return { measures, melee: line.melee, ranged: line.ranged, traits: [behaviourTrait(card)] };
}

/** A figure's numbers as they stand, with its Wounds, Skills and gear counted in. */
export function figureSheet(field: Field, figure: Figure): Sheet {
  const stat = (name: Stat): number => statOf(field, figure, name);
  const stats = (...names: (Stat & Measure)[]): Sheet['measures'] => names.map((name) => [name, stat(name)]);
  const health = [
    'health',
    t('cards.healthLeft', { left: healthLeft(field, figure), health: healthOf(field, figure) }),
  ] as const;
  const range = rangeOf(field, figure);
  const attacks = {
    melee: { dice: stat('melee'), damage: stat('melee-damage') },
    ranged: range === 0 ? null : { dice: stat('ranged'), damage: stat('ranged-damage'), range },
  };
  if (figure.seat === null) {
    const traits = [behaviourTrait(enemyCard(field.cards, figure.card))];
    return { ...attacks, measures: [health, ...stats('movement', 'strength', 'defence')], traits };
  }
  const goal = { name: t('cards.goals', { count: figure.goals }), tag: null, text: t('cards.goalText') };
  const { initiative } = pirateCard(field.cards, figure.card);
  return {
    ...attacks,
    measures: [
      health,
      ['initiative', initiative],
      ...stats('movement', 'defence', 'strength', 'agility', 'intelligence'),
    ],
    traits: [
      ...(figure.goals > 0 ? [goal] : []),
      ...sheetOf(field, figure).skills.map((skill) => skillTrait(skill, usesLeft(figure, skill))),
      ...figure.gear.map((id) => gearTrait(gearCard(field.cards, id))),
    ],
  };
}

export function gearTrait(card: GearCard): Trait {
  const { name, text } = wordsOf(card);
  return { name, text, tag: t(card.action === null ? 'cards.gear' : 'cards.gearAction') };
}

function skillTrait(skill: Skill, uses: number): Trait {
  const { name, text } = wordsOf(skill);
  if (skill.action === null) return { name, text, tag: null };
  return { name, text, tag: uses === Infinity ? t('cards.action') : t('cards.uses', { count: uses }) };
}

function companionTrait(card: PirateCard): Trait {
  const { health, movement, melee } = card;
  return {
    name: t('cards.companion', { name: wordsOf(card).name }),
    tag: null,
    text: t('cards.companionText', { health, movement, melee: melee.dice }),
  };
}

function behaviourTrait(card: EnemyCard): Trait {
  return { name: t(`cards.behaviour.${card.behaviour}`), tag: null, text: wordsOf(card).text };
}
