import type { Countdown } from '@three-skulls/shared/protocol/table';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../ui/art/geometry';
import { pageHidden } from '../../ui/browser/visibility';
import { formatDuration, HOUR_SECONDS, nextReading } from '../../ui/text/duration';
import { t } from '../words';
import './countdown.css';

const HURRY_SECONDS = 5;

/**
 * Whole seconds, rounded up. A countdown that waits for an animation stands at its full length. It renders again only
 * when it would read differently.
 */
export function useSecondsLeft(countdown: Countdown | null): number | null {
  const [ticks, setTicks] = useState(0);
  const millisecondsLeft = countdown === null ? 0 : countdown.endsAt - Date.now();
  const seconds = countdown && Math.ceil(clamp(millisecondsLeft / 1000, 0, countdown.seconds));
  // Timers stand still while a phone sleeps, so the time is read afresh when the page is shown again.
  const hidden = pageHidden.value;
  useEffect(() => {
    if (!countdown || !seconds) return undefined;
    const timer = setTimeout(() => setTicks(ticks + 1), countdown.endsAt - Date.now() - nextReading(seconds) * 1000);
    return () => clearTimeout(timer);
  }, [countdown?.endsAt, seconds, ticks, hidden]);
  return seconds;
}

/** `42`, `3:05` from a minute up, and `5h` or `2d` from an hour up. */
export function formatSeconds(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole >= HOUR_SECONDS) return formatDuration(whole, 'narrow');
  return whole < 60 ? String(whole) : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function CountdownBar({ countdown }: { readonly countdown: Countdown }): JSX.Element {
  const seconds = useSecondsLeft(countdown) ?? 0;
  // The bar takes a second to slide, so it is sent to where it should be by the next tick.
  const share = Math.max(0, seconds - 1) / Math.max(1, countdown.seconds - 1);
  return (
    <span class={seconds <= HURRY_SECONDS ? 'countdown hurry' : 'countdown'} role="timer" aria-label={t('timeLeft')}>
      <span class="countdown-track">
        <span class="countdown-fuse" style={{ scale: `${share} 1` }} />
      </span>
      <span class="countdown-seconds">
        {seconds < HOUR_SECONDS ? formatSeconds(seconds) : t('left', { time: formatDuration(seconds) })}
      </span>
    </span>
  );
}
