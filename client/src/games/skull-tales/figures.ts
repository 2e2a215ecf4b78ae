import { enemyCard, gearCard, pirateCard, type Cards } from '@three-skulls/shared/games/skull-tales/pack/cards';
import type { Ability, EnemyCard, PirateCard } from '@three-skulls/shared/games/skull-tales/pack/types';
import type { Battle, Figure } from '@three-skulls/shared/games/skull-tales/state';

export function cardOf(cards: Cards, figure: Figure): PirateCard | EnemyCard {
  return (figure.seat === null ? enemyCard : pirateCard)(cards, figure.card);
}

/** Counted from 1 among the Enemies of one kind; `null` for a figure that has no double. */
export function numberOf(battle: Battle, figure: Figure): number | null {
  const doubles = battle.figures.filter(({ card, seat }) => seat === null && card === figure.card);
  return figure.seat === null && doubles.length > 1 ? doubles.findIndex(({ id }) => id === figure.id) + 1 : null;
}

/** A Skill or a gear card; their ids never clash. */
export function abilityOf(cards: Cards, id: string): Ability {
  return cards.skills.get(id) ?? gearCard(cards, id);
}
