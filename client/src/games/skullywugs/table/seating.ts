import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Action, Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { playSound, type MatchFeed, type Size } from '../../../kit';
import { boardAt, type Board } from './board';
import { afterTap, pickedKeyOf, planOf, type Choice, type Plan, type Prospect, type Spot } from './choice';
import { layOut, type Layout } from './layout';

/** One person's place at the table: what the canvas and the buttons over it both read. */
export interface Seating {
  readonly feed: MatchFeed<Skullywugs>;
  readonly board: Signal<Board>;
  readonly choice: ReadonlySignal<Choice | null>;
  readonly plan: ReadonlySignal<Plan>;
  /** The key of the card under the mouse or the keyboard's focus. */
  readonly hovered: Signal<string | null>;
  /** The key of the card that was last played from this hand. */
  readonly playedKey: ReadonlySignal<string | null>;
  readonly layoutFor: (size: Size) => Layout;
  readonly tap: (spot: Spot) => void;
  readonly putBack: () => void;
  readonly act: (action: Action) => void;
}

export function takeSeat(feed: MatchFeed<Skullywugs>): Seating {
  const board = signal(boardAt(feed.shown.peek()));
  const hovered = signal<string | null>(null);
  const playedKey = signal<string | null>(null);
  const made = signal<{ readonly choice: Choice; readonly promptId: string | undefined } | null>(null);

  // A new question, or an answer given by the clock or a hint, puts back whatever was picked up.
  const choice = computed(() =>
    made.value && made.value.promptId === feed.prompt.value?.id ? made.value.choice : null,
  );
  const prospect = computed<Prospect>(() => ({
    shared: feed.shown.value.view.shared,
    seat: feed.seat ?? 0,
    actions: feed.prompt.value?.actions ?? [],
  }));

  function putBack(): void {
    made.value = null;
  }

  function act(action: Action): void {
    playedKey.value = pickedKeyOf(choice.peek());
    hovered.value = null;
    feed.act(action);
    putBack();
  }

  function tap(spot: Spot): void {
    const outcome = afterTap(choice.peek(), spot, prospect.peek());
    playSound('select');
    if (outcome !== null && 'type' in outcome) act(outcome);
    else made.value = outcome && { choice: outcome, promptId: feed.prompt.peek()?.id };
  }

  return {
    feed,
    board,
    choice,
    plan: computed(() => planOf(choice.value, prospect.value)),
    hovered,
    playedKey,
    layoutFor: (size) => layOut(size, board.peek().crews.length, feed.seat),
    tap,
    putBack,
    act,
  };
}
