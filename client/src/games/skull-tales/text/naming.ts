import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { gearCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL, type FigureId, type Item, type ScenarioNumber } from '@three-skulls/shared/games/skull-tales/state';
import { about, formatPercent, type Roster, type Values } from '../../../kit';
import { cardOf, numberOf } from '../figures';
import { wordsOf } from './card-words';
import { t } from '../words';

export function figureName({ battle, cards }: Field, id: FigureId): string {
  const figure = itemAt(battle.figures, id);
  const { name } = wordsOf(cardOf(cards, figure));
  const number = numberOf(battle, figure);
  return number === null ? name : t('text.numbered', { name, number });
}

export function itemName({ cards }: Field, item: Item): string {
  return item === GOAL ? t('text.goal') : wordsOf(gearCard(cards, item)).name;
}

/** For a sentence about a player or their gang, where `{{name}}` is a figure's. */
export function aboutPlayer(seat: Seat, roster: Roster): Values {
  const { name: player, context } = about(seat, roster);
  return { player, context };
}

/** A label that stands apart. It never goes into a clause. */
export function gangName({ seat: listener, names }: Roster, seat: Seat): string {
  return seat === listener ? t('text.yourGang') : t('text.gangOf', { name: itemAt(names, seat) });
}

/** A chance is never rounded to certainty. */
export function formatChance(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return t('text.belowOnePercent');
  return rounded === 100 && chance < 1 ? t('text.above99Percent') : formatPercent(chance);
}

/** How a scenario is won. */
export function goalOf(scenario: ScenarioNumber): string {
  return t(`text.toWin.${scenario}`);
}
