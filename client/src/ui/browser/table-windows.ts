// How the service worker finds the window that shows a table. It knows a window only by the address at which that was
// loaded, so the window holds a lock named after the table.

/** Returns a function that ends it. */
export function announceTable(code: string): () => void {
  const leaving = new AbortController();
  const left = new Promise((resolve) => leaving.signal.addEventListener('abort', resolve));
  navigator.locks.request(lockName(code), { mode: 'shared' }, () => left).catch(() => undefined);
  return () => leaving.abort();
}

export async function windowIdsAt(code: string): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name, clientId }) => (name === lockName(code) && clientId ? [clientId] : []));
}

function lockName(code: string): string {
  return `three-skulls:table:${code}`;
}
