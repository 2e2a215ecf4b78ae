import type { JSX } from 'preact';
import { Choice, Dialog, Icon, Painting } from '../../../kit/components';
import { fillPicture, FILLS } from '../art/fills';
import { ICONS } from '../art/icons';
import { FALLEN_PICTURE, gearPicture, GOAL_PICTURE, tagPicture } from '../art/tokens';
import type { Fight } from '../fight';
import { DESTINY_SETTINGS, destinySetting } from '../planning/destiny-setting';
import { goalOf, formatChance } from '../text/naming';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

const FILL_NAMES = ['near', 'far', 'spot', 'range', 'foe', 'enemy', 'rival', 'acted', 'possible'] as const;

const MARKS = [
  ...FILL_NAMES.map((name) => [name, fillPicture(FILLS[name])] as const),
  ['tag', tagPicture(formatChance(0.75), t('text.odds.hit'), { across: 0, down: 0 })],
  ['goal', GOAL_PICTURE],
  ['gear', gearPicture('cutlass')],
  ['fallen', FALLEN_PICTURE],
] as const;

/** How this scenario is won, what the marks mean, and the one setting that is this game's own. */
export function Guide({ fight, onClose }: { readonly fight: Fight; readonly onClose: () => void }): JSX.Element {
  const { scenario, battle } = fight.staged.value;
  return (
    <Dialog title={wordsOf(scenario).name} shape="wide" onClose={onClose}>
      <div class="stack">
        <p>
          <strong>{battle.scenario && goalOf(battle.scenario)}</strong> {wordsOf(scenario).text}
        </p>
        {fight.feed.seat !== null && (
          <Choice
            label={t('panels.asking.label')}
            value={destinySetting.value}
            choices={DESTINY_SETTINGS.map((value) => ({ value, label: t(`panels.asking.${value}`) }))}
            onChange={(asking) => (destinySetting.value = asking)}
          />
        )}
        <h3>{t('panels.guide.marks')}</h3>
        <ul class="plain-list tales-legend">
          {MARKS.map(([name, picture]) => (
            <li key={name}>
              <span>
                <Painting picture={picture} />
              </span>
              {t(`panels.guide.${name}`)}
            </li>
          ))}
          {(['points', 'destiny'] as const).map((name) => (
            <li key={name}>
              <Icon glyph={ICONS[name]} />
              {t(`panels.guide.${name}`)}
            </li>
          ))}
        </ul>
        <p>{t('panels.guide.danger')}</p>
        <h3>{t('panels.guide.controls')}</h3>
        <p>{t('panels.guide.pointer')}</p>
        <p>{t('panels.guide.keyboard', { keys: t('panels.map.keys') })}</p>
      </div>
    </Dialog>
  );
}
