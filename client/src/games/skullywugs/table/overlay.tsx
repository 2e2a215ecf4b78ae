import { itemAt } from '@three-skulls/shared/engine/lists';
import type { JSX } from 'preact';
import { boxOfCard, tellingOf } from '../../../kit';
import { ActionBar, allBut, SeatPlate, StatusLine } from '../../../kit/components';
import { pickedKeyOf } from './choice';
import { commandsOf } from './commands';
import { slotsOf } from './hands';
import { HandHotspots, TableHotspots } from './hotspots';
import type { Layout } from './layout';
import type { Seating } from './seating';
import { describeCrew } from './spot-words';
import { statusOf, type Situation } from './status';
import { ChestTally, Tags } from './tags';

interface OverlayProps {
  readonly seating: Seating;
  readonly layout: Layout;
}

function situationOf({ feed, board, choice, plan }: Seating): Situation {
  return {
    telling: tellingOf(feed),
    board: board.value,
    actions: feed.prompt.value?.actions ?? [],
    sent: feed.sent.value,
    choice: choice.value,
    plan: plan.value,
  };
}

/** The plates lie over the canvas, so the card that is lifted to be read is cut out of them. */
function Plates({ seating, situation, layout }: OverlayProps & { readonly situation: Situation }): JSX.Element {
  const { players, seat: viewer } = seating.feed;
  const { board, choice } = situation;
  const { hand } = itemAt(board.crews, layout.nearSeat);
  const pickedKey = pickedKeyOf(choice);
  const raised = slotsOf(layout, layout.nearSeat, hand, pickedKey).find((_, index) => hand[index]?.key === pickedKey);
  return (
    <div class="placed" style={{ inset: 0, clipPath: raised ? allBut(boxOfCard(raised)) : 'none' }}>
      {players.value.map((player, seat) => {
        const crew = itemAt(board.crews, seat);
        const plate = { ...itemAt(layout.seats, seat).plate, player, seat, isYou: seat === viewer };
        return (
          <SeatPlate key={seat} {...plate} active={seat === board.mover} summary={describeCrew(crew)}>
            <ChestTally chests={crew.chests.length} />
          </SeatPlate>
        );
      })}
    </div>
  );
}

/** The words and buttons that lie over the canvas. */
export function Overlay({ seating, layout }: OverlayProps): JSX.Element {
  const { feed } = seating;
  const situation = situationOf(seating);
  const { board, actions, sent } = situation;
  const players = feed.players.value;
  const { lead, text } = statusOf(situation);
  const isAsked = actions.length > 0;
  const isWindow = 'defender' in situation.telling.view.shared.phase;
  const isTimed = board.isSettled && sent === null && (isAsked || isWindow);
  const countdown = isTimed && board.mover !== null ? players[board.mover]?.countdown : null;

  return (
    <>
      <Plates seating={seating} situation={situation} layout={layout} />
      <Tags situation={situation} layout={layout} />
      <StatusLine box={layout.status} lead={lead} urgent={isAsked} countdown={countdown}>
        {text}
      </StatusLine>
      {feed.seat !== null && <HandHotspots seating={seating} situation={situation} layout={layout} />}
      {feed.seat !== null && <ActionBar {...layout.actions} commands={commandsOf(situation, seating)} />}
      <TableHotspots seating={seating} situation={situation} layout={layout} />
    </>
  );
}
