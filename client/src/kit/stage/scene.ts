import { effect, type Signal } from '@preact/signals';
import type { GameTypes } from '@three-skulls/shared/engine/game';
import type { MatchFeed, Moment } from '../contract';
import type { Size } from '../../ui/art/geometry';
import type { Piece } from '../piece';
import { createPieces, type Glide, type Pieces } from './pieces';
import type { Stage } from './stage';

/** How long pieces take to answer a hover or a tap. */
const RESPONSE_MILLISECONDS = 150;
const DEAL_MILLISECONDS = 900;

/** What a game's animation of one step can use. `Display` is the game's own description of what is on screen. */
export interface AnimationContext<Display> {
  readonly stage: Stage;
  readonly skip: AbortSignal;
  readonly display: () => Display;
  /** Shows another display, and resolves when its pieces have arrived. */
  readonly move: (display: Display, glide?: Omit<Glide, 'signal'>) => Promise<void>;
  readonly poseOf: Pieces['poseOf'];
}

export interface SceneDefinition<Types extends GameTypes, Display> {
  /** Updated during an animation, so that the overlay's buttons and text can follow it. */
  readonly display: Signal<Display>;
  displayAt(moment: Moment<Types>): Display;
  /** Pieces glide to their new places whenever a signal that this reads changes, such as the card picked up. */
  piecesOf(display: Display, size: Size): readonly Piece[];
  animate(context: AnimationContext<Display>, before: Moment<Types>, after: Moment<Types>): Promise<void>;
}

/** No event leads to the start of a match, so the first deal is animated from each piece's `from` position. */
function deal(pieces: Pieces, laid: readonly Piece[]): void {
  const fixtures = laid.filter(({ from }) => from === undefined);
  pieces.arrange(fixtures);
  void pieces.glide(laid, { stagger: DEAL_MILLISECONDS / Math.max(1, laid.length - fixtures.length) });
}

/** Redraws a stage as the match, the window's size or the player's selection changes. Returns a function that stops. */
export function runScene<Types extends GameTypes, Display>(
  stage: Stage,
  feed: MatchFeed<Types>,
  definition: SceneDefinition<Types, Display>,
): () => void {
  const { display } = definition;
  const pieces = createPieces(stage);
  let arrangedFor: Size | null = null;

  function contextFor(skip: AbortSignal): AnimationContext<Display> {
    const move: AnimationContext<Display>['move'] = async (next, glide) => {
      // An animation that runs on after being skipped must not disturb the moment shown after it.
      if (skip.aborted) return;
      const arrival = pieces.glide(definition.piecesOf(next, stage.size.peek()), { ...glide, signal: skip });
      display.value = next;
      await arrival;
    };
    return { stage, skip, move, display: () => display.peek(), poseOf: (key) => pieces.poseOf(key) };
  }

  const detach = feed.attach({
    show(moment) {
      const [next, size] = [definition.displayAt(moment), stage.size.peek()];
      const laid = definition.piecesOf(next, size);
      if (moment.step === 0 && arrangedFor === null) deal(pieces, laid);
      else pieces.arrange(laid);
      arrangedFor = size;
      display.value = next;
    },
    animate: (before, after, skip) => definition.animate(contextFor(skip), before, after),
  });

  const stopFollowing = effect(() => {
    const size = stage.size.value;
    const laid = definition.piecesOf(display.value, size);
    if (size === arrangedFor) void pieces.glide(laid, { milliseconds: RESPONSE_MILLISECONDS });
    else pieces.arrange(laid);
    arrangedFor = size;
  });

  return () => {
    stopFollowing();
    detach();
  };
}
