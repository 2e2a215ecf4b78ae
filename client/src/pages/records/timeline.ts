import { seenBy, viewOf, type Progress, type Viewer } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { Replay } from '@three-skulls/shared/engine/verification';
import { lookOf } from '@three-skulls/shared/protocol/look';
import type { GameScreen, Moment, Player } from '../../kit/contract';
import { linesOf, type LogLine } from '../../kit/playback/log';
import { shownName } from '../../ui/text/names';

/** Whose eyes a replay is seen through. `open` is a spectator to whom every hand is shown. */
export type Viewpoint = Viewer | 'open';

/** The step at which a match first came this far. */
export interface Chapter {
  readonly step: number;
  readonly progress: Progress;
}

/** A match that is kept on this server comes with the faces that its players have today. A file has only its own. */
export interface ReplayWithFaces extends Replay {
  readonly looks?: readonly number[];
}

export function viewerOf(viewpoint: Viewpoint): Viewer {
  return viewpoint === 'open' ? null : viewpoint;
}

export function momentAt({ rules, steps, record }: Replay, step: number, viewpoint: Viewpoint): Moment {
  const { state, events } = itemAt(steps, step);
  const viewer = viewerOf(viewpoint);
  return {
    step,
    view: viewOf(rules, state, viewer),
    events: seenBy(rules, events, viewer),
    result: rules.result(state),
    openHands: viewpoint === 'open' ? range(record.players.length).map((seat) => rules.ownView(state, seat)) : null,
  };
}

export function playersAt({ rules, steps, record, looks }: ReplayWithFaces, step: number): Player[] {
  const { state } = itemAt(steps, step);
  const taken = record.decisions.slice(0, step);
  return record.players.map(({ name, bot, look }, seat) => ({
    name: shownName({ name, bot }),
    bot,
    look: looks?.[seat] ?? look ?? lookOf(name),
    connected: true,
    asked: rules.actions(state, seat).length > 0,
    standIn: taken.findLast((decision) => decision.seat === seat)?.by === 'stand-in',
    resigned: false,
    countdown: null,
    grace: null,
    bankSeconds: null,
  }));
}

/** A game's progress can go backwards, so a chapter starts only at a new furthest point. */
export function chaptersOf({ rules, steps }: Replay): Chapter[] {
  const chapters: Chapter[] = [];
  steps.forEach(({ state }, step) => {
    const progress = rules.progress(state);
    const isFurther = progress.at > (chapters.at(-1)?.progress.at ?? -Infinity);
    if (isFurther && (step === 0 || step < steps.length - 1)) chapters.push({ step, progress });
  });
  return chapters;
}

/** The whole match in sentences, as it looked to one viewer. */
export function narrate(replay: Replay, screen: Pick<GameScreen, 'describe'>, seat: Viewer): LogLine[] {
  const { record, options, steps } = replay;
  const names = record.players.map(shownName);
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
