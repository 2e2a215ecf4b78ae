import { NAMED_PIRATES, type Card } from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import { SCHEDULE_NAMES, type Options } from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { HouseRuling, Painting } from '../../../kit/components';
import { faceOf } from '../art/faces';
import { cardName, cardPower } from '../phrases';
import { scheduleLabel } from './option-label';
import { t } from './words';

interface ExtrasProps {
  readonly edition: EditionName;
  /** The match's options, when the rules shown are the match's own. */
  readonly options: Options | null;
}

export function Extras({ edition, options }: ExtrasProps): ComponentChildren {
  const { extras, loot } = EDITIONS[edition];
  return (
    <>
      <Extra title={cardName('tigress')} card="tigress" edition={edition} on={extras || options?.tigress}>
        <p>{t('rules.extras.tigress')}</p>
      </Extra>
      <Extra title={cardName('loot')} card="loot" edition={edition} on={options?.loot}>
        <p>{t(loot === 'beside' ? 'rules.extras.lootBeside' : 'rules.extras.lootAlliance')}</p>
        {loot === 'beside' && <HouseRuling>{t('rules.extras.lootHouse')}</HouseRuling>}
      </Extra>
      {extras && <BoxedExtras edition={edition} options={options} />}
    </>
  );
}

function BoxedExtras({ edition, options }: ExtrasProps): ComponentChildren {
  return (
    <>
      {(['kraken', 'whale'] as const).map((monster) => (
        <Extra key={monster} title={cardName(monster)} card={monster} edition={edition} on={options?.[monster]}>
          <p>{t(`rules.extras.${monster}`)}</p>
          <HouseRuling>{t(`rules.extras.${monster}House`)}</HouseRuling>
        </Extra>
      ))}
      <Extra title={t('rules.option.abilities')} edition={edition} on={options?.abilities}>
        <p>{t('rules.extras.abilities')}</p>
        <div class="king-crew">
          {NAMED_PIRATES.map((pirate) => (
            <div key={pirate}>
              <Painting picture={faceOf(pirate, edition)} />
              <b>{t(`pirate.${pirate}`)}</b> {cardPower(pirate, edition)}
            </div>
          ))}
        </div>
      </Extra>
      <Extra title={t('rules.extras.rascalTitle')} edition={edition} on={options?.scoring !== 'classic'}>
        <p>{t('rules.extras.rascal')}</p>
      </Extra>
      <Extra
        title={t('rules.extras.cannonballTitle')}
        edition={edition}
        on={!options || options.scoring === 'cannonball'}
      >
        <p>{t('rules.extras.cannonball')}</p>
      </Extra>
      <Extra title={t('graybeard')} edition={edition} on={options?.graybeard}>
        <p>{t('rules.extras.graybeard')}</p>
      </Extra>
      <Extra title={t('rules.extras.scheduleTitle')} edition={edition}>
        <p>{t('rules.extras.schedule')}</p>
        <ul>
          {SCHEDULE_NAMES.slice(1).map((name) => (
            <li key={name}>{scheduleLabel({ schedule: name })}</li>
          ))}
          <li>{t('rules.ownSchedule.choice')}</li>
        </ul>
        <HouseRuling>{t('rules.extras.whirlpoolHouse')}</HouseRuling>
      </Extra>
    </>
  );
}

interface ExtraProps {
  readonly title: string;
  readonly edition: EditionName;
  readonly card?: Card;
  readonly on?: boolean;
  readonly children: ComponentChildren;
}

export function Extra({ title, edition, card, on = true, children }: ExtraProps): ComponentChildren {
  return (
    <div class="king-extra">
      {card && <Painting picture={faceOf(card, edition)} />}
      <div>
        <h3>
          {title} {!on && <small class="soft">{t('rules.off')}</small>}
        </h3>
        {children}
      </div>
    </div>
  );
}
