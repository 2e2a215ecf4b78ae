import type { ComponentChildren, JSX } from 'preact';
import { t } from '../words';

/** A paragraph of a rules page that is our decision, where the rulebook is silent. */
export function HouseRuling({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <p class="soft">
      <span class="tag">{t('houseRuling')}</span> {children}
    </p>
  );
}
