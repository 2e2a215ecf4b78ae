import { itemAt } from '@three-skulls/shared/engine/lists';
import { builtInPack } from '@three-skulls/shared/games/skull-tales/pack/built-in';
import { LESSON } from '@three-skulls/shared/games/skull-tales/pack/own/lesson';
import type { Pack, Scenario } from '@three-skulls/shared/games/skull-tales/pack/types';
import { coreRulesOf, CURRENT_VERSION } from '@three-skulls/shared/games/skull-tales/rules/versions';
import { SCENARIO_NUMBERS, type ScenarioNumber } from '@three-skulls/shared/games/skull-tales/state';
import type { SkullTalesOptions } from '@three-skulls/shared/games/skull-tales/types';
import type { JSX } from 'preact';
import { cardsOf } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { Collapsible, HouseRuling, Icon, Painting } from '../../../kit/components';
import { ICONS } from '../art/icons';
import { mapPicture } from '../terrain/map-picture';
import { t } from './words';
import './rules.css';
import { gearPicture } from '../art/tokens';
import { Card } from '../cards/card';
import { gearTrait } from '../cards/sheet';
import { Traits } from '../cards/sheet-view';
import { wordsOf } from '../text/card-words';

const ACTIONS = ['move', 'melee', 'ranged', 'jump', 'disengage', 'push', 'insult', 'items', 'skill'] as const;

interface RulesProps {
  readonly options: SkullTalesOptions | null;
  readonly rulesVersion?: number;
}

export function Rules({ options, rulesVersion = CURRENT_VERSION }: RulesProps): JSX.Element {
  const pack = options?.pack ?? builtInPack();
  const core = coreRulesOf({ version: rulesVersion });
  const isLesson = options?.scenario === 'lesson';
  const fixed = SCENARIO_NUMBERS.find((number) => number === (isLesson ? 1 : options?.scenario));
  const scenarios = isLesson ? pack.scenarios.with(0, LESSON) : pack.scenarios;
  return (
    <>
      <p>{t('rules.intro')}</p>
      <HouseRuling>{t('rules.ours')}</HouseRuling>
      <Section name="gang" />
      <Section name="setUp" />
      <Section name="round" />
      <h2>{t('rules.actions.title')}</h2>
      <HouseRuling>{t('rules.actions.ruling')}</HouseRuling>
      <dl class="tales-actions">
        {ACTIONS.map((action) => (
          <div key={action}>
            <dt>
              <Icon glyph={ICONS[action]} /> {t(`rules.actions.${action}.name`)}
            </dt>
            <dd>{actionText(action, rulesVersion)}</dd>
          </div>
        ))}
      </dl>
      <Section name="destiny" />
      {core.maxUndos > 0 && <Section name="undo" />}
      <Section name="duos" />
      <Section name="enemies" />
      <Section name="skeletons" />
      <Section name="winning" />
      {(fixed ? [fixed] : SCENARIO_NUMBERS).map((number) => (
        <ScenarioRules key={number} scenario={itemAt(scenarios, number - 1)} version={rulesVersion} number={number} />
      ))}
      <h2>{t('rules.cards.title')}</h2>
      <Galleries pack={pack} />
    </>
  );
}

function actionText(action: (typeof ACTIONS)[number], version: number): string {
  const hasChanged = action === 'disengage' || action === 'push' || action === 'items';
  return hasChanged && version === 1 ? t(`rules.actions.${action}.version1`) : t(`rules.actions.${action}.text`);
}

type SectionName = 'gang' | 'setUp' | 'round' | 'destiny' | 'undo' | 'duos' | 'enemies' | 'skeletons' | 'winning';

function Section({ name }: { readonly name: SectionName }): JSX.Element {
  return (
    <>
      <h2>{t(`rules.${name}.title`)}</h2>
      <p>{t(`rules.${name}.text`)}</p>
      <HouseRuling>{t(`rules.${name}.ruling`)}</HouseRuling>
    </>
  );
}

interface ScenarioProps {
  readonly scenario: Scenario;
  readonly version: number;
  readonly number: ScenarioNumber;
}

function ScenarioRules({ scenario, version, number }: ScenarioProps): JSX.Element {
  const [{ name }, { rounds }] = [wordsOf(scenario), scenario];
  return (
    <>
      <h2>{t(`rules.numbered.${number}`, { name })}</h2>
      <p>{t(`rules.scenario.${number}.text`, { rounds })}</p>
      <HouseRuling>
        {t(number === 3 && version === 1 ? 'rules.scenario.3.version1' : `rules.scenario.${number}.ruling`)}
      </HouseRuling>
      {number !== 3 && version > 1 && <HouseRuling>{t('rules.scenario.carrier')}</HouseRuling>}
      {number === 2 && version > 1 && <HouseRuling>{t('rules.scenario.2.quickGoals')}</HouseRuling>}
      <Collapsible title={t('rules.scenario.map', { name })}>
        <Painting class="tales-rules-map" picture={mapPicture(scenario)} label={wordsOf(scenario).text} />
      </Collapsible>
    </>
  );
}

/** Every card of a pack. */
function Galleries({ pack }: { readonly pack: Pack }): JSX.Element {
  const cards = cardsOf(pack);
  return (
    <>
      {(['pirates', 'enemies'] as const).map((kind) => (
        <Collapsible key={kind} title={t(`rules.cards.${kind}`, { count: pack[kind].length })}>
          {kind === 'enemies' && <p class="soft">{t('rules.cards.harder')}</p>}
          <div class="tales-gallery">
            {pack[kind].map((card) => (
              <Card key={card.id} cards={cards} card={card} />
            ))}
          </div>
        </Collapsible>
      ))}
      <Collapsible title={t('rules.cards.gear', { count: pack.gear.length })}>
        {pack.gear.map((card) => (
          <div key={card.id} class="tales-gear">
            <Painting picture={gearPicture(card.prop)} />
            <Traits traits={[gearTrait(card)]} />
          </div>
        ))}
      </Collapsible>
    </>
  );
}
