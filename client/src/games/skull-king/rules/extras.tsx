import { NAMED_PIRATES, type Card } from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import { SCHEDULE_NAMES, type Options } from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { Painting } from '../../../ui/painting';
import { faceOf } from '../art/faces';
import { cardName, cardPower } from '../phrases';
import { t as common } from '../words';
import { HouseRuling } from '../../../kit/components/house-ruling';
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
        <p>{t('extras.tigress')}</p>
      </Extra>
      <Extra title={cardName('loot')} card="loot" edition={edition} on={options?.loot}>
        <p>{t(loot === 'beside' ? 'extras.lootBeside' : 'extras.lootAlliance')}</p>
        {loot === 'beside' && <HouseRuling>{t('extras.lootHouse')}</HouseRuling>}
      </Extra>
      {extras && <BoxedExtras edition={edition} options={options} />}
    </>
  );
}

function BoxedExtras({ edition, options }: ExtrasProps): ComponentChildren {
  const schedules = SCHEDULE_NAMES.slice(1).map((name) => t(`schedule.${name}`).toLowerCase());
  return (
    <>
      {(['kraken', 'whale'] as const).map((monster) => (
        <Extra key={monster} title={cardName(monster)} card={monster} edition={edition} on={options?.[monster]}>
          <p>{t(`extras.${monster}`)}</p>
        </Extra>
      ))}
      <Extra title={t('option.abilities')} edition={edition} on={options?.abilities}>
        <p>{t('extras.abilities')}</p>
        <div class="king-crew">
          {NAMED_PIRATES.map((pirate) => (
            <div key={pirate}>
              <Painting picture={faceOf(pirate, edition)} />
              <b>{common(`pirate.${pirate}`)}</b> {cardPower(pirate, edition)}
            </div>
          ))}
        </div>
      </Extra>
      <Extra title={t('extras.rascalTitle')} edition={edition} on={options?.scoring !== 'classic'}>
        <p>{t('extras.rascal')}</p>
      </Extra>
      <Extra title={t('extras.cannonballTitle')} edition={edition} on={!options || options.scoring === 'cannonball'}>
        <p>{t('extras.cannonball')}</p>
      </Extra>
      <Extra title={common('graybeard')} edition={edition} on={options?.graybeard}>
        <p>{t('extras.graybeard')}</p>
      </Extra>
      <Extra title={t('extras.scheduleTitle')} edition={edition}>
        <p>{t('extras.schedule', { schedules: schedules.join('; ') })}</p>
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

function Extra({ title, edition, card, on = true, children }: ExtraProps): ComponentChildren {
  return (
    <div class="king-extra">
      {card && <Painting picture={faceOf(card, edition)} />}
      <div>
        <h3>
          {title} {!on && <small class="soft">{t('off')}</small>}
        </h3>
        {children}
      </div>
    </div>
  );
}
