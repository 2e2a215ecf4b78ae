import type { Step } from '../../../engine/game';
import { itemAt, range } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import type { Event } from '../events';
import { cardsOf } from '../pack/cards';
import { LESSON, LESSON_GANGS } from '../pack/own/lesson';
import type { Pack } from '../pack/types';
import type { Battle, Gang } from '../state';
import type { SkullTalesTypes } from '../types';
import { placesFor, setScenario } from './deployment';
import { doneDrafting, lineUp, newBattle } from './draft';
import { fieldOf, startPlay } from './field';
import { gangValue } from './gangs';
import { proceed } from './rounds';

export const LESSON_SEATS = { min: LESSON_GANGS.length, max: LESSON_GANGS.length } as const;

export function hasLessonCards({ pirates, enemies }: Pack): boolean {
  const hasPirate = (card: string): boolean => pirates.some(({ id, role }) => id === card && role === 'pirate');
  return (
    LESSON_GANGS.every(({ cards }) => cards.every(hasPirate)) &&
    LESSON.legend.every(({ enemy }) => enemies.some(({ id }) => id === enemy))
  );
}

/** Opens on the learner's first turn, with the gangs formed and placed. */
export function setUpLesson(version: number, pack: Pack, random: Random): Step<SkullTalesTypes> {
  const events: Event[] = [];
  const play = startPlay(fieldOf(pack, lessonBattle(version, pack)), random, (event) => events.push(event));
  for (const figure of play.battle.figures) {
    if (figure.seat !== null) figure.square = itemAt(placesFor(play, figure.seat), 0);
    figure.status = 'standing';
  }
  setScenario(play);
  proceed(play);
  return { state: { battle: play.battle, drafters: range(LESSON_GANGS.length).map(doneDrafting) }, events };
}

function lessonBattle(version: number, pack: Pack): Battle {
  const gangs = LESSON_GANGS.map(({ cards, destiny }, area): Gang => {
    return { cards, value: gangValue(cardsOf(pack), cards), area, destiny, coins: 0, points: 0 };
  });
  const order = range(gangs.length).sort((one, other) => itemAt(gangs, one).value - itemAt(gangs, other).value);
  const fight = { phase: { kind: 'turn' }, scenario: 1, lesson: true } as const;
  return { ...newBattle(version, gangs.length), ...fight, gangs, order, figures: lineUp(pack, gangs, order) };
}
