import type { Pad } from './pad';

const MAX_UNDO_STEPS = 200;

/** The fields that one change replaced, as they were before it. */
type Step = Partial<Pad>;

/** A pad with the changes that can be undone and redone, the latest last. */
export interface PadHistory {
  readonly pad: Pad;
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
  /** The field in which the latest change was typed. */
  readonly typing: string | null;
}

export interface ChangeOptions {
  /** Names a text field. What is typed in it in one go is undone as one change. */
  readonly typing?: string;
  /** The person means the result that this change leads to to go to the table's standings. */
  readonly post?: boolean;
}

export function freshHistory(pad: Pad): PadHistory {
  return { pad, undo: [], redo: [], typing: null };
}

export function withChange(history: PadHistory, changes: Step, { typing, post }: ChangeOptions = {}): PadHistory {
  const { pad, undo } = history;
  const before = replacedBy(changes, pad);
  if (JSON.stringify(before) === JSON.stringify(changes)) return history;
  const goesOnTyping = typing !== undefined && typing === history.typing;
  return {
    pad: { ...pad, ...changes, mayPost: post ?? false },
    undo: goesOnTyping ? undo : [...undo, before].slice(-MAX_UNDO_STEPS),
    redo: [],
    typing: typing ?? null,
  };
}

/** Takes one step back or forward, and keeps its opposite. Neither sends anything to the standings. */
export function stepped(history: PadHistory, way: 'undo' | 'redo'): PadHistory {
  const step = history[way].at(-1);
  if (!step) return history;
  const opposite = way === 'undo' ? 'redo' : 'undo';
  return {
    ...history,
    pad: { ...history.pad, ...step, mayPost: false },
    [way]: history[way].slice(0, -1),
    [opposite]: [...history[opposite], replacedBy(step, history.pad)],
    typing: null,
  };
}

function replacedBy(changes: Step, pad: Pad): Step {
  const fields = new Map(Object.entries(pad));
  return Object.fromEntries(Object.keys(changes).map((field) => [field, fields.get(field)]));
}
