import { itemAt } from '@three-skulls/shared/engine/lists';
import { NOWHERE } from '@three-skulls/shared/games/skull-tales/board/types';
import type { SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { copyOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import { gain, lose } from '@three-skulls/shared/games/skull-tales/rules/items';
import { ACTIONS } from '@three-skulls/shared/games/skull-tales/rules/turns';
import { type Battle, type Figure, type FigureId } from '@three-skulls/shared/games/skull-tales/state';

/** The Enemies' turn has begun, but none of them has stirred. */
const NOBODY: FigureId = -1;

/**
 * The battle as it looks once an event has been acted out. One step can hold the whole of the Enemies' turn, and the
 * screen must not give away how it ends.
 */
export function afterEvent(before: Battle, event: SeenEvent): Battle {
  const battle = copyOf(before);
  if ('figure' in event) changeFigure(battle, itemAt(battle.figures, event.figure), event);
  else changeBattle(battle, event);
  return battle;
}

/** The figure whose turn it is, if it is on the map. */
export function actorOf({ turn, figures }: Battle): Figure | null {
  const leader = turn?.kind === 'pirate' ? turn.leader : turn?.figure;
  return figures.find((figure) => figure.leader === leader && figure.status === 'standing') ?? null;
}

function changeBattle(battle: Battle, event: SeenEvent): void {
  if (event.type === 'area-taken') itemAt(battle.gangs, event.seat).area = event.area;
  if (event.type === 'boosted') itemAt(battle.gangs, event.seat).destiny -= event.amount;
  if (event.type === 'enemies-began') battle.turn = { kind: 'enemy', figure: NOBODY, actions: 0, target: null };
  if (event.type === 'woke') for (const figure of battle.figures) figure.asleep = false;
  if (event.type === 'round-began') {
    battle.round = event.round;
    battle.turn = null;
  }
}

function changeFigure(battle: Battle, figure: Figure, event: SeenEvent): void {
  switch (event.type) {
    case 'placed':
      figure.status = 'standing';
      figure.square = event.square;
      break;
    case 'turn-began': {
      const { leader } = figure;
      battle.turn = { kind: 'pirate', seat: event.seat, leader, actions: ACTIONS, takenBy: [], extra: 'unbought' };
      for (const actor of battle.figures) if (actor.leader === leader) actor.guard = 0;
      break;
    }
    case 'targeted':
      battle.turn = { kind: 'enemy', figure: figure.id, actions: ACTIONS, target: event.target };
      break;
    case 'moved':
      figure.square = itemAt(event.path, event.path.length - 1);
      break;
    case 'wounded':
      figure.wounds += event.wounds;
      break;
    case 'healed':
      figure.wounds -= event.wounds;
      break;
    case 'guarded':
      figure.guard = event.dice;
      break;
    case 'defeated':
      takeOff(figure, event.fallen);
      if (event.scorer !== null) itemAt(battle.gangs, event.scorer).points += event.points;
      break;
    case 'withdrew':
    case 'escaped':
      takeOff(figure, false);
      break;
    case 'buried':
      takeOff(itemAt(battle.figures, event.target), false);
      break;
    case 'rise-rolled':
      if (event.rose) figure.status = 'standing';
      break;
    case 'picked-up': {
      const index = battle.loot.findIndex(({ item, square }) => item === event.item && square === event.square);
      battle.loot = battle.loot.toSpliced(index, 1);
      gain(figure, event.item);
      break;
    }
    case 'dropped':
      battle.loot = [...battle.loot, { item: event.item, square: event.square }];
      lose(figure, event.item);
      break;
    case 'handed':
      lose(figure, event.item);
      gain(itemAt(battle.figures, event.target), event.item);
      break;
    case 'ability-used':
      if (event.source === 'gear') lose(figure, event.ability);
      break;
    default:
      break;
  }
}

function takeOff(figure: Figure, leavesBones: boolean): void {
  figure.status = leavesBones ? 'fallen' : 'out';
  if (!leavesBones) figure.square = NOWHERE;
  figure.wounds = 0;
  figure.guard = 0;
}
