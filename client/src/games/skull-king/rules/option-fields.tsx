import { TRICK_CHANGERS } from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS } from '@three-skulls/shared/games/skull-king/editions';
import {
  cardsWanted,
  MAX_CARDS,
  MAX_ROUNDS,
  SCHEDULE_NAMES,
  scheduleOf,
  SCORINGS,
  seatRangeOf,
  variantOf,
  type Options,
} from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { formatSeries, type OptionsProps } from '../../../kit';
import { Choice, ErrorText, notifyError, Switch } from '../../../kit/components';
import { EditionPicker } from './edition-picker';
import { scheduleLabel } from './option-label';
import { readSchedule } from './own-schedule';
import { t } from './words';

const PLAIN_SWITCHES = ['tigress', 'loot'] as const;
const BOXED_SWITCHES = ['loot', 'kraken', 'whale', 'abilities', 'graybeard', 'expansion'] as const;

interface FieldsProps {
  readonly options: Options;
  readonly seats: number;
  /** `null` for someone who may only look. */
  readonly choose: ((changes: Partial<Options>) => void) | null;
}

/** Every option, in the lobby. */
export function LobbyOptions({ options, seats, change }: OptionsProps<Options>): ComponentChildren {
  const choose =
    change && ((changes: Partial<Options>): void => void change({ ...options, ...changes }).catch(notifyError));
  return (
    <>
      <EditionPicker chosen={options.edition} choose={choose && ((edition) => choose({ edition }))} />
      <OptionFields options={options} seats={seats} choose={choose} />
    </>
  );
}

/** The options that the chosen edition has, for the lobby and the score pad. */
export function OptionFields(props: FieldsProps): ComponentChildren {
  const { options, choose } = props;
  const { extras } = EDITIONS[options.edition];
  const toggle = (name: keyof Options, label: string, on: boolean): ComponentChildren => (
    <Switch key={name} label={label} on={on} disabled={!choose} onChange={(value) => choose?.({ [name]: value })} />
  );
  const switches = (extras ? BOXED_SWITCHES : PLAIN_SWITCHES).map((name) =>
    toggle(name, t(`rules.option.${name}`), options[name] === true),
  );
  if (!extras) return switches;
  return (
    <>
      {switches}
      {options.expansion && (
        <div class="fields king-changers" role="group" aria-label={t('rules.option.expansion')}>
          {TRICK_CHANGERS.map((card) => toggle(card, t(`card.${card}`), options[card] !== false))}
        </div>
      )}
      <Choice
        label={t('rules.option.scoring')}
        value={options.scoring}
        choices={SCORINGS.map((value) => ({ value, label: t(`rules.scoring.${value}`) }))}
        disabled={!choose}
        onChange={(scoring) => choose?.({ scoring })}
      />
      <Schedule {...props} />
    </>
  );
}

function Schedule(props: FieldsProps): ComponentChildren {
  const { options, seats, choose } = props;
  const { schedule } = options;
  const named = SCHEDULE_NAMES.map((value) => ({
    value,
    label: scheduleLabel({ ...options, schedule: value }, seats),
  }));
  return (
    <>
      <Choice<(typeof SCHEDULE_NAMES)[number] | 'own'>
        label={t('rules.option.schedule')}
        value={typeof schedule === 'string' ? schedule : 'own'}
        choices={[...named, { value: 'own', label: t('rules.ownSchedule.choice') }]}
        disabled={!choose}
        onChange={(value) => choose?.({ schedule: value === 'own' ? cardsWanted(schedule) : value })}
      />
      {typeof schedule !== 'string' && <OwnSchedule {...props} />}
    </>
  );
}

/** What is being typed stays put through updates, and stays with a message if it cannot be dealt. */
function OwnSchedule({ options, seats, choose }: FieldsProps): ComponentChildren {
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  const faultId = useId();
  const wanted = cardsWanted(options.schedule);
  const most = Math.max(...scheduleOf(variantOf(options, Math.min(seats, seatRangeOf(options).max))));

  function commit(text: string): void {
    const schedule = readSchedule(text);
    setRefused(schedule === null);
    if (schedule === null) return;
    setTyped(null);
    choose?.({ schedule });
  }

  return (
    <div>
      <label class="field">
        {t('rules.ownSchedule.label')}
        <input
          type="text"
          enterKeyHint="done"
          disabled={!choose}
          value={typed ?? formatSeries(wanted.map(String))}
          aria-invalid={isRefused}
          aria-describedby={isRefused ? faultId : undefined}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget.value)}
        />
      </label>
      {isRefused && (
        <ErrorText id={faultId} text={t('rules.ownSchedule.fault', { cards: MAX_CARDS, rounds: MAX_ROUNDS })} />
      )}
      {most < Math.max(...wanted) && <p class="soft">{t('rules.ownSchedule.cut', { cards: most })}</p>}
    </div>
  );
}
