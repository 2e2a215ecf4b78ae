import type { Deck } from '@three-skulls/shared/games/skullywugs/types';
import type { JSX } from 'preact';
import { oddsInWords, titleOf } from '../cards/phrases';
import { optionLabel } from './option-label';
import { t } from './words';

const STRENGTHS = [3, 4, 5];
const GUNS = ['cannon', 'double-shot', 'fireball'] as const;

export function OddsTable(): JSX.Element {
  return (
    <table class="wugs-table">
      <caption>{t('rules.red.odds')}</caption>
      <thead>
        <tr>
          <th scope="col">{t('rules.red.gun')}</th>
          {STRENGTHS.map((strength) => (
            <th key={strength} scope="col">
              {t('rules.red.strength', { strength })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {GUNS.map((gun) => (
          <tr key={gun}>
            <th scope="row">{titleOf(gun)}</th>
            {STRENGTHS.map((strength) => (
              <td key={strength}>{oddsInWords(gun, strength)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DeckList({ deck }: { readonly deck: Deck }): JSX.Element {
  return (
    <ul class="wugs-deck">
      {Object.entries(deck).map(([kind, count]) => (
        <li key={kind}>
          <b>{count} ×</b> {optionLabel(`deck.${kind}`)}
        </li>
      ))}
    </ul>
  );
}
