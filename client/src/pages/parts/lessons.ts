import { signal } from '@preact/signals';
import { isList, isObject } from '@three-skulls/shared/engine/json';
import { readStored, writeStored } from '../../ui/browser/storage';

const KEY = 'lessons';

const stored = readStored(KEY);
/** The lessons that have been seen, for each game that this person wants to be taught. */
const seen = signal(isObject(stored) ? stored : {});

function keep(game: string, lessons: readonly unknown[] | undefined): void {
  seen.value = { ...seen.peek(), [game]: lessons };
  writeStored(KEY, seen.peek());
}

export function isTeaching(game: string): boolean {
  return isList(seen.value[game]);
}

/** Turning it on starts again from the first lesson. */
export function setTeaching(game: string, on: boolean): void {
  keep(game, on ? [] : undefined);
}

export function isStillToLearn(game: string, lesson: string): boolean {
  const lessons = seen.value[game];
  return isList(lessons) && !lessons.includes(lesson);
}

export function markLearned(game: string, lesson: string): void {
  const lessons = seen.peek()[game];
  if (isList(lessons)) keep(game, [...lessons, lesson]);
}
