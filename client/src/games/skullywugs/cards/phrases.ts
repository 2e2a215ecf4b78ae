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

/** For the middle of a sentence: "a Cannon", "the Salty Widow (strength 4)". */
export function inProse(card: Card): string {
  const name = titleOf(card);
  if (isShip(card)) return t('cards.shipInProse', { name, strength: strengthOf(card) });
  return card === 'skullywugs' || card === 'fools-gold' || card === 'return-fire' ? name : t('cards.inProse', { name });
}

/** "5 in 9". */
export function oddsInWords(card: Attack | 'return-fire', strength: number): string {
  return t('cards.odds', { ...oddsToSink(card, strength) });
}
