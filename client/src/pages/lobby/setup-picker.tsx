import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Setup } from '../../kit/contract';
import { t } from '../words';

interface PickerProps {
  readonly setups: readonly Setup[];
  /** `undefined` when the options are the host's own. */
  readonly chosen: Setup | undefined;
  /** `null` for someone who may only look. */
  readonly choose: ((setup: Setup) => void) | null;
}

export function SetupPicker({ setups, chosen, choose }: PickerProps): ComponentChildren {
  const group = useId();
  return (
    <fieldset class="setups" disabled={!choose} aria-label={t('lobby.setup')}>
      {setups.map((setup) => (
        <label key={setup.id} class="setup">
          <input type="radio" name={group} checked={setup === chosen} onChange={() => choose?.(setup)} />
          <strong>{setup.title}</strong> <span>{setup.blurb}</span>
        </label>
      ))}
      {!chosen && <p class="soft">{t('lobby.ownSetup')}</p>}
    </fieldset>
  );
}
