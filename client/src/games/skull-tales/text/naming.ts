import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { gearCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL, type FigureId, type Item, type ScenarioNumber } from '@three-skulls/shared/games/skull-tales/state';
import type { Roster } from '../../../kit';
import { cardOf, numberOf } from '../figures';
import { t } from '../words';

export function figureName({ battle, cards }: Field, id: FigureId): string {
  const figure = itemAt(battle.figures, id);
  const { name } = cardOf(cards, figure);
  const number = numberOf(battle, figure);
  return number === null ? name : t('text.numbered', { name, number });
}

export function itemName({ cards }: Field, item: Item): string {
  return item === GOAL ? t('text.goal') : gearCard(cards, item).name;
}

export function gangName({ seat: listener, names }: Roster, seat: Seat): string {
  return seat === listener ? t('text.yourGang') : t('text.gangOf', { name: itemAt(names, seat) });
}

/** A chance is never rounded to certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return t('text.belowOnePercent');
  return rounded === 100 && chance < 1 ? t('text.above99Percent') : t('text.percent', { rounded });
}

/** How a scenario is won. */
export function goalOf(scenario: ScenarioNumber): string {
  return t(`text.toWin.${scenario}`);
}
