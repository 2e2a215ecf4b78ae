import { effect, signal, type Signal } from '@preact/signals';
import type { Seat } from '@three-skulls/shared/engine/game';
import type { Replay } from '@three-skulls/shared/engine/verification';
import { useEffect, useState } from 'preact/hooks';
import { animationSpeed } from '../../ui/browser/preferences';
import { pageHidden } from '../../ui/browser/visibility';
import { createReplayPlayer, type ReplayPlayer } from './replay-player';

/** Safari throws when the address is changed as often as a dragged scrubber would change it. */
const SETTLE_MS = 400;

interface PlayerAndReview {
  readonly player: ReplayPlayer;
  /** The seat under review, if any. */
  readonly reviewed: Signal<Seat | null>;
}

/**
 * A replay player that follows the viewer's animation speed and pauses while the page is hidden. It starts where `hash`
 * says, such as `#move=12&review=0`. With `hasAddress`, both are kept in the URL.
 */
export function useReplayPlayer(replay: Replay, hash: string, hasAddress: boolean): PlayerAndReview {
  const [{ player, reviewed }] = useState(() => {
    const created = createReplayPlayer(replay, wait);
    const [move, asked] = [numberIn(hash, 'move'), numberIn(hash, 'review')];
    const seat = asked !== null && asked < replay.record.players.length ? asked : null;
    if (seat !== null) created.watchFrom(seat);
    created.seek(move ?? 0);
    return { player: created, reviewed: signal(seat) };
  });

  useEffect(() => {
    const stops = [pageHidden.subscribe((hidden) => hidden && player.pause()), () => player.pause()];
    if (hasAddress) stops.push(effect(() => noteInAddress(player.step.value, reviewed.value)));
    return () => stops.forEach((stop) => stop());
  }, []);
  return { player, reviewed };
}

/** Waits for so much of the match's own time, which the viewer's settings may shorten. */
export function wait(seconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, (1000 * seconds) / animationSpeed.peek()));
}

function numberIn(hash: string, name: string): number | null {
  const text = new URLSearchParams(hash.slice(1)).get(name) ?? '';
  return /^\d+$/.test(text) ? Number(text) : null;
}

/** Returns a function that cancels it. */
function noteInAddress(step: number, reviewed: Seat | null): () => void {
  const parts = [step > 0 && `move=${step}`, reviewed !== null && `review=${reviewed}`].filter(Boolean);
  const address = location.pathname + (parts.length > 0 ? `#${parts.join('&')}` : '');
  const timer = setTimeout(() => history.replaceState(history.state, '', address), SETTLE_MS);
  return () => clearTimeout(timer);
}
