import { sameJson } from '@three-skulls/shared/engine/json';
import type { ComponentChildren } from 'preact';
import type { Controls, OverlayProps } from '../controls';
import type { Box } from '../../../../kit';
import { ActionBar, Placed, StatusLine, type Command } from '../../../../kit/components';
import { movesOffered } from '../moves';
import { isWorthSkipping } from '../animation';
import { sheetOnShow, type ScreenState, type Sheet } from '../screen-state';
import { statusOf } from '../status';
import { t } from '../../words';
import { Hand } from './hand';
import { Middle } from './middle';
import './overlay.css';
import { Picker } from './picker';
import { SeatDetails } from './seat-details';
import { Seats } from './seats';
import { Tools } from './tools';
import { CardList } from '../../cards/card-list';
import { RoundSheet } from '../../scores/round-sheet';

/** A narrower plate has no room for a chip's portrait, or for the coins beside its score. */
const CROWDED_PLATE_WIDTH = 76;

/** The words and buttons over the canvas, in the order in which a keyboard should meet them. */
export function Overlay(props: OverlayProps): ComponentChildren {
  const { state, layout, controls, players } = props;
  const { prompt, seat } = state;
  const { lead, text } = statusOf(state);
  const sheet = sheetOnShow(state);
  const commands = commandsFor(state, controls);
  const isCrowded = layout.places.some(({ plate }) => plate.width < CROWDED_PLATE_WIDTH);
  const countdown = prompt && seat !== null ? players[seat]?.countdown : null;
  return (
    <div class="king-table" data-shape={layout.shape} data-crowded={isCrowded}>
      <StatusLine box={layout.status} lead={lead} urgent={prompt !== null} countdown={countdown}>
        {text}
      </StatusLine>
      <Seats {...props} />
      <Middle {...props} isUnderButtons={layout.isPacked === true && commands.length > 0} />
      <Hand {...props} />
      {sheet ? <SheetOnTable kind={sheet.kind} state={state} box={layout.sheet} /> : <Picker {...props} />}
      <ActionBar box={layout.actions} direction={layout.actionsDirection} commands={commands} />
      <Tools state={state} box={layout.tools} />
      <SeatDetails {...props} />
    </div>
  );
}

function commandsFor(state: ScreenState, controls: Controls): Command[] {
  const { display, seat, advised } = state;
  if (sheetOnShow(state)) {
    return [{ key: 'continue', label: t('table.continue'), primary: seat !== null, onPress: controls.dismissSheet }];
  }
  if (seat !== null && isWorthSkipping(display.event))
    return [{ key: 'skip', label: t('table.skip'), onPress: controls.skip }];
  return movesOffered(state).map(({ action, label, detail }, index) => ({
    key: `move-${index}`,
    label,
    detail,
    primary: !('cannonball' in action),
    advised: sameJson(action, advised),
    onPress: () => controls.confirm(action),
  }));
}

interface SheetProps {
  readonly kind: Sheet['kind'];
  readonly state: ScreenState;
  readonly box: Box;
}

/** Not a dialog: it arrives unasked, so it must neither take the focus nor hide the new hand. */
function SheetOnTable({ kind, state: { display, names, own }, box }: SheetProps): ComponentChildren {
  const { variant, history } = display.table;
  const title = kind === 'scores' ? t('table.roundScores', { round: history.length }) : t('table.undealt');
  return (
    <Placed box={box} class="king-centred king-sheet-place">
      <section class="panel" data-subject="bids" aria-label={title} tabIndex={0}>
        <h2>{title}</h2>
        {kind === 'scores' ? (
          <RoundSheet variant={variant} rounds={history} names={names} />
        ) : (
          <CardList cards={own?.peeked ?? []} />
        )}
      </section>
    </Placed>
  );
}
