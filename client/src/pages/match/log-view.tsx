import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import type { LogLine } from '../../kit/playback/log';
import { useLoaded } from '../../ui/hooks';
import { ScrollLog } from '../../ui/scroll-log';
import { t } from '../words';

/** After a jump over many moves, a screen reader is given only the last of them. The log has the rest. */
const MAX_ANNOUNCED = 12;

interface LogProps {
  readonly log: ReadonlySignal<readonly LogLine[]>;
}

interface LogViewProps {
  readonly lines: readonly LogLine[];
  /** Draws the lines in place of plain sentences. */
  readonly children?: ComponentChildren;
}

export function LogView({ lines, children }: LogViewProps): ComponentChildren {
  return (
    <ScrollLog label={t('match.log')} live="off">
      {lines.length === 0 && <p class="soft">{t('match.emptyLog')}</p>}
      {children ?? <Sentences lines={lines} />}
    </ScrollLog>
  );
}

interface SentencesProps {
  readonly lines: readonly LogLine[];
  /** Those of the lines that are to stand out. */
  readonly marked?: readonly LogLine[];
}

export function Sentences({ lines, marked = [] }: SentencesProps): ComponentChildren {
  return lines.map(({ id, step, text, aside }, index) => (
    <p key={id} class={aside ? 'log-line soft' : 'log-line'} data-opens-step={lines[index - 1]?.step !== step}>
      {marked.some((line) => line.id === id) ? <mark>{text}</mark> : text}
    </p>
  ));
}

interface GameLogProps extends LogProps {
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
}

/** Until a game's own drawing of the log has arrived, or if it cannot be fetched, the sentences are shown. */
export function GameLog({ log, screen, feed }: GameLogProps): ComponentChildren {
  const { value: Drawn } = useLoaded(async () => screen.loadLog?.());
  return <LogView lines={log.value}>{Drawn && <Drawn lines={log.value} context={textContextOf(feed)} />}</LogView>;
}

/** Reads out each line that is added after it appears. */
export function Announcer({ log }: LogProps): ComponentChildren {
  const [old] = useState(() => log.peek());
  const isNew = ({ id, step }: LogLine): boolean => step >= (old[0]?.step ?? 0) && !old.some((line) => line.id === id);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={t('match.announcements')}>
      {log.value.slice(-MAX_ANNOUNCED).map((line) => isNew(line) && <p key={line.id}>{line.text}</p>)}
    </div>
  );
}
