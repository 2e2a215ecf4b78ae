import { useSignal } from '@preact/signals';
import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { ComponentChildren } from 'preact';
import type { MatchFeed, Piece, Size } from '../../../kit';
import { paintChart, paintPlanks } from '../../../kit/art';
import type { Brush } from '../../../kit/brush';
import { useEscape } from '../../../kit/components';
import { direct, StageView } from '../../../kit/stage';
import { boardAt, withAnswer, type Board } from './board';
import { controlsFor } from './controls';
import { handPieces } from './hand-pieces';
import { layoutFor } from './layout/layout';
import { Overlay } from './overlay/overlay';
import { perform } from './perform';
import { NO_PICKS, type Situation } from './situation';
import { trickPieces } from './trick-pieces';

export function Table({ feed }: { readonly feed: MatchFeed<SkullKingTypes> }): ComponentChildren {
  const board = useSignal(boardAt(feed.shown.peek()));
  const picks = useSignal(NO_PICKS);
  const situationAt = (shown: Board): Situation => ({
    board: withAnswer(shown, feed.seat, feed.sent.value),
    seat: feed.seat,
    names: feed.players.value.map(({ name }) => name),
    own: feed.shown.value.view.own,
    prompt: feed.prompt.value,
    advised: feed.advice.value?.action ?? null,
    picks: picks.value,
  });
  const situation = situationAt(board.value);
  const controls = controlsFor(feed, picks, situation);
  useEscape(controls.putBack);

  function piecesOf(shown: Board, size: Size): Piece[] {
    const [now, layout] = [situationAt(shown), layoutFor(size, shown, feed.seat)];
    return [...handPieces(now, layout), ...trickPieces(now, layout)];
  }

  function paintBackdrop(brush: Brush, size: Size): void {
    paintPlanks(brush, size);
    paintChart(brush, layoutFor(size, board.peek(), feed.seat).chart);
  }

  return (
    <StageView
      backdrop={paintBackdrop}
      createScene={(stage) =>
        direct(stage, feed, { board, boardAt, piecesOf, perform: (take, _, after) => perform(take, after, feed.seat) })
      }
    >
      {(size) => (
        <Overlay
          situation={situation}
          controls={controls}
          players={feed.players.value}
          layout={layoutFor(size, situation.board, feed.seat)}
        />
      )}
    </StageView>
  );
}
