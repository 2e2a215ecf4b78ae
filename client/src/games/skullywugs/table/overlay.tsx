import { itemAt } from '@three-skulls/shared/engine/lists';
import type { JSX } from 'preact';
import { boxOfCard, textContextOf } from '../../../kit';
import { ActionBar, clipPathAround, SeatPlate, StatusLine } from '../../../kit/components';
import { pickedKeyOf } from './selection';
import { commandsOf } from './commands';
import { slotsOf } from './hands';
import { HandHotspots, TableHotspots } from './hotspots';
import type { Layout } from './layout';
import type { Controller } from './controller';
import { describeCrew } from './spot-words';
import { statusOf, type ScreenState } from './status';
import { ChestTally, Tags } from './tags';

interface OverlayProps {
  readonly controller: Controller;
  readonly layout: Layout;
}

function screenStateOf({ feed, display, selection, candidates }: Controller): ScreenState {
  return {
    context: textContextOf(feed),
    display: display.value,
    actions: feed.prompt.value?.actions ?? [],
    sent: feed.sent.value,
    selection: selection.value,
    candidates: candidates.value,
  };
}

/** The plates lie over the canvas, so the card that is lifted to be read is cut out of them. */
function Plates({ controller, state, layout }: OverlayProps & { readonly state: ScreenState }): JSX.Element {
  const { players, seat: viewer } = controller.feed;
  const { display, selection } = state;
  const { hand } = itemAt(display.crews, layout.nearSeat);
  const pickedKey = pickedKeyOf(selection);
  const raised = slotsOf(layout, layout.nearSeat, hand, pickedKey).find((_, index) => hand[index]?.key === pickedKey);
  return (
    <div class="placed" style={{ inset: 0, clipPath: raised ? clipPathAround(boxOfCard(raised)) : 'none' }}>
      {players.value.map((player, seat) => {
        const crew = itemAt(display.crews, seat);
        const plate = { ...itemAt(layout.seats, seat).plate, player, seat, isYou: seat === viewer };
        return (
          <SeatPlate key={seat} {...plate} active={seat === display.mover} summary={describeCrew(crew)}>
            <ChestTally chests={crew.chests.length} />
          </SeatPlate>
        );
      })}
    </div>
  );
}

/** The words and buttons that lie over the canvas. */
export function Overlay({ controller, layout }: OverlayProps): JSX.Element {
  const { feed } = controller;
  const state = screenStateOf(controller);
  const { display, actions, sent } = state;
  const players = feed.players.value;
  const { lead, text } = statusOf(state);
  const isAsked = actions.length > 0;
  const isWindow = 'defender' in state.context.view.shared.phase;
  const isTimed = display.isSettled && sent === null && (isAsked || isWindow);
  const countdown = isTimed && display.mover !== null ? players[display.mover]?.countdown : null;

  return (
    <>
      <Plates controller={controller} state={state} layout={layout} />
      <Tags state={state} layout={layout} />
      <StatusLine box={layout.status} lead={lead} urgent={isAsked} countdown={countdown}>
        {text}
      </StatusLine>
      {feed.seat !== null && <HandHotspots controller={controller} state={state} layout={layout} />}
      {feed.seat !== null && <ActionBar {...layout.actions} commands={commandsOf(state, controller)} />}
      <TableHotspots controller={controller} state={state} layout={layout} />
    </>
  );
}
