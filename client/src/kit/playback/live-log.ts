import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@three-skulls/shared/engine/game';
import type { Happening } from '../../connection/table-connection';
import type { GameScreen, TextContext } from '../contract';
import { linesOf, type LogLine } from './log';
import { t } from '../words';

const MAX_LINES = 500;

export interface LiveLog {
  /** Only as far as the step that is shown, so that the log never tells a roll before the dice do. */
  readonly lines: ReadonlySignal<readonly LogLine[]>;
  /** Adds the steps that are not in the log yet. */
  catchUp(recent: readonly Happening[], context: TextContext): void;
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
      add([{ id: `hint.${hints++}`, step, text, aside: true }]);
    },
  };
}
