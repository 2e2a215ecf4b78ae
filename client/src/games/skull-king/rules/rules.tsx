import { EDITION_NAMES, EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import { DEFAULT_OPTIONS, type Options } from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { signed } from '../phrases';
import { t as common } from '../words';
import { Extras } from './extras';
import { HouseRuling } from '../../../kit/components/house-ruling';
import { Ladder } from './ladder';
import './rules.css';
import { t } from './words';

const BONUSES = [
  'mermaid-takes-king',
  'king-takes-pirate',
  'pirate-takes-mermaid',
  'fourteen',
  'black-fourteen',
] as const;

export function Rules({ options }: { readonly options: Options | null }): ComponentChildren {
  const [edition, setEdition] = useState((options ?? DEFAULT_OPTIONS).edition);
  const { extras, tieBreak } = EDITIONS[edition];
  return (
    <>
      <div class="row" role="group" aria-label={t('editions.legend')}>
        {t('editions.show')}
        {EDITION_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={name === edition}
            onClick={() => setEdition(name)}
          >
            {common(`edition.${name}`)}
          </button>
        ))}
      </div>

      <h2>{t('aim.title')}</h2>
      <p>
        {t('aim.text')} {extras && t('aim.eight')}
      </p>

      <h2>{t('ladder.title')}</h2>
      <p>{t('ladder.lead')}</p>
      <Ladder edition={edition} />

      <h2>{t('round.title')}</h2>
      <ol>
        <li>{t('round.bid')}</li>
        <li>{t('round.play')}</li>
        <li>{t('round.win')}</li>
      </ol>
      <HouseRuling>{t('round.house')}</HouseRuling>

      <h2>{t('following.title')}</h2>
      <p>{t(`following.${edition}`)}</p>
      <HouseRuling>{t('following.house')}</HouseRuling>

      <h2>{t('points.title')}</h2>
      <Points edition={edition} />

      <h2>{t('ties.title')}</h2>
      <p>{t(`ties.${edition}`)}</p>
      {tieBreak === 'extra-round' && <HouseRuling>{t('ties.house')}</HouseRuling>}

      <h2>{t('extras.title')}</h2>
      <Extras edition={edition} options={options?.edition === edition ? options : null} />
      <HouseRuling>{t('houseMeaning')}</HouseRuling>
    </>
  );
}

function Points({ edition }: { readonly edition: EditionName }): ComponentChildren {
  const { bonuses } = EDITIONS[edition];
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('points.bid')}</th>
            <th scope="col">{t('points.made')}</th>
            <th scope="col">{t('points.missed')}</th>
          </tr>
        </thead>
        <tbody>
          {(['some', 'zero'] as const).map((bid) => (
            <tr key={bid}>
              <th scope="row">{t(`points.${bid}`)}</th>
              <td>{t(`points.${bid}Made`)}</td>
              <td>{t(`points.${bid}Missed`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('points.bonuses')}</p>
      <ul>
        {BONUSES.filter((kind) => bonuses[kind] > 0).map((kind) => (
          <li key={kind}>
            {t(`points.${kind}`)}: <b>{signed(bonuses[kind])}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
