import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { sameJson } from '@three-skulls/shared/engine/json';
import { Button, useEscape } from '../../../kit/components';
import { playSound } from '../../../kit';
import type { Feed } from '../feed';

export interface Picking {
  /** Picked, or on its way to the server. */
  readonly action: Action | null;
  readonly isOpen: boolean;
  readonly isPicked: (action: Action) => boolean;
  /** A second press on the same thing confirms it. */
  readonly press: (action: Action) => void;
  readonly confirm: () => void;
}

/** One answer out of several that are laid out as cards. Nothing is sent until it is confirmed. */
export function usePick(feed: Feed): Picking {
  const [held, setHeld] = useState<{ readonly promptId: string; readonly action: Action } | null>(null);
  const [prompt, advised] = [feed.prompt.value, feed.advice.value?.action];
  const picked = held !== null && held.promptId === prompt?.id ? held.action : null;
  const action = feed.sent.value ?? picked;
  const confirm = (): void => (picked === null ? undefined : feed.act(picked));

  useEscape(() => setHeld(null));
  useLayoutEffect(() => {
    if (prompt !== null && advised !== undefined) setHeld({ promptId: prompt.id, action: advised });
  }, [advised]);

  return {
    action,
    isOpen: prompt !== null,
    isPicked: (other) => sameJson(action, other),
    press(pressed) {
      if (prompt === null) return;
      if (sameJson(pressed, picked)) return confirm();
      playSound('select');
      setHeld({ promptId: prompt.id, action: pressed });
    },
    confirm,
  };
}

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
  return <Button look="primary tales-hire" label={children} aria-disabled={!isReady} onClick={picking.confirm} />;
}
