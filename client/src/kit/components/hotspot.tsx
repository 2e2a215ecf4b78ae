import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Box } from '../../ui/art/geometry';
import { styleOf } from './placed';

const MIN_TARGET = 44;

interface HotspotProps {
  readonly box: Box;
  readonly label: string;
  readonly onPress: () => void;
  readonly description?: string | undefined;
  readonly pressed?: boolean | undefined;
  /** It can still be focused and pressed, so that it can say why. */
  readonly unavailable?: boolean | undefined;
  readonly rotation?: number | undefined;
  readonly round?: boolean | undefined;
  /** The names by which a tip can point at it. */
  readonly subject?: string | undefined;
  /** A mouse or the keyboard's focus has come to it or left. */
  readonly onHover?: ((isOver: boolean) => void) | undefined;
}

/** A real button, see-through, over something on the canvas. */
export function Hotspot(props: HotspotProps): JSX.Element {
  const { box, label, onPress, description, pressed, unavailable, rotation = 0, round, subject, onHover } = props;
  const descriptionId = useId();
  const target = { ...box, width: Math.max(box.width, MIN_TARGET), height: Math.max(box.height, MIN_TARGET) };
  return (
    <button
      type="button"
      class={round ? 'hotspot round' : 'hotspot'}
      style={{ ...styleOf(target), rotate: `${rotation}rad` }}
      data-subject={subject}
      aria-label={label}
      aria-describedby={description ? descriptionId : undefined}
      aria-pressed={pressed}
      aria-disabled={unavailable}
      onClick={() => onPress()}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onHover?.(true)}
      onPointerLeave={() => onHover?.(false)}
      onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && onHover?.(true)}
      onBlur={() => onHover?.(false)}
    >
      {description && (
        <span id={descriptionId} hidden>
          {description}
        </span>
      )}
    </button>
  );
}

const STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function moveFocus(group: HTMLElement, event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  const buttons = [...group.querySelectorAll('button')];
  const focused = buttons.findIndex((button) => button === document.activeElement);
  event.preventDefault();
  buttons.at((focused + step) % buttons.length)?.focus();
}

/** Hotspots that belong together, such as a hand. The arrow keys go round them. */
export function HotspotGroup({
  label,
  subject,
  children,
}: {
  readonly label: string;
  readonly subject?: string | undefined;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div
      role="group"
      aria-label={label}
      data-subject={subject}
      onKeyDown={(event) => moveFocus(event.currentTarget, event)}
    >
      {children}
    </div>
  );
}
