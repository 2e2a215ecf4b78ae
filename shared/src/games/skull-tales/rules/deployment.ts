import type { Seat } from '../../../engine/game';
import { range } from '../../../engine/lists';
import { shuffle } from '../../../engine/random';
import { walkBetween } from '../board/distances';
import { canStandOn, tileAt } from '../board/squares';
import { NOWHERE, type Square } from '../board/types';
import { GOAL, type Battle, type Figure, type FigureId, type Phase } from '../state';
import { areaOf, isFree, type Field, type Play } from './field';

const STARTING_COINS = 2;

export function newFigure(id: FigureId, card: string, seat: Seat | null, leader: FigureId): Figure {
  return {
    id,
    card,
    seat,
    leader,
    post: NOWHERE,
    status: 'waiting',
    square: NOWHERE,
    wounds: 0,
    guard: 0,
    gear: [],
    goals: 0,
    used: [],
    hurtBy: null,
    asleep: false,
    paid: false,
  };
}

/** Puts out the scenario's Enemies, Goals, gear and Coins. */
export function setScenario(play: Play): void {
  const { battle, board, cards, random } = play;
  battle.figures = [...battle.figures, ...enemiesOf(play)];
  const deck = shuffle([...cards.gear.keys()], random);
  const gear = board.gear.flatMap((square, index) => {
    const item = deck[index];
    return item === undefined ? [] : [{ square, item }];
  });
  battle.loot = [...board.goals.map((square) => ({ square, item: GOAL })), ...gear];
  battle.discards = deck.slice(gear.length).sort();
  if (battle.scenario === 3) for (const gang of battle.gangs) gang.coins = STARTING_COINS;
}

/** From the least valuable gang up, each takes an area and places every figure that waits. */
export function nextDeployment({ order, gangs, figures }: Battle): Phase | null {
  for (const seat of order) {
    if (gangs[seat]?.area === null) return { kind: 'area', seat };
    const waiting = figures.find((figure) => figure.seat === seat && figure.status === 'waiting');
    if (waiting) return { kind: 'place', seat, figure: waiting.id };
  }
  return null;
}

/** Two players use the first two areas, and three the first three. */
export function freeAreas({ gangs }: Battle): number[] {
  return range(gangs.length).filter((area) => gangs.every((gang) => gang.area !== area));
}

/** The free squares of a gang's area or, when it is full, the nearest outside it. */
export function placesFor(field: Field, seat: Seat): Square[] {
  const area = areaOf(field, seat);
  const inside = area.filter((square) => isFree(field, square));
  if (inside.length > 0) return inside;
  const { board } = field;
  const outside = range(board.terrain.length).filter((square) => canStandOn(board, square) && isFree(field, square));
  const walkTo = (square: Square): number => Math.min(...area.map((home) => walkBetween(board, square, home)));
  const nearest = Math.min(...outside.map(walkTo));
  return outside.filter((square) => walkTo(square) === nearest);
}

function enemiesOf({ battle, board, scenario }: Field): Figure[] {
  const enemies: Figure[] = [];
  for (const { square, mark } of board.marks) {
    const entry = scenario.legend.find((each) => each.mark === mark);
    if (entry === undefined || entry.players > battle.gangs.length) continue;
    const id = battle.figures.length + enemies.length;
    const asleep = scenario.sleepers?.tiles.includes(tileAt(scenario, board, square)?.name ?? '') ?? false;
    enemies.push({ ...newFigure(id, entry.enemy, null, id), post: square, status: 'standing', square, asleep });
  }
  return enemies;
}
