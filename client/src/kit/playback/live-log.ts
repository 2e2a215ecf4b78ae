import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@three-skulls/shared/engine/game';
import type { Happening } from '../../connection/table-connection';
import type { GameScreen, Telling } from '../contract';
import { linesOf, type LogLine } from './log';
import { t } from '../words';

const MOST_LINES = 500;

export interface LiveLog {
  /** Only as far as the step that is shown, so that the log never tells a roll before the dice do. */
  readonly lines: ReadonlySignal<readonly LogLine[]>;
  /** Adds the steps that are not in the log yet. */
  catchUp(recent: readonly Happening[], telling: Telling): void;
  noteHint(seat: Seat, step: number, telling: Telling): void;
}

export function createLiveLog(screen: Pick<GameScreen, 'describe'>, shownStep: ReadonlySignal<number>): LiveLog {
  const all = signal<readonly LogLine[]>([]);
  let lastStep = -1;
  let hints = 0;

  function add(lines: readonly LogLine[]): void {
    if (lines.length > 0) all.value = [...all.peek(), ...lines].slice(-MOST_LINES);
  }

  return {
    lines: computed(() => all.value.filter((line) => line.step <= shownStep.value)),
    catchUp(recent, telling) {
      const fresh = recent.filter(({ step }) => step > lastStep);
      lastStep = fresh.at(-1)?.step ?? lastStep;
      try {
        add(fresh.flatMap((happening) => linesOf(screen, happening, telling)));
      } catch (fault) {
        // A sentence that cannot be made is no reason to stop following the match.
        console.error(fault);
      }
    },
    noteHint(seat, step, telling) {
      const text = t(seat === telling.seat ? 'playback.hint.you' : 'playback.hint.other', {
        name: telling.names[seat] ?? '',
      });
      add([{ id: `hint.${hints++}`, step, text, aside: true }]);
    },
  };
}
