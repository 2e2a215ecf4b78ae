export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Deep equality for plain data. It goes no deeper than `trusted`, so `other` may be anything that a client sent. */
export function sameJson(trusted: unknown, other: unknown): boolean {
  if (trusted === other) return true;
  if (isList(trusted)) {
    return (
      isList(other) && trusted.length === other.length && trusted.every((item, index) => sameJson(item, other[index]))
    );
  }
  if (!isObject(trusted) || !isObject(other)) return false;
  const keys = Object.keys(trusted);
  return keys.every((key) => sameJson(trusted[key], other[key])) && keys.length === Object.keys(other).length;
}

/** JSON with no spaces and with keys in order, so that equal data gives equal text. */
export function canonicalJson(value: unknown): string {
  if (isList(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const entries = keys.sort().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${entries.join(',')}}`;
}
