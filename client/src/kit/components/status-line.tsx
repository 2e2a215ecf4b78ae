import type { Countdown } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren, JSX } from 'preact';
import { CountdownBar } from './countdown';
import type { Box } from '../../ui/art/geometry';
import { styleOf } from './placed';
import './status-line.css';

/** What the status line says. */
export interface Status {
  readonly lead?: string;
  readonly text: string;
}

interface StatusLineProps {
  /** The line is centred here, and grows about its centre if it needs more height. Without one it is in the flow. */
  readonly box?: Box | undefined;
  /** A few words in gold that come first. */
  readonly lead?: string | undefined;
  /** It is this person's move. */
  readonly urgent?: boolean | undefined;
  readonly countdown?: Countdown | null | undefined;
  readonly children?: ComponentChildren;
}

/** Says whose move it is and what they can do. It is read aloud only to the person who must act. */
export function StatusLine({ box, lead, urgent = false, countdown, children }: StatusLineProps): JSX.Element {
  return (
    <div class={box ? 'status-place placed' : 'status-place'} style={box && styleOf(box)}>
      <div class={urgent ? 'status-line urgent' : 'status-line'} data-subject="status">
        <p role="status" aria-live={urgent ? 'polite' : 'off'}>
          {lead && <strong>{lead} </strong>}
          {children}
        </p>
        {countdown && <CountdownBar key={countdown.seconds} countdown={countdown} />}
      </div>
    </div>
  );
}
