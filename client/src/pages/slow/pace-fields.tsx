import type { TableSettings } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { playersAt } from '../../kit/playback/live-feed';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choice } from '../../ui/fields';
import { useDraft } from '../../ui/hooks';
import { notifyError } from '../../ui/notices';
import { DAY_SECONDS, formatDuration, HOUR_SECONDS } from '../../ui/text/duration';
import { formatList } from '../../ui/text/format';
import type { SessionProps } from '../parts/session';
import './slow.css';
import { t } from './words';

const NO_CLOCK = 0;
const CLOCK_SECONDS = [NO_CLOCK, 12 * HOUR_SECONDS, ...[1, 2, 3, 5, 7, 14].map((days) => days * DAY_SECONDS)];

/** A clock that suits one pace makes no sense at the other, so each starts without one. */
const PACES = {
  live: { pace: 'normal', clock: { mode: 'off', seconds: 60 } },
  slow: { pace: 'slow', clock: { mode: 'off', seconds: DAY_SECONDS } },
} as const;

type Pace = keyof typeof PACES;

interface FieldProps {
  readonly settings: TableSettings;
  readonly onChange: (changes: Partial<TableSettings>) => void;
}

/** Live or over days, and the clock of a table that is played over days. */
export function PaceFields({ session: { connection, table, isHost } }: SessionProps): ComponentChildren {
  const [settings, send] = useDraft(table.settings, ({ pace, clock }) => connection.configure({ pace, clock }));
  const [isAsking, setAsking] = useState(false);
  const change = (changes: Partial<TableSettings>): void => void send({ ...settings, ...changes }).catch(notifyError);
  const absent = playersAt(table).filter(({ bot, connected, resigned }) => bot === null && !connected && !resigned);

  function choose(pace: Pace): void {
    const bringsStandIns = pace === 'live' && table.phase === 'playing' && absent.length > 0;
    if (bringsStandIns) setAsking(true);
    else change(PACES[pace]);
  }

  function confirmLive(): void {
    setAsking(false);
    change(PACES.live);
  }

  return (
    <fieldset class="fields pace-fields" disabled={!isHost} aria-label={t('pace.title')}>
      <PaceChoice chosen={settings.pace === 'slow' ? 'slow' : 'live'} onChoose={choose} />
      {settings.pace === 'slow' && <SlowClockField settings={settings} onChange={change} />}
      {isAsking && (
        <Dialog title={t('pace.toLive.title')} onClose={() => setAsking(false)}>
          <div class="stack">
            <p>{t('pace.toLive.text', { count: absent.length, names: formatList(absent.map(({ name }) => name)) })}</p>
            <div class="row">
              <Button look="danger" label={t('pace.toLive.yes')} onClick={confirmLive} />
              <Button label={t('pace.toLive.no')} onClick={() => setAsking(false)} />
            </div>
          </div>
        </Dialog>
      )}
    </fieldset>
  );
}

interface ChoiceProps {
  readonly chosen: Pace;
  readonly onChoose: (pace: Pace) => void;
}

function PaceChoice({ chosen, onChoose }: ChoiceProps): ComponentChildren {
  const group = useId();
  return (
    <div class="pace">
      {(['live', 'slow'] as const).map((pace) => (
        <label key={pace}>
          <input type="radio" name={group} checked={pace === chosen} onChange={() => onChoose(pace)} />
          <strong>{t(`pace.${pace}.name`)}</strong>
          <span class="soft">{t(`pace.${pace}.note`)}</span>
        </label>
      ))}
    </div>
  );
}

function SlowClockField({ settings: { clock }, onChange }: FieldProps): ComponentChildren {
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
