import { useSignal } from '@preact/signals';
import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { ComponentChildren } from 'preact';
import type { MatchFeed, Piece, Size } from '../../../kit';
import { paintChart, paintPlanks } from '../../../kit/art';
import type { Brush } from '../../../kit/brush';
import { useEscape } from '../../../kit/components';
import { runScene, StageView } from '../../../kit/stage';
import { displayAt, withAnswer, type Display } from './display';
import { controlsFor } from './controls';
import { handPieces } from './hand-pieces';
import { layoutFor } from './layout/layout';
import { Overlay } from './overlay/overlay';
import { animateStep } from './animation';
import { NO_PICKS, type ScreenState } from './screen-state';
import { trickPieces } from './trick-pieces';

export function Table({ feed }: { readonly feed: MatchFeed<SkullKingTypes> }): ComponentChildren {
  const display = useSignal(displayAt(feed.shown.peek()));
  const picks = useSignal(NO_PICKS);
  const situationAt = (shown: Display): ScreenState => ({
    display: withAnswer(shown, feed.seat, feed.sent.value),
    seat: feed.seat,
    isReplay: feed.isReplay,
    names: feed.players.value.map(({ name }) => name),
    own: feed.shown.value.view.own,
    prompt: feed.prompt.value,
    advised: feed.advice.value?.action ?? null,
    picks: picks.value,
  });
  const state = situationAt(display.value);
  const controls = controlsFor(feed, picks, state);
  useEscape(controls.putBack);

  function piecesOf(shown: Display, size: Size): Piece[] {
    const [now, layout] = [situationAt(shown), layoutFor(size, shown, feed.seat)];
    return [...handPieces(now, layout), ...trickPieces(now, layout)];
  }

  function paintBackdrop(brush: Brush, size: Size): void {
    paintPlanks(brush, size);
    paintChart(brush, layoutFor(size, display.peek(), feed.seat).chart);
  }

  return (
    <StageView
      backdrop={paintBackdrop}
      createScene={(stage) =>
        runScene(stage, feed, {
          display,
          displayAt,
          piecesOf,
          animate: (context, _, after) => animateStep(context, after, feed.seat),
        })
      }
    >
      {(size) => (
        <Overlay
          state={state}
          controls={controls}
          players={feed.players.value}
          layout={layoutFor(size, state.display, feed.seat)}
        />
      )}
    </StageView>
  );
}
