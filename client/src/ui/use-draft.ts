import { useRef, useState } from 'preact/hooks';

/** A value that the server owns. A change shows at once, and gives way to the server's when that has answered. */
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
