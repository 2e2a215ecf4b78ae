import { isList, isObject } from '../engine/json';

/**
 * A view travels as a flat map of strings, the one schema shape that stays right under a `StateView`. A key is a path
 * such as `/seats/0/bid`. A value is a JSON scalar, or a mark that a list or an object stands there.
 */
export interface FlatMap {
  set(path: string, value: string): unknown;
  delete(path: string): unknown;
}

const LIST = '[';
const OBJECT = '{';

/** Turns the flat form of `before` into that of `after`, touching only what differs. `undefined` is no view at all. */
export function writeChanges(flat: FlatMap, before: unknown, after: unknown, path = ''): void {
  if (before === after) return;
  if (isList(before) && isList(after)) return writeListChanges(flat, before, after, path);
  if (isObject(before) && isObject(after)) return writeObjectChanges(flat, before, after, path);

  if (isList(before)) writeListChanges(flat, before, [], path);
  else if (isObject(before)) writeObjectChanges(flat, before, {}, path);

  if (after === undefined) flat.delete(path);
  else if (isList(after)) {
    flat.set(path, LIST);
    writeListChanges(flat, [], after, path);
  } else if (isObject(after)) {
    flat.set(path, OBJECT);
    writeObjectChanges(flat, {}, after, path);
  } else flat.set(path, JSON.stringify(after));
}

function writeListChanges(flat: FlatMap, before: readonly unknown[], after: readonly unknown[], path: string): void {
  const length = Math.max(before.length, after.length);
  for (let index = 0; index < length; index++) {
    if (before[index] !== after[index]) writeChanges(flat, before[index], after[index], `${path}/${index}`);
  }
}

type Fields = Readonly<Record<string, unknown>>;

function writeObjectChanges(flat: FlatMap, before: Fields, after: Fields, path: string): void {
  for (const key of Object.keys(after)) {
    const old = Object.hasOwn(before, key) ? before[key] : undefined;
    if (old !== after[key]) writeChanges(flat, old, after[key], `${path}/${escapeKey(key)}`);
  }
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key)) writeChanges(flat, before[key], undefined, `${path}/${escapeKey(key)}`);
  }
}

/** The view that a flat map holds, or `null` if it holds none. */
export function readFlat(entries: Iterable<readonly [string, string]>): unknown {
  const nodes = new Map<string, unknown>();
  for (const [path, value] of entries) nodes.set(path, value === LIST ? [] : value === OBJECT ? {} : JSON.parse(value));

  for (const [path, value] of nodes) {
    if (path === '') continue;
    const cut = path.lastIndexOf('/');
    const parent = nodes.get(path.slice(0, cut));
    const key = path.slice(cut + 1);
    if (Array.isArray(parent)) parent[Number(key)] = value;
    // Defined, not assigned, so that a key such as `__proto__` in someone's content pack is only a key.
    else
      Object.defineProperty(parent, unescapeKey(key), { value, enumerable: true, writable: true, configurable: true });
  }
  return nodes.get('') ?? null;
}

// Keys are escaped as in a JSON Pointer.
function escapeKey(key: string): string {
  return key.includes('/') || key.includes('~') ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key;
}

function unescapeKey(key: string): string {
  return key.includes('~') ? key.replaceAll('~1', '/').replaceAll('~0', '~') : key;
}
