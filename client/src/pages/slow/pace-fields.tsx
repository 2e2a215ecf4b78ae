import type { TableSettings } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Choice } from '../../ui/fields';
import { formatDuration, HOUR_SECONDS } from '../../ui/text/duration';
import './slow.css';
import { t } from './words';

const DAY_SECONDS = 24 * HOUR_SECONDS;
const NO_CLOCK = 0;
const CLOCK_SECONDS = [NO_CLOCK, 12 * HOUR_SECONDS, ...[1, 2, 3, 5, 7, 14].map((days) => days * DAY_SECONDS)];

/** A clock that suits one pace makes no sense at the other, so each starts without one. */
const PACES = [
  { name: 'live', settings: { pace: 'normal', clock: { mode: 'off', seconds: 60 } } },
  { name: 'slow', settings: { pace: 'slow', clock: { mode: 'off', seconds: DAY_SECONDS } } },
] as const;

export interface SettingsProps {
  readonly settings: TableSettings;
  readonly onChange: (changes: Partial<TableSettings>) => void;
}

export function PaceField({ settings, onChange }: SettingsProps): ComponentChildren {
  const group = useId();
  const chosen = settings.pace === 'slow' ? 'slow' : 'live';
  return (
    <fieldset class="pace" aria-label={t('pace.title')}>
      {PACES.map(({ name, settings: changes }) => (
        <label key={name}>
          <input type="radio" name={group} checked={name === chosen} onChange={() => onChange(changes)} />
          <strong>{t(`pace.${name}.name`)}</strong>
          <span class="soft">{t(`pace.${name}.note`)}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function SlowClockField({ settings: { clock }, onChange }: SettingsProps): ComponentChildren {
  const current = clock.mode === 'off' ? NO_CLOCK : clock.seconds;
  // A script may have set a length that the form does not offer.
  const lengths = [...new Set([...CLOCK_SECONDS, current])].sort((one, other) => one - other);
  return (
    <Choice
      label={t('pace.clock')}
      value={current}
      choices={lengths.map((value) => ({ value, label: describeLength(value) }))}
      onChange={(seconds) =>
        onChange({ clock: seconds === NO_CLOCK ? { ...clock, mode: 'off' } : { mode: 'decision', seconds } })
      }
    />
  );
}

function describeLength(seconds: number): string {
  if (seconds === NO_CLOCK) return t('pace.noClock');
  return seconds % DAY_SECONDS === 0 ? t('pace.days', { count: seconds / DAY_SECONDS }) : formatDuration(seconds);
}
