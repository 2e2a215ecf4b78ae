import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MatchFeed } from '../../kit/contract';
import { animationSpeed, reducedMotion } from '../../ui/browser/preferences';
import { pageHidden } from '../../ui/browser/visibility';
import { Button } from '../../ui/button';
import { useBackToClose } from '../../ui/hooks';
import type { Absence } from '../match/absence';
import { MatchFrame } from '../match/match-frame';
import type { LoadedGame } from '../parts/game-info';
import { createRecapPlayer, type RecapPlayer } from './recap-player';
import './slow.css';
import { t } from './words';

/** Between moves. Without animation, a move has only this long in which to be read. */
const PAUSE_MS = { animated: 700, still: 1600 };

interface ReplayProps extends LoadedGame {
  /** The match as it is now. */
  readonly present: MatchFeed;
  readonly absence: Absence;
  readonly onClose: () => void;
}

/** Takes the table's place to act out what someone missed, and then gives it back. */
export function RecapReplay({ listing, screen, present, absence, onClose }: ReplayProps): ComponentChildren {
  const [{ steps, lines }] = useState(absence);
  const [player] = useState(() => createRecapPlayer(present, steps));
  const [paused, setPaused] = useState(false);
  const log = useComputed(() => lines.filter(({ step }) => step <= player.feed.shown.value.step));
  useBackToClose(onClose);
  usePlaying(player, !paused && !pageHidden.value, onClose);
  useCloseOnNewPrompt(present, onClose);

  return (
    <MatchFrame
      {...{ listing, screen, log }}
      feed={player.feed}
      subtitle={t('replay.subtitle')}
      footer={
        <div class="recap-controls">
          <Button
            data-repeatable
            label={t(paused ? 'replay.play' : 'replay.pause')}
            onClick={() => setPaused(!paused)}
          />
          <p>{t('replay.place', { move: Math.max(1, player.moves.value), count: steps.length - 1 })}</p>
          <Button look="primary" label={t('replay.leave')} onClick={onClose} />
        </div>
      }
    />
  );
}

function usePlaying(player: RecapPlayer, isWanted: boolean, onEnd: () => void): void {
  const isDue = isWanted && player.ready.value && !player.feed.animating.value;
  useEffect(() => {
    if (!isDue) return undefined;
    const pauseMs = reducedMotion.peek() ? PAUSE_MS.still : PAUSE_MS.animated;
    const timer = setTimeout(() => player.advance() || onEnd(), pauseMs / animationSpeed.peek());
    return () => clearTimeout(timer);
  }, [isDue, player.moves.value]);
}

/** A question that is put during the replay may last only seconds. */
function useCloseOnNewPrompt(present: MatchFeed, onClose: () => void): void {
  const promptId = present.prompt.value?.id;
  const known = useRef(promptId);
  useEffect(() => void (promptId !== undefined && promptId !== known.current && onClose()), [promptId]);
}
