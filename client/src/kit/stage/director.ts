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

/** What a performance has to work with. `Board` is a game's own account of what lies where on the screen. */
export interface Take<Board> {
  readonly stage: Stage;
  readonly skip: AbortSignal;
  readonly board: () => Board;
  /** Shows another board, and resolves when its pieces have arrived. */
  readonly move: (board: Board, glide?: Omit<Glide, 'signal'>) => Promise<void>;
  readonly poseOf: Pieces['poseOf'];
}

export interface Script<Types extends GameTypes, Board> {
  /** The director keeps this at the board on show, so that the overlay can follow the animation. */
  readonly board: Signal<Board>;
  boardAt(moment: Moment<Types>): Board;
  /** Pieces glide to their new places whenever a signal that this reads changes, such as the card picked up. */
  piecesOf(board: Board, size: Size): readonly Piece[];
  perform(take: Take<Board>, before: Moment<Types>, after: Moment<Types>): Promise<void>;
}

/** No step leads to the start of a match, so its pieces simply come from wherever they say. */
function deal(pieces: Pieces, laid: readonly Piece[]): void {
  const fixtures = laid.filter(({ from }) => from === undefined);
  pieces.arrange(fixtures);
  void pieces.glide(laid, { stagger: DEAL_MILLISECONDS / Math.max(1, laid.length - fixtures.length) });
}

/** Keeps a stage true to a match, its size and the player's choices. Returns a function that takes the scene down. */
export function direct<Types extends GameTypes, Board>(
  stage: Stage,
  feed: MatchFeed<Types>,
  script: Script<Types, Board>,
): () => void {
  const { board } = script;
  const pieces = createPieces(stage);
  let arrangedFor: Size | null = null;

  function takeFor(skip: AbortSignal): Take<Board> {
    const move: Take<Board>['move'] = async (next, glide) => {
      // A performance that outlives its skip must not disturb the moment that is shown after it.
      if (skip.aborted) return;
      const arrival = pieces.glide(script.piecesOf(next, stage.size.peek()), { ...glide, signal: skip });
      board.value = next;
      await arrival;
    };
    return { stage, skip, move, board: () => board.peek(), poseOf: (key) => pieces.poseOf(key) };
  }

  const detach = feed.attach({
    show(moment) {
      const [next, size] = [script.boardAt(moment), stage.size.peek()];
      const laid = script.piecesOf(next, size);
      if (moment.step === 0 && arrangedFor === null) deal(pieces, laid);
      else pieces.arrange(laid);
      arrangedFor = size;
      board.value = next;
    },
    perform: (before, after, skip) => script.perform(takeFor(skip), before, after),
  });

  const stopFollowing = effect(() => {
    const size = stage.size.value;
    const laid = script.piecesOf(board.value, size);
    if (size === arrangedFor) void pieces.glide(laid, { milliseconds: RESPONSE_MILLISECONDS });
    else pieces.arrange(laid);
    arrangedFor = size;
  });

  return () => {
    stopFollowing();
    detach();
  };
}
