import { sameJson } from '@three-skulls/shared/engine/json';
import type { ComponentChildren } from 'preact';
import type { Player } from '../../../../kit';
import { ActionBar, StatusLine, type Command } from '../../../../kit/components';
import type { Controls } from '../controls';
import type { Layout } from '../layout/layout';
import { movesOffered } from '../moves';
import { isDweltOn } from '../perform';
import { sheetOnShow, type Situation } from '../situation';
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
  readonly situation: Situation;
  readonly layout: Layout;
  readonly controls: Controls;
  readonly players: readonly Player[];
}

/** The words and buttons over the canvas, in the order in which a keyboard should meet them. */
export function Overlay({ situation, layout, controls, players }: OverlayProps): ComponentChildren {
  const { prompt, seat } = situation;
  const { lead, text } = statusOf(situation);
  const sheet = sheetOnShow(situation);
  const countdown = prompt && seat !== null ? players[seat]?.countdown : null;
  return (
    <div class="king-table" data-shape={layout.shape}>
      <StatusLine box={layout.status} lead={lead} urgent={prompt !== null} countdown={countdown}>
        {text}
      </StatusLine>
      <Seats situation={situation} layout={layout} players={players} />
      <Middle situation={situation} layout={layout} />
      <Hand situation={situation} layout={layout} controls={controls} />
      {sheet ? (
        <SheetOnTable kind={sheet.kind} situation={situation} box={layout.sheet} />
      ) : (
        <Picker situation={situation} box={layout.middle} onPick={controls.pickOption} />
      )}
      <ActionBar box={layout.actions} direction={layout.actionsDirection} commands={commandsFor(situation, controls)} />
      <Tools situation={situation} box={layout.tools} />
    </div>
  );
}

function commandsFor(situation: Situation, controls: Controls): Command[] {
  const { board, seat, advised } = situation;
  if (sheetOnShow(situation)) {
    return [{ key: 'continue', label: t('table.continue'), primary: seat !== null, onPress: controls.dismissSheet }];
  }
  if (seat !== null && isDweltOn(board.event)) return [{ key: 'skip', label: t('table.skip'), onPress: controls.skip }];
  return movesOffered(situation).map(({ action, label, detail }, index) => ({
    key: `move-${index}`,
    label,
    detail,
    primary: !('cannonball' in action),
    advised: sameJson(action, advised),
    onPress: () => controls.confirm(action),
  }));
}
