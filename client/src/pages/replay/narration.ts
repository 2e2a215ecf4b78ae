import type { Viewer } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import type { Replay } from '@three-skulls/shared/engine/verification';
import type { GameScreen } from '../../kit/contract';
import { linesOf, type LogLine } from '../../kit/playback/log';
import { momentAt } from './timeline';

/** The whole match in sentences, as it looked to one viewer. */
export function narrate(replay: Replay, screen: Pick<GameScreen, 'describe'>, seat: Viewer): LogLine[] {
  const { record, options, steps } = replay;
  const names = record.players.map(({ name }) => name);
  return range(steps.length).flatMap((step) => {
    const { view, events } = momentAt(replay, step, seat);
    const answeredFor = record.decisions[step - 1] ?? null;
    return linesOf(
      screen,
      { step, events, answeredFor },
      { rulesVersion: record.rulesVersion, options, seat, names, view },
    );
  });
}
