import { useEffect, useState } from 'preact/hooks';

export interface Loaded<Value> {
  /** `undefined` until it has loaded. */
  readonly value?: Value;
  readonly error?: unknown;
}

/** Calls `load` at first and whenever `key` changes. An answer for an earlier key is never returned. */
export function useLoaded<Value>(load: () => Promise<Value>, key = ''): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { readonly key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error: unknown) => wanted && setLoaded({ key, error }),
    );
    return () => void (wanted = false);
  }, [key]);
  return loaded.key === key ? loaded : {};
}
