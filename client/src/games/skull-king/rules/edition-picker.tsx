import { EDITION_NAMES, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import type { Options } from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { notifyError, useDraft } from '../../../kit/components';
import type { OptionsProps } from '../../../kit';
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

/** The picker in the lobby. A choice shows at once, and goes back if the server refuses it. */
export function EditionOptions({ options, change }: OptionsProps<Options>): ComponentChildren {
  const [chosen, ask] = useDraft(options.edition, async (edition) => change?.({ ...options, edition }));
  const choose = (edition: EditionName): void => void ask(edition).catch(notifyError);
  return <EditionPicker chosen={chosen} choose={change && choose} />;
}
