import globe from 'glyph:wireframe-globe';
import type { ComponentChildren } from 'preact';
import { chooseLanguage, LANGUAGES, nameOfLanguage } from './browser/language';
import { Icon } from './button';
import { Select } from './fields';
import { notify } from './notices';
import { useTask } from './task';
import { language } from './text/catalogue';
import { t } from './words';
import './language-picker.css';

/** A globe, since whoever needs it may be unable to read the page. A `compact` one shows only the language's code. */
export function LanguagePicker({ compact = false }: { readonly compact?: boolean }): ComponentChildren {
  const choices = LANGUAGES.map((value) => ({ value, label: nameOfLanguage(value) }));
  const task = useTask();
  // The task's end renders this again, which puts the list back if the language did not arrive.
  const choose = (code: string): void =>
    task.run(() => chooseLanguage(code).catch(() => notify(t('noLanguage'), 'complaint')));
  return (
    LANGUAGES.length > 1 && (
      <div class={compact ? 'button quiet bar-button language-picker' : 'button language-picker'}>
        <Icon glyph={globe} />
        <span aria-hidden="true" translate={false}>
          {compact ? language.value.toUpperCase() : nameOfLanguage(language.value)}
        </span>
        <Select aria-label={t('language')} value={language.value} choices={choices} onChange={choose} />
      </div>
    )
  );
}
