import { sameJson } from '@three-skulls/shared/engine/json';
import type { ComponentChildren } from 'preact';
import type { Player } from '../../../../kit';
import { ActionBar, StatusLine, type Command } from '../../../../kit/components';
import type { Controls } from '../controls';
import type { Layout } from '../layout/layout';
import { movesOffered } from '../moves';
import { isWorthSkipping } from '../animation';
import { sheetOnShow, type ScreenState } from '../screen-state';
import { statusOf } from '../status';
import { t } from '../../words';
import { Hand } from './hand';
import { Middle } from './middle';
import './overlay.css';
import { Picker } from './picker';
import { Seats } from './seats';
import { SheetOnTable } from './sheet';
import { Tools } from './tools';

interface OverlayProps {
  readonly state: ScreenState;
  readonly layout: Layout;
  readonly controls: Controls;
  readonly players: readonly Player[];
}

/** The words and buttons over the canvas, in the order in which a keyboard should meet them. */
export function Overlay({ state, layout, controls, players }: OverlayProps): ComponentChildren {
  const { prompt, seat } = state;
  const { lead, text } = statusOf(state);
  const sheet = sheetOnShow(state);
  const countdown = prompt && seat !== null ? players[seat]?.countdown : null;
  return (
    <div class="king-table" data-shape={layout.shape}>
      <StatusLine box={layout.status} lead={lead} urgent={prompt !== null} countdown={countdown}>
        {text}
      </StatusLine>
      <Seats state={state} layout={layout} players={players} />
      <Middle state={state} layout={layout} />
      <Hand state={state} layout={layout} controls={controls} />
      {sheet ? (
        <SheetOnTable kind={sheet.kind} state={state} box={layout.sheet} />
      ) : (
        <Picker state={state} box={layout.middle} onPick={controls.pickOption} />
      )}
      <ActionBar box={layout.actions} direction={layout.actionsDirection} commands={commandsFor(state, controls)} />
      <Tools state={state} box={layout.tools} />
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
