import type { Seat } from '../../../engine/game';
import { itemAt } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import { boardOf } from '../board/board';
import type { Board, Square } from '../board/types';
import type { Event } from '../events';
import { cardsOf, type Cards } from '../pack/cards';
import { LESSON } from '../pack/own/lesson';
import type { Pack, Scenario } from '../pack/types';
import type { Battle, Figure, FigureId, Gang } from '../state';
import { coreRulesOf, type CoreRules } from './versions';

/** A battle with the cards, the map and the version of the rules that it is fought with. */
export interface Field {
  readonly battle: Battle;
  readonly cards: Cards;
  readonly scenario: Scenario;
  readonly board: Board;
  readonly core: CoreRules;
}

/** A field whose battle is a private copy, which the rules change in place. */
export interface Play extends Field {
  readonly random: Random;
  /** Reports an event. Call it after making the event's changes, so that they are sent with it. */
  readonly emit: (event: Event) => void;
}

export function fieldOf(pack: Pack, battle: Battle): Field {
  if (battle.scenario === null) throw new RangeError('There is no field until the scenario is chosen.');
  const scenario = scenarioOf(pack, battle);
  return { battle, cards: cardsOf(pack), scenario, board: boardOf(scenario), core: coreRulesOf(battle) };
}

/** The first of the pack, until one is chosen. */
export function scenarioOf(pack: Pack, { lesson, scenario }: Battle): Scenario {
  return lesson ? LESSON : itemAt(pack.scenarios, (scenario ?? 1) - 1);
}

/** Its events are dropped, unless there is a listener. */
export function startPlay(field: Field, random: Random, listener?: (event: Event, battle: Battle) => void): Play {
  const { cards, scenario, board, core } = field;
  const battle = copyOf(field.battle);
  return { battle, cards, scenario, board, core, random, emit: (event) => listener?.(event, battle) };
}

/** Only a battle, its gangs and its figures are ever changed in place; all else in it is replaced whole. */
export function copyOf(battle: Battle): Battle {
  return {
    ...battle,
    gangs: battle.gangs.map((gang) => ({ ...gang })),
    figures: battle.figures.map((figure) => ({ ...figure })),
  };
}

export function figureOf({ battle }: Field, id: FigureId): Figure {
  return itemAt(battle.figures, id);
}

export function gangOf({ battle }: Field, seat: Seat): Gang {
  return itemAt(battle.gangs, seat);
}

/** Enemies have none. */
export function destinyOf(field: Field, figure: Figure): number {
  return figure.seat === null ? 0 : gangOf(field, figure.seat).destiny;
}

export function areaOf(field: Field, seat: Seat): readonly Square[] {
  const { area } = gangOf(field, seat);
  return area === null ? [] : itemAt(field.board.areas, area);
}

export function isStanding(figure: Figure): boolean {
  return figure.status === 'standing';
}

export function figureOn({ battle }: Field, square: Square): Figure | null {
  for (const figure of battle.figures) if (figure.square === square && isStanding(figure)) return figure;
  return null;
}

export function isFree(field: Field, square: Square): boolean {
  return figureOn(field, square) === null;
}

/** To a Pirate, Enemies and rival Pirates; to an Enemy, every Pirate. */
export function foesOf({ battle }: Field, figure: Figure): Figure[] {
  return battle.figures.filter((other) => other.seat !== figure.seat && isStanding(other));
}

export function friendsOf({ battle }: Field, figure: Figure): Figure[] {
  return battle.figures.filter((other) => other.seat === figure.seat && other.id !== figure.id && isStanding(other));
}

/** Within arm's reach, on either level. */
export function touches({ board }: Field, one: Square, other: Square): boolean {
  return board.touching[one]?.includes(other) ?? false;
}

/** Next to each other on one level. */
export function isBeside({ board }: Field, one: Square, other: Square): boolean {
  return board.beside[one]?.includes(other) ?? false;
}
