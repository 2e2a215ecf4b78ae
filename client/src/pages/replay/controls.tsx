import type { RecordedPlayer } from '@three-skulls/shared/engine/record';
import type { ComponentChildren } from 'preact';
import type { Reel } from './reel';
import type { Viewpoint } from './timeline';
import { t } from '../words';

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
  readonly reel: Reel;
  /** The steps that can be jumped to, in order. */
  readonly stops: readonly Option<number>[];
  readonly players: readonly RecordedPlayer[];
}

export function Controls({ reel, stops, players }: ControlsProps): ComponentChildren {
  const step = reel.step.value;
  const viewpoints: Option<Viewpoint>[] = [
    { value: 'open', label: t('replay.controls.open') },
    ...players.map(({ name }, seat) => ({ value: seat, label: name })),
    { value: null, label: t('replay.controls.spectator') },
  ];
  return (
    <section class="replay-controls" aria-label={t('replay.controls.label')}>
      <Transport reel={reel} />
      <Scrubber reel={reel} stops={stops} />
      <Picker
        label={t('replay.controls.chapter')}
        options={stops}
        chosen={stops.findLastIndex(({ value }) => value <= step)}
        onChoose={(to) => reel.seek(to)}
      />
      <Picker
        label={t('replay.controls.viewpoint')}
        options={viewpoints}
        chosen={viewpoints.findIndex(({ value }) => value === reel.viewpoint.value)}
        onChoose={(viewpoint) => reel.watchFrom(viewpoint)}
      />
    </section>
  );
}

function Transport({ reel }: { readonly reel: Reel }): ComponentChildren {
  const step = reel.step.value;
  const atEnd = step === reel.lastStep;
  const start = t(atEnd ? 'replay.controls.again' : 'replay.controls.play');
  return (
    <div class="replay-transport">
      <Key symbol="back" label={t('replay.controls.back')} spent={step === 0} onPress={() => reel.seek(step - 1)} />
      <Key
        symbol={reel.playing.value ? 'pause' : 'play'}
        label={reel.playing.value ? t('replay.controls.pause') : start}
        primary
        onPress={() => reel.toggle()}
      />
      <Key symbol="forward" label={t('replay.controls.forward')} spent={atEnd} onPress={() => reel.forward()} />
    </div>
  );
}

interface KeyProps {
  readonly symbol: keyof typeof SYMBOLS;
  readonly label: string;
  readonly primary?: boolean;
  /** It has nothing left to do, but keeps the focus. */
  readonly spent?: boolean;
  readonly onPress: () => void;
}

function Key({ symbol, label, primary, spent, onPress }: KeyProps): ComponentChildren {
  const look = primary ? 'button primary' : 'button';
  return (
    <button type="button" class={look} aria-label={label} title={label} aria-disabled={spent} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SYMBOLS[symbol]} />
      </svg>
    </button>
  );
}

function Scrubber({ reel, stops }: Omit<ControlsProps, 'players'>): ComponentChildren {
  const place = { step: reel.step.value, last: reel.lastStep };
  const along = (step: number): string => `${(100 * step) / Math.max(1, reel.lastStep)}%`;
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
          onInput={(event) => reel.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="replay-count" aria-hidden="true">
        {t('replay.controls.count', place)}
      </span>
    </div>
  );
}

interface PickerProps<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly chosen: number;
  readonly onChoose: (value: Value) => void;
}

function Picker<Value>({ label, options, chosen, onChoose }: PickerProps<Value>): ComponentChildren {
  return (
    <select
      aria-label={label}
      title={label}
      value={String(chosen)}
      onChange={(event) => {
        const option = options[event.currentTarget.selectedIndex];
        if (option) onChoose(option.value);
      }}
    >
      {options.map((option, index) => (
        <option key={index} value={String(index)}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
