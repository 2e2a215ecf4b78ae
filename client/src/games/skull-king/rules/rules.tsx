import { EDITION_NAMES, EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import { DEFAULT_OPTIONS, type Options } from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, HouseRuling } from '../../../kit/components';
import { signed } from '../phrases';
import { Expansion } from './expansion';
import { Extras } from './extras';
import { CardRanking } from './card-ranking';
import { scheduleLabel } from './option-label';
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
  const { schedule, scoring, expansion } = extras && options?.edition === edition ? options : DEFAULT_OPTIONS;
  return (
    <>
      <div class="row" role="group" aria-label={t('rules.editions.legend')}>
        {t('rules.editions.show')}
        {EDITION_NAMES.map((name) => (
          <Button
            key={name}
            label={t(`edition.${name}`)}
            aria-pressed={name === edition}
            onClick={() => setEdition(name)}
          />
        ))}
      </div>

      <h2>{t('rules.aim.title')}</h2>
      <p>
        {schedule === 'one-to-ten'
          ? t('rules.aim.text')
          : t('rules.aim.scheduled', { schedule: scheduleLabel({ schedule }) })}{' '}
        {extras && t(expansion ? 'rules.aim.nine' : 'rules.aim.eight')}
      </p>

      <h2>{t('rules.ranking.title')}</h2>
      <p>{t('rules.ranking.lead')}</p>
      <CardRanking edition={edition} hasCon={expansion === true && options?.con !== false} />

      <h2>{t('rules.round.title')}</h2>
      <ol>
        <li>{t('rules.round.bid')}</li>
        <li>{t('rules.round.play')}</li>
        <li>{t('rules.round.win')}</li>
      </ol>
      <HouseRuling>{t('rules.round.house')}</HouseRuling>

      <h2>{t('rules.following.title')}</h2>
      <p>{t(`rules.following.${edition}`)}</p>
      <HouseRuling>{t('rules.following.house')}</HouseRuling>

      <h2>{t('rules.points.title')}</h2>
      {scoring === 'classic' ? <ClassicPoints /> : <p>{t('rules.extras.rascal')}</p>}
      <p>{t(scoring === 'classic' ? 'rules.points.bonuses' : 'rules.points.rascalBonuses')}</p>
      <Bonuses edition={edition} />

      <h2>{t('rules.ties.title')}</h2>
      <p>{t(`rules.ties.${edition}`)}</p>
      {tieBreak === 'extra-round' && <HouseRuling>{t('rules.ties.house')}</HouseRuling>}

      <h2>{t('rules.extras.title')}</h2>
      <Extras edition={edition} options={options?.edition === edition ? options : null} />
      {extras && <Expansion options={options?.edition === edition ? options : null} />}
      <HouseRuling>{t('rules.houseMeaning')}</HouseRuling>
    </>
  );
}

function ClassicPoints(): ComponentChildren {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t('rules.points.bid')}</th>
          <th scope="col">{t('rules.points.made')}</th>
          <th scope="col">{t('rules.points.missed')}</th>
        </tr>
      </thead>
      <tbody>
        {(['some', 'zero'] as const).map((bid) => (
          <tr key={bid}>
            <th scope="row">{t(`rules.points.${bid}`)}</th>
            <td>{t(`rules.points.${bid}Made`)}</td>
            <td>{t(`rules.points.${bid}Missed`)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bonuses({ edition }: { readonly edition: EditionName }): ComponentChildren {
  const { bonuses } = EDITIONS[edition];
  return (
    <ul>
      {BONUSES.filter((kind) => bonuses[kind] > 0).map((kind) => (
        <li key={kind}>
          {t('rules.points.bonus', { name: t(`rules.points.${kind}`) })} <b>{signed(bonuses[kind])}</b>
        </li>
      ))}
    </ul>
  );
}
