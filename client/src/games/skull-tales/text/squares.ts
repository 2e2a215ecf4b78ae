import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { figureOn, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { itemsOf } from '@three-skulls/shared/games/skull-tales/rules/items';
import { healthLeft, healthOf } from '@three-skulls/shared/games/skull-tales/rules/stats';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import { formatList, type Roster } from '../../../kit';
import { boundariesOf } from '../terrain/outline';
import { squareName } from '../terrain/grid';
import { aboutPlayer, figureName, gangName, itemName } from './naming';
import { t } from '../words';

/** All that a sighted player could tell about a square, most important first. */
export function describeSquare(field: Field, square: Square, roster: Roster): string {
  const { battle, board } = field;
  const occupant = figureOn(field, square);
  const fallen = battle.figures.filter((figure) => figure.status === 'fallen' && figure.square === square);
  const items = battle.loot.filter((loot) => loot.square === square).map(({ item }) => itemName(field, item));
  const facts = [
    occupant && describeFigure(field, occupant, roster),
    items.length > 0 && t('text.square.items', { items: formatList(items) }),
    ...fallen.map(({ id }) => t('text.square.fallen', { name: figureName(field, id) })),
    t(`text.square.terrain.${board.terrain[square] ?? 'void'}`),
    describeArea(field, square, roster),
    ...(['wall', 'doorway'] as const).map((edge) => describeEdges(field, square, edge)),
  ];
  return t('text.square.whole', { square: squareName(board, square), facts: facts.filter(Boolean).join(' ') });
}

export function describeFigure(field: Field, figure: Figure, roster: Roster): string {
  const items = itemsOf(figure).map((item) => itemName(field, item));
  const who = {
    name: figureName(field, figure.id),
    side: figure.seat === null ? t('text.square.enemy') : gangName(roster, figure.seat),
  };
  if (figure.status !== 'standing') return t(`text.square.status.${figure.status}`, who);
  const facts = [
    t('text.square.figure', { ...who, left: healthLeft(field, figure), health: healthOf(field, figure) }),
    figure.asleep && t('text.square.asleep'),
    figure.guard > 0 && t('text.square.guard', { count: figure.guard }),
    items.length > 0 && t('text.square.carries', { items: formatList(items) }),
  ];
  return facts.filter(Boolean).join(' ');
}

function describeArea({ battle, board }: Field, square: Square, roster: Roster): string | null {
  const area = board.areas.findIndex((squares) => squares.includes(square));
  if (area < 0) return null;
  const seat = battle.gangs.findIndex((gang) => gang.area === area);
  return seat < 0 ? t('text.square.area', { area: area + 1 }) : t('text.square.home', aboutPlayer(seat, roster));
}

function describeEdges({ board }: Field, square: Square, edge: 'wall' | 'doorway'): string | null {
  const sides = boundariesOf(board, square).filter((boundary) => boundary.edge === edge);
  const facings = formatList(sides.map(({ facing }) => t(`text.square.compass.${facing}`)));
  return sides.length === 0 ? null : t(`text.square.${edge}`, { facings });
}
