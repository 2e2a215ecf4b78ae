const PREFIX = 'three-skulls:';

/** Stands in for localStorage where that is blocked or full, so that a visit works for as long as the page lives. */
const unsaved = new Map<string, string | null>();

/** What was kept under a key, or `undefined`. Anything may have written it, so the caller checks its shape. */
export function readStored(key: string): unknown {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return typeof text === 'string' ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value as JSON; `undefined` forgets it. Returns whether it will outlive the page. */
export function writeStored(key: string, value: unknown): boolean {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** Some browsers read the address only after the click has returned. */
const KEEP_ADDRESS_MS = 60_000;

/** Hands text to the browser as a download. */
export function saveFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
