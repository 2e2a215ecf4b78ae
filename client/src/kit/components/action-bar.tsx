import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import type { Box } from '../../ui/art/geometry';
import { styleOf } from './placed';
import { t } from '../words';
import './action-bar.css';

export interface Command {
  /** A button that keeps its key keeps the focus. */
  readonly key: string;
  readonly label: string;
  /** A second, smaller line, such as the odds. */
  readonly detail?: string | undefined;
  readonly primary?: boolean | undefined;
  /** The hint recommends it. */
  readonly advised?: boolean | undefined;
  readonly onPress: () => void;
}

interface ActionBarProps {
  readonly box: Box;
  /** A column grows upwards from the foot of the box. */
  readonly direction: 'row' | 'column';
  readonly commands: readonly Command[];
}

/** The buttons that confirm a move or call it off. */
export function ActionBar({ box, direction, commands }: ActionBarProps): JSX.Element {
  return (
    <div role="group" aria-label={t('moves')} class={`placed action-bar action-${direction}`} style={styleOf(box)}>
      {commands.map(({ key, label, detail, primary, advised, onPress }) => (
        <Button key={key} look={primary ? 'primary' : ''} data-advised={advised} onClick={() => onPress()}>
          {label}
          {detail && <small> {detail}</small>}
        </Button>
      ))}
    </div>
  );
}
