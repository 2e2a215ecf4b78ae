import { itemAt } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Choice, formatSeconds, useWakeLock } from '../../../../kit/components';
import { playSound } from '../../../../kit';
import { SeatMark } from '../../scores/seat-mark';
import type { PadProps } from '../pad';
import { passTo, spentBy, TURN_LENGTHS, usedInTurn, withPause } from '../turn-timer';
import { t } from '../words';

const TICK_MILLISECONDS = 250;

/** A clock for each player's turn, and the time that each has taken in all. */
export function Timer({ pad, note }: PadProps): ComponentChildren {
  const { timer } = pad;
  const { turn, turnSeconds } = timer;
  const isRunning = turn !== null && turn.since !== null;
  const now = useNow(isRunning);
  const secondsLeft = Math.max(0, turnSeconds - usedInTurn(timer, now) / 1000);
  const isUp = secondsLeft === 0;
  const names = pad.names.map((name, seat) => name || t('pad.setup.player', { number: seat + 1 }));
  const next = ((turn?.seat ?? pad.firstDealer + pad.rounds.length) + 1) % names.length;
  const pass = (seat: number | null): void => note({ timer: passTo(timer, seat, Date.now()) });

  useWakeLock(isRunning);
  useEffect(() => void (isUp && isRunning && playSound('cannon')), [isUp]);

  return (
    <section class="panel stack king-timer">
      <h2 aria-live="polite">
        {turn ? t(isUp ? 'pad.timer.up' : 'pad.timer.turn', { name: itemAt(names, turn.seat) }) : t('pad.timer.title')}
      </h2>
      <p class={isUp ? 'face fault' : 'face'} role="timer">
        {formatSeconds(secondsLeft)}
      </p>
      <Button
        look="primary large"
        label={t(turn ? 'pad.timer.next' : 'pad.timer.start', { name: itemAt(names, next) })}
        onClick={() => pass(next)}
      />
      {turn && (
        <div class="row king-pad-foot">
          <Button
            label={t(isRunning ? 'pad.timer.pause' : 'pad.timer.resume')}
            onClick={() => note({ timer: withPause(timer, isRunning, Date.now()) })}
          />
          <Button label={t('pad.timer.stop')} onClick={() => pass(null)} />
        </div>
      )}
      <p class="soft">{t('pad.timer.how')}</p>
      <div class="players">
        {spentBy(timer, now).map((spent, seat) => (
          <Button key={seat} aria-pressed={seat === turn?.seat} onClick={() => pass(seat)}>
            <SeatMark seat={seat} /> <bdi>{names[seat]}</bdi>{' '}
            <span>
              {t('pad.timer.spent', { minutes: Math.floor(spent / 60_000), seconds: Math.floor(spent / 1000) % 60 })}
            </span>
          </Button>
        ))}
      </div>
      <Choice
        label={t('pad.timer.length')}
        value={turnSeconds}
        choices={TURN_LENGTHS.map((value) => ({ value, label: t('pad.timer.seconds', { count: value }) }))}
        onChange={(seconds) => note({ timer: { ...timer, turnSeconds: seconds } })}
      />
    </section>
  );
}

function useNow(isTicking: boolean): number {
  const [, setTickedAt] = useState(0);
  useEffect(() => {
    if (!isTicking) return undefined;
    const ticker = setInterval(() => setTickedAt(Date.now()), TICK_MILLISECONDS);
    return () => clearInterval(ticker);
  }, [isTicking]);
  return Date.now();
}
