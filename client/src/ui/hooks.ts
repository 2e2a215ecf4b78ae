import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { closeOnBack } from './browser/back-button';
import { language, wordsArrived } from './text/catalogue';

export interface Loaded<Value> {
  /** `undefined` until it has loaded. */
  readonly value?: Value;
  readonly error?: unknown;
}

/**
 * Calls `load` at first and whenever `key` changes. An answer for an earlier key is never returned. It waits for the page
 * to be painted, unless `useTiming` is `useLayoutEffect`.
 */
export function useLoaded<Value>(load: () => Promise<Value>, key = '', useTiming = useEffect): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { readonly key?: string }>({});
  useTiming(() => {
    let wanted = true;
    withWords(load()).then(
      (value) => wanted && setLoaded({ key, value }),
      (error: unknown) => wanted && setLoaded({ key, error }),
    );
    return () => void (wanted = false);
  }, [key]);
  return loaded.key === key ? loaded : {};
}

/** Code is of no use until its words have come too. */
async function withWords<Value>(loading: Promise<Value>): Promise<Value> {
  const value = await loading;
  await wordsArrived();
  return value;
}

/** A value that the server owns. A change shows at once, and is replaced by the server's value when it answers. */
export function useDraft<Value>(
  settled: Value,
  send: (value: Value) => Promise<void>,
): readonly [Value, (value: Value) => Promise<void>] {
  const [draft, setDraft] = useState<{ readonly value: Value } | null>(null);
  const unanswered = useRef(0);

  async function change(value: Value): Promise<void> {
    setDraft({ value });
    unanswered.current++;
    try {
      await send(value);
    } finally {
      if (--unanswered.current === 0) setDraft(null);
    }
  }

  return [draft ? draft.value : settled, change];
}

/** Calls `putBack` on Escape, unless the key is meant for an open dialog. */
export function useEscape(putBack: () => void): void {
  useEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && document.querySelector('dialog[open]') === null) putBack();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [putBack]);
}

/** For something that lies open over a page: the browser's Back closes it, and does not leave the page. */
export function useBackToClose(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => closeOnBack(() => latest.current()), []);
}

/** Whether `value` has stayed the same for so long. */
export function useHasLasted(value: string | number, ms: number): boolean {
  const [lasted, setLasted] = useState<string | number | null>(null);
  useEffect(() => {
    setLasted(null);
    const timer = setTimeout(() => setLasted(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return lasted === value;
}

/** What went wrong, if anything. It is set as the way to say it, so that it follows the reader's language. */
export function useFault(): readonly [string | null, (tell: (() => string) | null) => void] {
  const [fault, setFault] = useState<{ readonly tell: () => string } | null>(null);
  const text = useMemo(() => fault && fault.tell(), [fault, language.value]);
  return [text, (tell) => setFault(tell && { tell })];
}
