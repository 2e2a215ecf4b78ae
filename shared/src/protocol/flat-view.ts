import { isList, isObject } from '../engine/json';

/**
 * A view travels as a flat map of strings, the one schema shape that stays right under a `StateView`. A key is a path
 * with one character for each level: the place in a list, or among an object's fields. A value is a JSON scalar, or a
 * mark: `[` for a list, or for an object `{` and the JSON list of its fields' names.
 */
export interface FlatMap {
  set(path: string, value: string): unknown;
  delete(path: string): unknown;
}

const LIST = '[';
const OBJECT = '{';
/** Places count on from the character `0`. */
const FIRST_PLACE = 48;
const NO_PARTS: readonly unknown[] = [];

/** Turns the flat form of `before` into that of `after`, touching only what differs. `undefined` is no view at all. */
export function writeChanges(flat: FlatMap, before: unknown, after: unknown, path = ''): void {
  if (before === after) return;
  if (after === undefined) flat.delete(path);
  else if (!haveSameMark(before, after)) flat.set(path, markOf(after));

  const oldParts = partsOf(before);
  const newParts = partsOf(after);
  for (let place = 0; place < Math.max(oldParts.length, newParts.length); place++) {
    if (oldParts[place] !== newParts[place]) writeChanges(flat, oldParts[place], newParts[place], pathTo(path, place));
  }
}

/** The view that a flat map holds, or `null` if it holds none. */
export function readFlat(flat: { get(path: string): string | undefined }): unknown {
  function valueAt(path: string): unknown {
    const mark = flat.get(path);
    if (mark === undefined) return undefined;
    if (mark === LIST) return listAt(path);
    if (!mark.startsWith(OBJECT)) return JSON.parse(mark);
    const names = JSON.parse(mark.slice(OBJECT.length)) as string[];
    // Unlike assignment, this takes a name such as `__proto__` in someone's content pack for only a name.
    return Object.fromEntries(names.map((name, place) => [name, valueAt(pathTo(path, place))]));
  }

  function listAt(path: string): unknown[] {
    const items: unknown[] = [];
    while (flat.get(pathTo(path, items.length)) !== undefined) items.push(valueAt(pathTo(path, items.length)));
    return items;
  }

  return valueAt('') ?? null;
}

function pathTo(path: string, place: number): string {
  return path + String.fromCharCode(FIRST_PLACE + place);
}

function partsOf(value: unknown): readonly unknown[] {
  if (isList(value)) return value;
  return isObject(value) ? Object.values(value) : NO_PARTS;
}

function markOf(value: unknown): string {
  if (isList(value)) return LIST;
  return isObject(value) ? OBJECT + JSON.stringify(Object.keys(value)) : JSON.stringify(value);
}

function haveSameMark(before: unknown, after: unknown): boolean {
  if (isList(after)) return isList(before);
  if (!isObject(before) || !isObject(after)) return false;
  const [oldNames, newNames] = [Object.keys(before), Object.keys(after)];
  return oldNames.length === newNames.length && oldNames.every((name, place) => name === newNames[place]);
}
