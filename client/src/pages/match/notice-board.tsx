import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { LogLine } from '../../kit/playback/log';
import { Notices } from '../../ui/notices';
import './notice-board.css';

interface BoardProps {
  readonly log: ReadonlySignal<readonly LogLine[]>;
  /** Leaves room for tips, which are longer than anything else. */
  readonly roomy: boolean;
  /** A card that gives way to everything but the log's last line. */
  readonly resting?: ComponentChildren;
  /** Cards, most pressing first. */
  readonly children?: ComponentChildren;
}

/**
 * The one place in a match for notices, questions, hints, tips and passing chat. It shows the most pressing, or else
 * the log's last line. Its size does not depend on what it shows, so the table never moves when something appears.
 */
export function NoticeBoard({ log, roomy, resting, children }: BoardProps): ComponentChildren {
  return (
    <div class={roomy ? 'notice-board roomy' : 'notice-board'} aria-live="polite">
      <Notices only="news" />
      {children}
      {resting}
      <div class="last-line" aria-hidden="true">
        <span data-text={log.value.at(-1)?.text} />
      </div>
    </div>
  );
}
