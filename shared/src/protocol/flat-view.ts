import { isList, isObject, sameJson } from '../engine/json';

/**
 * A view travels as a flat map of strings, the one schema shape that stays right under a `StateView`. A key is a path
 * with one character for each level: the place in a list, or among an object's fields.
 *
 * A value is JSON, for all that lies at its path. When something changes inside one, it is split: its parts get paths
 * of their own, and it becomes a mark, `#` for a list, or for an object `#` and the JSON list of its fields' names.
 * So what keeps changing is sent in small pieces, and what does not, such as past rounds, is few strings to keep.
 */
export interface FlatMap {
  get(path: string): string | undefined;
  set(path: string, value: string): unknown;
  delete(path: string): unknown;
}

const MARK = '#';
/** Places count on from the character `0`. */
const FIRST_PLACE = 48;
const NO_PARTS: readonly unknown[] = [];

/** Makes a map that holds `before` hold `after`, touching only what differs. `undefined` is no view at all. */
export function writeChanges(flat: FlatMap, before: unknown, after: unknown, path = ''): void {
  if (before === after) return;
  const isSplit = flat.get(path)?.startsWith(MARK) ?? false;
  if (!isSplit && sameJson(before, after)) return;
  const oldParts = isSplit ? partsOf(before) : NO_PARTS;

  if (areAlike(before, after) || isAboutToFill(after)) {
    if (!isSplit || !areAlike(before, after) || !haveSameFields(before, after)) flat.set(path, markOf(after));
    writeParts(flat, oldParts, partsOf(after), path);
  } else {
    if (after === undefined) flat.delete(path);
    else flat.set(path, JSON.stringify(after));
    writeParts(flat, oldParts, NO_PARTS, path);
  }
}

function writeParts(flat: FlatMap, before: readonly unknown[], after: readonly unknown[], path: string): void {
  for (let place = 0; place < Math.max(before.length, after.length); place++) {
    if (before[place] !== after[place]) writeChanges(flat, before[place], after[place], pathTo(path, place));
  }
}

/** The view that a flat map holds, or `null` if it holds none. */
export function readFlat(flat: Pick<FlatMap, 'get'>): unknown {
  function valueAt(path: string): unknown {
    const text = flat.get(path);
    if (text === undefined) return undefined;
    if (text === MARK) return listAt(path);
    if (!text.startsWith(MARK)) return JSON.parse(text);
    const names = JSON.parse(text.slice(MARK.length)) as string[];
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

/** An empty list, or a small object that holds one, such as a new trick. Sent whole, it would soon be sent again split. */
function isAboutToFill(value: unknown): boolean {
  const isEmptyList = (part: unknown): boolean => isList(part) && part.length === 0;
  const fields = isObject(value) ? Object.values(value) : [value];
  return fields.length <= 2 && fields.some(isEmptyList);
}

function pathTo(path: string, place: number): string {
  return path + String.fromCharCode(FIRST_PLACE + place);
}

function partsOf(value: unknown): readonly unknown[] {
  if (isList(value)) return value;
  return isObject(value) ? Object.values(value) : NO_PARTS;
}

function markOf(value: unknown): string {
  return isObject(value) ? MARK + JSON.stringify(Object.keys(value)) : MARK;
}

/** Both lists, or both objects. */
function areAlike(before: unknown, after: unknown): boolean {
  return isList(after) ? isList(before) : isObject(before) && isObject(after);
}

function haveSameFields(before: unknown, after: unknown): boolean {
  if (!isObject(before) || !isObject(after)) return true;
  const [oldNames, newNames] = [Object.keys(before), Object.keys(after)];
  return oldNames.length === newNames.length && oldNames.every((name, place) => name === newNames[place]);
}
