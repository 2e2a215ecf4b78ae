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

export interface LiveLog {
  /** The lines up to the step on screen, so that the log never gives a roll away before the dice land. */
  readonly lines: ReadonlySignal<readonly LogLine[]>;
  /** Adds the steps that are not in the log yet. */
  catchUp(recent: readonly Happening[], context: LogContext): void;
  noteHint(seat: Seat, step: number, context: TextContext): void;
}

export function createLiveLog(screen: Pick<GameScreen, 'describe'>, shownStep: ReadonlySignal<number>): LiveLog {
  const all = signal<readonly LogLine[]>([]);
  let lastStep = -1;
  let hints = 0;

  function add(lines: readonly LogLine[]): void {
    if (lines.length > 0) all.value = [...all.peek(), ...lines].slice(-MAX_LINES);
  }

  return {
    lines: computed(() => all.value.filter((line) => line.step <= shownStep.value)),
    catchUp(recent, context) {
      const fresh = recent.filter(({ step }) => step > lastStep);
      lastStep = fresh.at(-1)?.step ?? lastStep;
      try {
        add(fresh.flatMap((happening) => linesOf(screen, happening, context)));
      } catch (fault) {
        // A sentence that cannot be made is no reason to stop following the match.
        console.error(fault);
      }
    },
    noteHint(seat, step, context) {
      const text = t(seat === context.seat ? 'playback.hint.you' : 'playback.hint.other', {
        name: context.names[seat] ?? '',
      });
      add([{ id: `hint.${hints++}`, step, text, aside: true, event: null }]);
    },
  };
}
