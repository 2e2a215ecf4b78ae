import { itemAt } from '@three-skulls/shared/engine/lists';
import type { JSX } from 'preact';
import { tellingOf } from '../../../playback/telling';
import { ActionBar } from '../../../stage/action-bar';
import { SeatPlate } from '../../../stage/seat-plate';
import { StatusLine } from '../../../stage/status-line';
import { commandsOf } from './commands';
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
      {players.map((player, seat) => {
        const crew = itemAt(board.crews, seat);
        const plate = { ...itemAt(layout.seats, seat).plate, player, seat, isYou: seat === feed.seat };
        return (
          <SeatPlate key={seat} {...plate} active={seat === board.mover} summary={describeCrew(crew)}>
            <ChestTally chests={crew.chests.length} />
          </SeatPlate>
        );
      })}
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
