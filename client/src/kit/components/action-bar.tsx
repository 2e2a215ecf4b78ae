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
  /** It may be pressed several times in quick succession, as Undo is, though each press opens a new prompt. */
  readonly repeatable?: boolean | undefined;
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
    <div
      role="group"
      aria-label={t('moves')}
      class={`placed action-bar action-${direction}`}
      style={styleOf(box)}
      data-subject="moves"
    >
      {commands.map(({ key, label, detail, primary, advised, repeatable, onPress }) => (
        <Button
          key={key}
          look={primary ? 'primary' : ''}
          data-advised={advised}
          data-subject={`command-${key}`}
          data-repeatable={repeatable || undefined}
          onClick={() => onPress()}
        >
          {label}
          {detail && <small> {detail}</small>}
        </Button>
      ))}
    </div>
  );
}
