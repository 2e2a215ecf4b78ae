import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MatchFeed } from '../../../kit';
import { useEscape } from '../../../kit/components';
import { direct, StageView, type Stage } from '../../../kit/stage';
import { paintBackdrop } from './backdrop';
import { boardAt } from './board';
import { cardPieces } from './card-pieces';
import { Overlay } from './overlay';
import { perform } from './performance';
import { seaPieces } from './sea-pieces';
import { takeSeat, type Seating } from './seating';

function createScene(stage: Stage, seating: Seating): () => void {
  stage.canvas.addEventListener('click', seating.putBack);
  return direct(stage, seating.feed, {
    board: seating.board,
    boardAt,
    piecesOf(board, size) {
      const layout = seating.layoutFor(size);
      return [...seaPieces(board, layout, seating), ...cardPieces(board, layout, seating)];
    },
    perform: (take, _before, after) => perform(take, after, seating),
  });
}

export function Table({ feed }: { readonly feed: MatchFeed<Skullywugs> }): JSX.Element {
  const seating = useMemo(() => takeSeat(feed), [feed]);
  useEscape(seating.putBack);
  return (
    <StageView
      backdrop={(brush, size) => paintBackdrop(brush, seating.layoutFor(size))}
      createScene={(stage) => createScene(stage, seating)}
    >
      {(size) => <Overlay seating={seating} layout={seating.layoutFor(size)} />}
    </StageView>
  );
}
