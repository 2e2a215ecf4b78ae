import { useSignal, useSignalEffect, type Signal } from '@preact/signals';
import type { Seat } from '@three-skulls/shared/engine/game';
import type { Replay } from '@three-skulls/shared/engine/verification';
import lens from 'glyph:magnifying-glass';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BarButton } from '../../ui/button';
import { ErrorText } from '../../ui/fields';
import { useLoaded } from '../../ui/hooks';
import { Drawer } from '../match/drawer';
import type { LoadedGame } from '../parts/game-info';
import { t as tPages } from '../words';
import { t } from './words';
import type { ReplayPlayer } from './replay-player';
import type { Tab } from './review/panel';
import { shownName } from '../../ui/text/names';

interface ReviewSettings extends LoadedGame {
  readonly replay: Replay;
  readonly player: ReplayPlayer;
  /** The seat under review, or `null` while the review is closed. */
  readonly reviewed: Signal<Seat | null>;
}

/** `practice` takes the place of the whole replay while there is one. */
type ReviewParts = Readonly<Record<'button' | 'drawer' | 'practice', ComponentChildren>>;

/** A replay's review. Its code is fetched when it is first opened, and what it has found outlasts its drawer. */
export function useReview({ listing, screen, replay, player, reviewed }: ReviewSettings): ReviewParts {
  const seat = reviewed.value;
  const isWanted = useRef(false);
  isWanted.current ||= seat !== null;
  const [attempt, setAttempt] = useState(0);
  const [practising, setPractising] = useState(false);
  const tab = useSignal<Tab>('findings');

  const { value: loaded, error } = useLoaded(async () => {
    if (!isWanted.current) return undefined;
    const [parts, coach] = await Promise.all([import('./review/parts'), screen.loadCoach()]);
    return { parts, coach };
  }, String(isWanted.current));
  const analysis = useMemo(() => loaded?.parts.startAnalysis(replay), [loaded, attempt]);
  useEffect(() => () => analysis?.searcher.stop(), [analysis]);

  // The table and the review must mean the same player by "you".
  useSignalEffect(() => {
    const viewpoint = player.viewpoint.value;
    if (typeof viewpoint === 'number' && reviewed.peek() !== null) reviewed.value = viewpoint;
  });

  function review(chosen: Seat): void {
    reviewed.value = chosen;
    player.watchFrom(chosen);
  }

  function playOn(): void {
    player.pause();
    setPractising(true);
  }

  const close = (): void => void (reviewed.value = null);
  const ready = loaded && analysis && seat !== null ? { ...loaded, analysis, seat } : null;
  return {
    button: (
      <BarButton
        glyph={lens}
        label={t('replay.review')}
        aria-pressed={seat !== null}
        onClick={() => (seat === null ? review(likeliestSeat(replay, player)) : close())}
      />
    ),
    drawer: seat !== null && (
      <Drawer title={t('replay.reviewOf', { name: replay.record.players.map(shownName)[seat] })} onClose={close}>
        {error !== undefined && <ErrorText text={tPages('ui.fault.loading')} />}
        {error === undefined && !ready && <p role="status">{tPages('ui.loading')}</p>}
        {ready && (
          <ready.parts.ReviewPanel
            {...{ replay, listing, player, tab, seat }}
            coach={ready.coach}
            analysis={ready.analysis}
            onSeat={review}
            onPlayOn={playOn}
            onRetry={() => setAttempt(attempt + 1)}
          />
        )}
      </Drawer>
    ),
    practice: ready && practising && (
      <ready.parts.Practice
        {...{ listing, screen, replay }}
        step={player.step.peek()}
        seat={ready.seat}
        onClose={() => setPractising(false)}
      />
    ),
  };
}

/** The seat that is being watched, or else the first person's. */
function likeliestSeat({ record }: Replay, player: ReplayPlayer): Seat {
  const viewpoint = player.viewpoint.peek();
  const firstPerson = record.players.findIndex(({ bot }) => bot === null);
  return typeof viewpoint === 'number' ? viewpoint : Math.max(0, firstPerson);
}
