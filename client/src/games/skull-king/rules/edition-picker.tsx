import { EDITION_NAMES, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import './edition-picker.css';
import { t } from './words';

const DIFFERENCES = ['specials', 'mermaid', 'bonuses', 'ties'] as const;

interface PickerProps {
  readonly chosen: EditionName;
  /** `null` for someone who may only look. */
  readonly choose: ((edition: EditionName) => void) | null;
}

/** The two editions side by side, with what sets them apart. */
export function EditionPicker({ chosen, choose }: PickerProps): ComponentChildren {
  const group = useId();
  return (
    <fieldset class="king-editions">
      <legend class="visually-hidden">{t('rules.editions.legend')}</legend>
      {EDITION_NAMES.map((edition) => (
        <div key={edition} class={edition === chosen ? 'edition chosen' : 'edition'}>
          <label>
            <input
              type="radio"
              name={group}
              checked={edition === chosen}
              disabled={!choose}
              aria-describedby={`${group}-${edition}`}
              onChange={() => choose?.(edition)}
            />
            {t(`edition.${edition}`)}
          </label>
          <div id={`${group}-${edition}`}>
            <p>{t(`rules.editions.${edition}.about`)}</p>
            <ul>
              {DIFFERENCES.map((difference) => (
                <li key={difference}>{t(`rules.editions.${edition}.${difference}`)}</li>
              ))}
            </ul>
          </div>
        </div>
      ))}
    </fieldset>
  );
}
