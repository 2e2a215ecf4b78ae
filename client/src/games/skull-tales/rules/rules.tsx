import { itemAt } from '@three-skulls/shared/engine/lists';
import { builtInPack } from '@three-skulls/shared/games/skull-tales/pack/built-in';
import type { Pack } from '@three-skulls/shared/games/skull-tales/pack/types';
import { SCENARIO_NUMBERS, type ScenarioNumber } from '@three-skulls/shared/games/skull-tales/state';
import type { SkullTalesOptions } from '@three-skulls/shared/games/skull-tales/types';
import type { JSX } from 'preact';
import { Fold } from '../../../ui/fold';
import { Icon } from '../../../ui/icon';
import { HouseRuling } from '../../../kit/components/house-ruling';
import { Painting } from '../../../ui/painting';
import { ICONS } from '../art/icons';
import { mapPicture } from '../terrain/map-picture';
import { Galleries } from './galleries';
import { t } from './words';
import './rules.css';

const ACTIONS = ['move', 'melee', 'ranged', 'jump', 'disengage', 'push', 'insult', 'items', 'skill'] as const;

export function Rules({ options }: { readonly options: SkullTalesOptions | null }): JSX.Element {
  const pack = options?.pack ?? builtInPack();
  const fixed = SCENARIO_NUMBERS.find((number) => number === options?.scenario);
  return (
    <>
      <p>{t('intro')}</p>
      <HouseRuling>{t('ours')}</HouseRuling>
      <Section name="gang" />
      <Section name="setUp" />
      <Section name="round" />
      <h2>{t('actions.title')}</h2>
      <HouseRuling>{t('actions.ruling')}</HouseRuling>
      <dl class="tales-actions">
        {ACTIONS.map((action) => (
          <div key={action}>
            <dt>
              <Icon glyph={ICONS[action]} /> {t(`actions.${action}.name`)}
            </dt>
            <dd>{t(`actions.${action}.text`)}</dd>
          </div>
        ))}
      </dl>
      <Section name="destiny" />
      <Section name="duos" />
      <Section name="enemies" />
      <Section name="skeletons" />
      <Section name="winning" />
      {(fixed ? [fixed] : SCENARIO_NUMBERS).map((number) => (
        <ScenarioRules key={number} pack={pack} number={number} />
      ))}
      <h2>{t('cards.title')}</h2>
      <Galleries pack={pack} />
    </>
  );
}

type SectionName = 'gang' | 'setUp' | 'round' | 'destiny' | 'duos' | 'enemies' | 'skeletons' | 'winning';

function Section({ name }: { readonly name: SectionName }): JSX.Element {
  return (
    <>
      <h2>{t(`${name}.title`)}</h2>
      <p>{t(`${name}.text`)}</p>
      <HouseRuling>{t(`${name}.ruling`)}</HouseRuling>
    </>
  );
}

function ScenarioRules({ pack, number }: { readonly pack: Pack; readonly number: ScenarioNumber }): JSX.Element {
  const scenario = itemAt(pack.scenarios, number - 1);
  const { name, rounds } = scenario;
  return (
    <>
      <h2>{t(`numbered.${number}`, { name })}</h2>
      <p>{t(`scenario.${number}.text`, { rounds })}</p>
      <HouseRuling>{t(`scenario.${number}.ruling`)}</HouseRuling>
      <Fold title={t('scenario.map', { name })}>
        <Painting class="tales-rules-map" picture={mapPicture(scenario)} label={scenario.text} />
      </Fold>
    </>
  );
}
