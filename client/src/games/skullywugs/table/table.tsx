import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MatchFeed } from '../../../kit';
import { useEscape } from '../../../kit/components';
import { runScene, StageView, type Stage } from '../../../kit/stage';
import { paintBackdrop } from './backdrop';
import { displayAt } from './display';
import { cardPieces } from './card-pieces';
import { seatWithPlateAt } from './layout';
import { Overlay } from './overlay';
import { animateStep, inTimeToAnswer } from './animation';
import { seaPieces } from './sea-pieces';
import { createController, type Controller } from './controller';

function createScene(stage: Stage, controller: Controller): () => void {
  stage.canvas.addEventListener('click', ({ offsetX: x, offsetY: y }) => {
    const seat = seatWithPlateAt(controller.layoutFor(stage.size.peek()), { x, y });
    if (seat === null) controller.putBack();
    else controller.tap({ kind: 'berth', seat });
  });
  return runScene(stage, controller.feed, {
    display: controller.display,
    displayAt,
    piecesOf(display, size) {
      const layout = controller.layoutFor(size);
      return [...seaPieces(display, layout, controller), ...cardPieces(display, layout, controller)];
    },
    animate: (context, _before, after) =>
      inTimeToAnswer(controller.feed, after, animateStep(context, after, controller)),
  });
}

export function Table({ feed }: { readonly feed: MatchFeed<Skullywugs> }): JSX.Element {
  const controller = useMemo(() => createController(feed), [feed]);
  useEscape(controller.putBack);
  return (
    <StageView
      backdrop={(brush, size) => paintBackdrop(brush, controller.layoutFor(size))}
      createScene={(stage) => createScene(stage, controller)}
    >
      {(size) => <Overlay controller={controller} layout={controller.layoutFor(size)} />}
    </StageView>
  );
}
