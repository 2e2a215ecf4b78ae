import type { RecordedPlayer } from '@three-skulls/shared/engine/record';
import type { ComponentChildren } from 'preact';
import { Select } from '../../ui/fields';
import type { ReplayPlayer } from './replay-player';
import type { Viewpoint } from '../records/timeline';
import { shownName } from '../../ui/text/names';
import { t } from './words';

/** SVG paths in a box of 24. */
const SYMBOLS = {
  play: 'M7 3.5v17L21 12Z',
  pause: 'M5.5 4h4.5v16H5.5ZM14 4h4.5v16H14Z',
  back: 'M5 5h3v14H5ZM20 5v14L9 12Z',
  forward: 'M16 5h3v14h-3ZM4 5v14l11-7Z',
};

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

interface ControlsProps {
  readonly player: ReplayPlayer;
  /** The steps that can be jumped to, in order. */
  readonly stops: readonly Option<number>[];
  readonly players: readonly RecordedPlayer[];
}

export function Controls({ player, stops, players }: ControlsProps): ComponentChildren {
  const step = player.step.value;
  const viewpoints: Option<Viewpoint>[] = [
    { value: 'open', label: t('replay.controls.open') },
    ...players.map((one, seat) => ({ value: seat, label: shownName(one) })),
    { value: null, label: t('replay.controls.spectator') },
  ];
  return (
    <section class="replay-controls" aria-label={t('replay.controls.label')}>
      <PlaybackButtons player={player} />
      <Scrubber player={player} stops={stops} />
      <Select
        aria-label={t('replay.controls.chapter')}
        title={t('replay.controls.chapter')}
        choices={stops}
        value={stops.findLast(({ value }) => value <= step)?.value}
        onChange={(to) => player.seek(to)}
      />
      <Select
        aria-label={t('replay.controls.viewpoint')}
        title={t('replay.controls.viewpoint')}
        choices={viewpoints}
        value={player.viewpoint.value}
        onChange={(viewpoint) => player.watchFrom(viewpoint)}
      />
    </section>
  );
}

function PlaybackButtons({ player }: { readonly player: ReplayPlayer }): ComponentChildren {
  const step = player.step.value;
  const atEnd = step === player.lastStep;
  const start = t(atEnd ? 'replay.controls.again' : 'replay.controls.play');
  return (
    <div class="replay-transport">
      <PlaybackButton
        symbol="back"
        label={t('replay.controls.back')}
        unavailable={step === 0}
        onPress={() => player.seek(step - 1)}
      />
      <PlaybackButton
        symbol={player.playing.value ? 'pause' : 'play'}
        label={player.playing.value ? t('replay.controls.pause') : start}
        primary
        onPress={() => player.toggle()}
      />
      <PlaybackButton
        symbol="forward"
        label={t('replay.controls.forward')}
        unavailable={atEnd}
        onPress={() => player.forward()}
      />
    </div>
  );
}

interface PlaybackButtonProps {
  readonly symbol: keyof typeof SYMBOLS;
  readonly label: string;
  readonly primary?: boolean;
  /** It does nothing now, but is not `disabled`, so that it keeps the focus. */
  readonly unavailable?: boolean;
  readonly onPress: () => void;
}

function PlaybackButton({ symbol, label, primary, unavailable, onPress }: PlaybackButtonProps): ComponentChildren {
  const look = primary ? 'button primary' : 'button';
  return (
    <button type="button" class={look} aria-label={label} title={label} aria-disabled={unavailable} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SYMBOLS[symbol]} />
      </svg>
    </button>
  );
}

function Scrubber({ player, stops }: Omit<ControlsProps, 'players'>): ComponentChildren {
  const place = { step: player.step.value, last: player.lastStep };
  const along = (step: number): string => `${(100 * step) / Math.max(1, player.lastStep)}%`;
  return (
    <div class="replay-scrubber">
      <div class="replay-track" style={{ '--played': along(place.step) }}>
        <div class="replay-rail">
          {stops.slice(1, -1).map(({ value }) => (
            <span key={value} style={{ left: along(value) }} />
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={place.last}
          value={place.step}
          aria-label={t('replay.controls.position')}
          aria-valuetext={t('replay.controls.at', place)}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="replay-count" aria-hidden="true">
        {t('replay.controls.count', place)}
      </span>
    </div>
  );
}
