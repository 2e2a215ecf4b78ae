import { isShip, strengthOf, type Attack, type Card } from '@three-skulls/shared/games/skullywugs/cards';
import { oddsToSink } from '@three-skulls/shared/games/skullywugs/odds';
import { t } from '../words';

export function titleOf(card: Card): string {
  return t(`cards.name.${card}`);
}

export function ruleOf(card: Card): string {
  return isShip(card) ? t('cards.rule.ship', { strength: strengthOf(card) }) : t(`cards.rule.${card}`);
}

/** For a button. A ship's name alone would not say what it is. */
export function labelOf(card: Card): string {
  return isShip(card) ? t('cards.shipLabel', { name: titleOf(card), strength: strengthOf(card) }) : titleOf(card);
}

/** As the object of a sentence: "a Cannon", "the Salty Widow (strength 4)". */
export function inProse(card: Card): string {
  if (!isShip(card)) return t(`cards.inProse.${card}`);
  return t('cards.shipInProse', { name: titleOf(card), strength: strengthOf(card) });
}

/** "5 in 9". */
export function oddsInWords(card: Attack | 'return-fire', strength: number): string {
  return t('cards.odds', { ...oddsToSink(card, strength) });
}
