import { sameJson } from '@three-skulls/shared/engine/json';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../../kit';
import { useEscape } from '../../../kit/components';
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
