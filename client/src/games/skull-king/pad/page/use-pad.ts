import { useEffect, useRef, useState } from 'preact/hooks';
import { freshHistory, stepped, withChange, type PadHistory } from '../history';
import { entriesOf, type PadProps } from '../pad';
import { freshPad, loadPad, savePad } from '../storage';

export interface OpenPad extends PadProps {
  /** `null` when there is no such step to take. */
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
  /** Why the last change was not made, or will not survive a refresh. */
  readonly trouble: 'stale' | 'notKept' | null;
}

/** The pad of a table, or of none, as this browser keeps it for all of its tabs. */
export function usePad(code: string | null): OpenPad {
  const [history, setHistory] = useState(() => loadPad(code) ?? freshHistory(freshPad()));
  const [trouble, setTrouble] = useState<OpenPad['trouble']>(null);
  const shown = useRef(history);
  const stored = (): PadHistory => loadPad(code) ?? shown.current;

  function show(next: PadHistory): void {
    shown.current = next;
    setHistory(next);
  }

  function save(next: PadHistory): void {
    setTrouble(savePad(code, next) ? null : 'notKept');
    show(next);
  }

  /** An edit is worked out from what is on the screen, so it is dropped if another tab has since changed that. */
  function edit(apply: (history: PadHistory) => PadHistory): boolean {
    const latest = stored();
    const isStale = entriesOf(latest.pad) !== entriesOf(shown.current.pad);
    if (isStale) {
      setTrouble('stale');
      show(latest);
    } else save(apply(latest));
    return !isStale;
  }

  useEffect(() => {
    const listening = new AbortController();
    // A tab that was asleep or in the back-forward cache may have missed the storage event.
    for (const event of ['storage', 'pageshow', 'visibilitychange']) {
      addEventListener(event, () => show(stored()), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [code]);

  const step = (way: 'undo' | 'redo'): (() => void) | null =>
    history[way].length > 0 ? () => void edit((latest) => stepped(latest, way)) : null;

  return {
    pad: history.pad,
    change: (changes, options) => edit((latest) => withChange(latest, changes, options)),
    note(changes) {
      const latest = stored();
      if (latest.pad.id === history.pad.id) save({ ...latest, pad: { ...latest.pad, ...changes } });
    },
    undo: step('undo'),
    redo: step('redo'),
    trouble,
  };
}
