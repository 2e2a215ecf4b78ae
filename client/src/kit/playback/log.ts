import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@three-skulls/shared/engine/game';
import type { Happening } from '../../connection/table-connection';
import type { GameScreen, LoggedLine, TextContext } from '../contract';
import { t } from '../words';

export interface LogContext extends TextContext {
  /** There, a question put out of turn ends in a standing answer, and is no lapse. */
  readonly atSlowTable?: boolean;
}

export interface LogLine extends LoggedLine {
  readonly step: number;
}

/** The log lines for one step. If a clock or a stand-in answered for the player, the first line says so. */
export function linesOf(screen: Pick<GameScreen, 'describe'>, happening: Happening, context: LogContext): LogLine[] {
  const { step, events } = happening;
  const sentences = [
    { text: whoAnswered(happening, context), aside: true, event: null },
    ...events.map((event) => ({ text: screen.describe(event, context), aside: false, event })),
  ];
  return sentences.flatMap(({ text, ...line }, index) =>
    text ? [{ id: `${step}.${index}`, step, text, ...line }] : [],
  );
}

function whoAnswered({ answeredFor, outOfTurn }: Happening, { names, seat, atSlowTable }: LogContext): string | null {
  if (answeredFor?.by !== 'clock' && answeredFor?.by !== 'stand-in') return null;
  const whose = answeredFor.seat === seat ? 'you' : 'other';
  const how = atSlowTable && outOfTurn ? 'standing' : answeredFor.by;
  return t(`playback.${how}.${whose}`, { name: names[answeredFor.seat] ?? '' });
}

const MAX_LINES = 500;

/** The names are asked for afresh, since a bot's follows the reader's language. */
export type LiveContext = Omit<LogContext, 'names'> & { readonly names: () => readonly string[] };

type Entry = ReadonlySignal<readonly LogLine[]>;

export interface LiveLog {
  /** The lines up to the step on screen, so that the log never gives a roll away before the dice land. */
  readonly lines: ReadonlySignal<readonly LogLine[]>;
  /** Adds the steps that are not in the log yet. */
  catchUp(recent: readonly Happening[], context: LiveContext): void;
  /** Adds those of the steps that come before the first in the log. */
  prepend(steps: readonly Happening[], context: LiveContext): void;
  noteHint(seat: Seat, step: number, context: LiveContext): void;
}

export function createLiveLog(screen: Pick<GameScreen, 'describe'>, shownStep: ReadonlySignal<number>): LiveLog {
  // Each entry is computed, so that the whole log follows the reader's language.
  const entries = signal<readonly Entry[]>([]);
  let firstStep = Infinity;
  let lastStep = -1;
  let hints = 0;
  /** One view serves every entry, so that the log does not keep them all. */
  let latestView: LogContext['view'];

  function entriesFor(steps: readonly Happening[], { view: _view, names, ...context }: LiveContext): Entry[] {
    firstStep = Math.min(firstStep, steps[0]?.step ?? Infinity);
    return steps
      .map((step) =>
        computed(() => withoutFault(() => linesOf(screen, step, { ...context, names: names(), view: latestView }))),
      )
      .filter((entry) => entry.peek().length > 0);
  }

  function add(added: readonly Entry[]): void {
    if (added.length > 0) entries.value = [...entries.peek(), ...added].slice(-MAX_LINES);
  }

  const all = computed(() => entries.value.flatMap(({ value }) => value).slice(-MAX_LINES));
  return {
    lines: computed(() => all.value.filter((line) => line.step <= shownStep.value)),
    catchUp(recent, context) {
      const fresh = recent.filter(({ step }) => step > lastStep);
      lastStep = fresh.at(-1)?.step ?? lastStep;
      latestView = context.view;
      add(entriesFor(fresh, context));
    },
    prepend(steps, context) {
      const earlier = steps.flatMap(({ step, events, answeredFor, outOfTurn }) =>
        step < firstStep ? [{ step, events, answeredFor, outOfTurn }] : [],
      );
      entries.value = [...entriesFor(earlier, context), ...entries.peek()].slice(-MAX_LINES);
    },
    noteHint(seat, step, context) {
      const id = `hint.${hints++}`;
      const key = seat === context.seat ? 'playback.hint.you' : 'playback.hint.other';
      add([computed(() => [{ id, step, text: t(key, { name: context.names()[seat] }), aside: true, event: null }])]);
    },
  };
}

/** A sentence that cannot be made is no reason to stop following the match. */
export function withoutFault(tell: () => readonly LogLine[]): readonly LogLine[] {
  try {
    return tell();
  } catch (fault) {
    console.error(fault);
    return [];
  }
}
