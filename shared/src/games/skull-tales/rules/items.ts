import type { Deed } from '../actions';
import type { Square } from '../board/types';
import { withoutOne } from '../../../engine/lists';
import { GOAL, type Figure, type Item } from '../state';
import { areaOf, friendsOf, isBeside, touches, type Field, type Play } from './field';
import { isPet } from './stats';

const MAX_GEAR = 2;
const MAX_GOALS = 2;

/** Each kind of thing that it carries, once. */
export function itemsOf(figure: Figure): readonly Item[] {
  return figure.goals > 0 ? [...figure.gear, GOAL] : figure.gear;
}

/** Whether it could take an item, perhaps while handing another over. */
export function hasRoomFor(field: Field, figure: Figure, item: Item, giving: Item | null = null): boolean {
  if (isPet(field, figure)) return false;
  if (item === GOAL) return figure.goals < MAX_GOALS;
  return figure.gear.length < MAX_GEAR || (giving !== null && giving !== GOAL);
}

/** From its own square or the next, but Scenario I's Goal only from its own. */
export function isAtHand(field: Field, from: Square, item: Item, square: Square): boolean {
  if (square === from) return true;
  return touches(field, from, square) && !(item === GOAL && field.battle.scenario === 1);
}

export function pickUpDeeds(field: Field, figure: Figure): Deed[] {
  return field.battle.loot
    .filter(({ item, square }) => isAtHand(field, figure.square, item, square) && hasRoomFor(field, figure, item))
    .filter(
      (loot, index, all) => index === all.findIndex(({ item, square }) => item === loot.item && square === loot.square),
    )
    .map(({ item, square }) => ({ type: 'pick-up', figure: figure.id, item, from: square }));
}

export function tradingPartners(field: Field, figure: Figure): Figure[] {
  const isNextTo = field.core.tradeAcrossLevels ? touches : isBeside;
  return friendsOf(field, figure).filter(({ square }) => isNextTo(field, figure.square, square));
}

/** Give one item, take one, or swap one for another. */
export function tradeDeeds(field: Field, figure: Figure): Deed[] {
  const deeds: Deed[] = [];
  for (const friend of tradingPartners(field, figure)) {
    for (const give of [...itemsOf(figure), null]) {
      for (const take of [...itemsOf(friend), null]) {
        const fits =
          (give === null || hasRoomFor(field, friend, give, take)) &&
          (take === null || hasRoomFor(field, figure, take, give));
        if (fits && give !== take) deeds.push({ type: 'trade', figure: figure.id, target: friend.id, give, take });
      }
    }
  }
  return deeds;
}

/** The Pick Up action. With a Goal comes a second that is at hand, unless it already counts for the gang. */
export function pickUp(play: Play, figure: Figure, item: Item, square: Square): void {
  take(play, figure, item, square);
  if (item !== GOAL || !play.core.quickGoals || !hasRoomFor(play, figure, GOAL)) return;
  const second = play.battle.loot.find(
    (loot) =>
      loot.item === GOAL && isAtHand(play, figure.square, GOAL, loot.square) && !isInOwnArea(play, figure, loot.square),
  );
  if (second) take(play, figure, GOAL, second.square);
}

/** In Scenario II, whoever stands in their own area puts their Goals down there. */
export function bringGoalsHome(play: Play): void {
  if (!play.core.quickGoals) return;
  for (const figure of play.battle.figures) {
    while (figure.goals > 0 && isInOwnArea(play, figure, figure.square)) drop(play, figure, GOAL, figure.square);
  }
}

/** Whether a Goal on this square counts for the figure's gang in Scenario II. */
export function isInOwnArea(field: Field, { seat }: Figure, square: Square): boolean {
  return field.battle.scenario === 2 && seat !== null && areaOf(field, seat).includes(square);
}

function take({ battle, emit }: Play, figure: Figure, item: Item, square: Square): void {
  const index = battle.loot.findIndex((loot) => loot.item === item && loot.square === square);
  battle.loot = battle.loot.toSpliced(index, 1);
  gain(figure, item);
  emit({ type: 'picked-up', figure: figure.id, item, square });
}

export function drop({ battle, emit }: Play, figure: Figure, item: Item, square: Square): void {
  lose(figure, item);
  battle.loot = [...battle.loot, { square, item }];
  emit({ type: 'dropped', figure: figure.id, item, square });
}

export function dropEverything(play: Play, figure: Figure, square: Square): void {
  for (const item of figure.gear) drop(play, figure, item, square);
  while (figure.goals > 0) drop(play, figure, GOAL, square);
}

export function handOver({ emit }: Play, giver: Figure, taker: Figure, item: Item): void {
  lose(giver, item);
  gain(taker, item);
  emit({ type: 'handed', figure: giver.id, target: taker.id, item });
}

export function discard({ battle }: Play, figure: Figure, gear: string): void {
  lose(figure, gear);
  battle.discards = [...battle.discards, gear];
}

function gain(figure: Figure, item: Item): void {
  if (item === GOAL) figure.goals++;
  else figure.gear = [...figure.gear, item];
}

function lose(figure: Figure, item: Item): void {
  if (item === GOAL) figure.goals--;
  else figure.gear = withoutOne(figure.gear, item);
}
