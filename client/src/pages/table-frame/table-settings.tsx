import { CLOCK_MODES, type Clock, type TableSettings } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Choice, Switch } from '../../ui/fields';
import { notifyError } from '../../ui/notices';
import { useDraft } from '../../ui/hooks';
import type { SessionProps } from '../parts/session';
import { PaceFields } from '../slow/pace-fields';
import { t } from '../words';

const CLOCK_SECONDS: Readonly<Record<Clock['mode'], { readonly usual: number; readonly offered: readonly number[] }>> =
  {
    off: { usual: 60, offered: [] },
    decision: { usual: 60, offered: [10, 15, 20, 30, 45, 60, 120, 300] },
    bank: { usual: 600, offered: [120, 180, 300, 600, 900, 1200, 1800, 3600] },
  };
const GRACE_SECONDS = [10, 30, 60, 120, 300, 900];
const INTERRUPT_SCALES = [1, 2, 3, 5, 10];
const SWITCHES = ['shuffleSeats', 'hints', 'chat', 'listed', 'locked'] as const;

/** A script may have set a value that the form does not offer. */
function including(offered: readonly number[], current: number): number[] {
  return [...new Set([...offered, current])].sort((one, other) => one - other);
}

function lengths(offered: readonly number[], current: number): { value: number; label: string }[] {
  return including(offered, current).map((value) => ({
    value,
    label:
      value % 60 === 0
        ? t('table.settings.minutes', { count: value / 60 })
        : t('table.settings.seconds', { count: value }),
  }));
}

/** What the host decides whatever the game. Everyone else can read it. */
export function TableSettingsForm({ session }: SessionProps): ComponentChildren {
  const { connection, table, isHost } = session;
  // Only what was changed here is sent, so that it cannot undo a change of pace that is still on its way.
  const [draft, send] = useDraft<Partial<TableSettings>>({}, (changed) => connection.configure(changed));
  const settings = { ...table.settings, ...draft };
  const change = (changes: Partial<TableSettings>): void => void send({ ...draft, ...changes }).catch(notifyError);

  return (
    <fieldset class="fields" disabled={!isHost}>
      {!isHost && <p class="soft">{t('table.settings.hostOnly')}</p>}
      {/* The lobby offers the pace beside the game. */}
      {table.phase !== 'lobby' && <PaceFields session={session} />}
      {isHost && <TitleField title={settings.title} onChange={(title) => send({ ...draft, title })} />}
      {settings.pace !== 'slow' && <LiveClockFields settings={settings} onChange={change} />}
      <Choice
        label={t('table.settings.interrupts')}
        value={settings.interruptScale}
        choices={including(INTERRUPT_SCALES, settings.interruptScale).map((count) => ({
          value: count,
          label: t('table.settings.scale', { count }),
        }))}
        onChange={(interruptScale) => change({ interruptScale })}
      />
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={t(`table.settings.${name}`)}
          on={settings[name]}
          onChange={(on) => change({ [name]: on })}
        />
      ))}
    </fieldset>
  );
}

interface ClockProps {
  readonly settings: TableSettings;
  readonly onChange: (changes: Partial<TableSettings>) => void;
}

function LiveClockFields({ settings, onChange }: ClockProps): ComponentChildren {
  const { mode, seconds } = settings.clock;
  return (
    <>
      <Choice
        label={t('table.settings.clock')}
        value={mode}
        choices={CLOCK_MODES.map((value) => ({ value, label: t(`table.settings.mode.${value}`) }))}
        onChange={(chosen) => onChange({ clock: { mode: chosen, seconds: CLOCK_SECONDS[chosen].usual } })}
      />
      {mode !== 'off' && (
        <Choice
          label={t(`table.settings.length.${mode}`)}
          value={seconds}
          choices={lengths(CLOCK_SECONDS[mode].offered, seconds)}
          onChange={(chosen) => onChange({ clock: { mode, seconds: chosen } })}
        />
      )}
      <Choice
        label={t('table.settings.grace')}
        value={settings.graceSeconds}
        choices={lengths(GRACE_SECONDS, settings.graceSeconds)}
        onChange={(graceSeconds) => onChange({ graceSeconds })}
      />
    </>
  );
}

interface TitleProps {
  readonly title: string;
  /** Rejects with the server's refusal. */
  readonly onChange: (title: string) => Promise<void>;
}

/** What is being typed stays put through updates and a refusal, and is sent on Enter or on leaving the field. */
function TitleField({ title, onChange }: TitleProps): ComponentChildren {
  const [typed, setTyped] = useState<string | null>(null);
  function commit(text: string): void {
    setTyped(null);
    onChange(text.trim()).catch((refusal: unknown) => {
      setTyped((since) => since ?? text);
      notifyError(refusal);
    });
  }
  return (
    <label class="field inline title-field">
      {t('table.settings.tableTitle')}
      <input
        type="text"
        dir="auto"
        enterKeyHint="done"
        placeholder={t('table.settings.titleExample')}
        value={typed ?? title}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
      />
    </label>
  );
}
