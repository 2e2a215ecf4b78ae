import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Action, Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { playSound, type MatchFeed, type Size } from '../../../kit';
import { displayAt, type Display } from './display';
import {
  afterTap,
  pickedKeyOf,
  candidatesOf,
  type Selection,
  type Candidates,
  type MoveContext,
  type Spot,
} from './selection';
import { layOut, type Layout } from './layout';

/** The player's selection and the functions that change it, shared by the canvas and the buttons over it. */
export interface Controller {
  readonly feed: MatchFeed<Skullywugs>;
  readonly display: Signal<Display>;
  readonly selection: ReadonlySignal<Selection | null>;
  readonly candidates: ReadonlySignal<Candidates>;
  /** The key of the card under the mouse or the keyboard's focus. */
  readonly hovered: Signal<string | null>;
  /** The key of the card that was last played from this hand. */
  readonly playedKey: ReadonlySignal<string | null>;
  readonly layoutFor: (size: Size) => Layout;
  readonly tap: (spot: Spot) => void;
  readonly putBack: () => void;
  readonly act: (action: Action) => void;
}

export function createController(feed: MatchFeed<Skullywugs>): Controller {
  const display = signal(displayAt(feed.shown.peek()));
  const hovered = signal<string | null>(null);
  const playedKey = signal<string | null>(null);
  const made = signal<{ readonly selection: Selection; readonly promptId: string | undefined } | null>(null);

  // A new question, or an answer given by the clock or a hint, puts back whatever was picked up.
  const selection = computed(() =>
    made.value && made.value.promptId === feed.prompt.value?.id ? made.value.selection : null,
  );
  const context = computed<MoveContext>(() => ({
    shared: feed.shown.value.view.shared,
    seat: feed.seat ?? 0,
    actions: feed.prompt.value?.actions ?? [],
  }));

  function putBack(): void {
    made.value = null;
  }

  function act(action: Action): void {
    playedKey.value = pickedKeyOf(selection.peek());
    hovered.value = null;
    feed.act(action);
    putBack();
  }

  function tap(spot: Spot): void {
    const outcome = afterTap(selection.peek(), spot, context.peek());
    playSound('select');
    if (outcome !== null && 'type' in outcome) act(outcome);
    else made.value = outcome && { selection: outcome, promptId: feed.prompt.peek()?.id };
  }

  return {
    feed,
    display,
    selection,
    candidates: computed(() => candidatesOf(selection.value, context.value)),
    hovered,
    playedKey,
    layoutFor: (size) => layOut(size, display.peek().crews.length, feed.seat),
    tap,
    putBack,
    act,
  };
}
