import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { figureOn, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { itemsOf } from '@three-skulls/shared/games/skull-tales/rules/items';
import { healthLeft, healthOf } from '@three-skulls/shared/games/skull-tales/rules/stats';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import type { Company } from '../../../kit/naming';
import { listOf } from '../../../ui/text/lists';
import { boundariesOf } from '../terrain/edges';
import { squareName } from '../terrain/grid';
import { figureName, gangName, itemName } from './naming';
import { t } from './words';

/** All that a sighted player could tell about a square, most important first. */
export function describeSquare(field: Field, square: Square, company: Company): string {
  const { battle, board } = field;
  const occupant = figureOn(field, square);
  const fallen = battle.figures.filter((figure) => figure.status === 'fallen' && figure.square === square);
  const items = battle.loot.filter((loot) => loot.square === square).map(({ item }) => itemName(field, item));
  const facts = [
    occupant && describeFigure(field, occupant, company),
    items.length > 0 && t('square.items', { items: listOf(items) }),
    ...fallen.map(({ id }) => t('square.fallen', { name: figureName(field, id) })),
    t(`square.terrain.${board.terrain[square] ?? 'void'}`),
    describeArea(field, square, company),
    ...(['wall', 'doorway'] as const).map((edge) => describeEdges(field, square, edge)),
  ];
  return t('square.whole', { square: squareName(board, square), facts: facts.filter(Boolean).join(' ') });
}

export function describeFigure(field: Field, figure: Figure, company: Company): string {
  const items = itemsOf(figure).map((item) => itemName(field, item));
  const who = {
    name: figureName(field, figure.id),
    side: figure.seat === null ? t('square.enemy') : gangName(company, figure.seat),
  };
  if (figure.status !== 'standing') return t(`square.status.${figure.status}`, who);
  const facts = [
    t('square.figure', { ...who, left: healthLeft(field, figure), health: healthOf(field, figure) }),
    figure.asleep && t('square.asleep'),
    figure.guard > 0 && t('square.guard', { count: figure.guard }),
    items.length > 0 && t('square.carries', { items: listOf(items) }),
  ];
  return facts.filter(Boolean).join(' ');
}

function describeArea({ battle, board }: Field, square: Square, company: Company): string | null {
  const area = board.areas.findIndex((squares) => squares.includes(square));
  if (area < 0) return null;
  const seat = battle.gangs.findIndex((gang) => gang.area === area);
  return seat < 0 ? t('square.area', { area: area + 1 }) : t('square.home', { gang: gangName(company, seat) });
}

function describeEdges({ board }: Field, square: Square, edge: 'wall' | 'doorway'): string | null {
  const sides = boundariesOf(board, square).filter((boundary) => boundary.edge === edge);
  const facings = listOf(sides.map(({ facing }) => t(`square.compass.${facing}`)));
  return sides.length === 0 ? null : t(`square.${edge}`, { facings });
}
