import { effect } from '@preact/signals';
import type { Replay } from '@three-skulls/shared/engine/verification';
import { useEffect, useState } from 'preact/hooks';
import { animationSpeed } from '../../ui/browser/preferences';
import { pageHidden } from '../../ui/browser/visibility';
import { createReplayPlayer, type ReplayPlayer } from './replay-player';

/** Safari throws when the address is changed as often as a dragged scrubber would change it. */
const SETTLE_MS = 400;

/**
 * A replay player that follows the viewer's animation speed and pauses while the page is hidden. With `hasAddress`, the
 * current move is kept in the URL.
 */
export function useReplayPlayer(replay: Replay, hasAddress: boolean): ReplayPlayer {
  const [player] = useState(() => {
    const created = createReplayPlayer(replay, wait);
    if (hasAddress) created.seek(moveInAddress());
    return created;
  });

  useEffect(() => {
    const stops = [pageHidden.subscribe((hidden) => hidden && player.pause()), () => player.pause()];
    if (hasAddress) stops.push(effect(() => noteInAddress(player.step.value)));
    return () => stops.forEach((stop) => stop());
  }, []);
  return player;
}

function wait(seconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, (1000 * seconds) / animationSpeed.peek()));
}

function moveInAddress(): number {
  return Number(/^#move=(\d+)$/.exec(location.hash)?.[1] ?? 0);
}

/** Returns a function that cancels it. */
function noteInAddress(step: number): () => void {
  const address = location.pathname + (step > 0 ? `#move=${step}` : '');
  const timer = setTimeout(() => history.replaceState(null, '', address), SETTLE_MS);
  return () => clearTimeout(timer);
}
