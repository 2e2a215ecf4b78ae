import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Picking } from './use-pick';

interface ChoiceProps {
  readonly picking: Picking;
  readonly action: Action;
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A card in a list, with a see-through button over the whole of it. */
export function Choice({ picking, action, label, children }: ChoiceProps): JSX.Element {
  const id = useId();
  const isPicked = picking.isPicked(action);
  return (
    <li class="tales-choice" data-picked={isPicked}>
      <div id={id}>{children}</div>
      <button
        type="button"
        class="hotspot"
        aria-label={label}
        aria-describedby={id}
        aria-pressed={isPicked}
        aria-disabled={!picking.isOpen}
        onClick={() => picking.press(action)}
      />
    </li>
  );
}

export function ConfirmButton({ picking, children }: Pick<ChoiceProps, 'picking' | 'children'>): JSX.Element {
  const isReady = picking.isOpen && picking.action !== null;
  return (
    <button type="button" class="button primary tales-hire" aria-disabled={!isReady} onClick={picking.confirm}>
      {children}
    </button>
  );
}
