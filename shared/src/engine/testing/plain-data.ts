/** Freezes data all the way down, so that a function which changes its input throws. */
export function frozen<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null || Object.isFrozen(data)) return data;
  Object.values(data).forEach(frozen);
  return Object.freeze(data);
}

export function throughJson<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

/** The path to the first thing that JSON would lose or change, such as `undefined`, a Set or NaN. */
export function findUnplain(data: unknown): string | null {
  if (data === null || typeof data === 'string' || typeof data === 'boolean') return null;
  if (typeof data === 'number') return Number.isFinite(data) && !Object.is(data, -0) ? null : '';
  if (!['[object Object]', '[object Array]'].includes(Object.prototype.toString.call(data))) return '';
  for (const [key, value] of Object.entries(data as object)) {
    const path = findUnplain(value);
    if (path !== null) return `/${key}${path}`;
  }
  return null;
}
