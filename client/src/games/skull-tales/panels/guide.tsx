import type { JSX } from 'preact';
import { Dialog } from '../../../ui/dialog';
import { Choice } from '../../../ui/fields';
import { Icon } from '../../../ui/icon';
import { Painting } from '../../../ui/painting';
import { ICONS } from '../art/icons';
import { FAR, NEAR, SPOT, THREAT } from '../art/marks';
import { FALLEN_PICTURE, gearPicture, GOAL_PICTURE, tagPicture } from '../art/tokens';
import type { Fight } from '../fight';
import { ASKINGS, destinyAsking } from '../planning/destiny-asking';
import { goalOf, percent } from '../telling/naming';
import { t } from './words';

const MARKS = [
  ['near', NEAR],
  ['far', FAR],
  ['spot', SPOT],
  ['tag', tagPicture(percent(0.75))],
  ['threat', THREAT],
  ['goal', GOAL_PICTURE],
  ['gear', gearPicture('cutlass')],
  ['fallen', FALLEN_PICTURE],
] as const;

/** How this scenario is won, what the marks mean, and the one setting that is this game's own. */
export function Guide({ fight, onClose }: { readonly fight: Fight; readonly onClose: () => void }): JSX.Element {
  const { scenario, battle } = fight.staged.value;
  return (
    <Dialog title={scenario.name} shape="wide" onClose={onClose}>
      <div class="stack">
        <p>
          <strong>{battle.scenario && goalOf(battle.scenario)}</strong> {scenario.text}
        </p>
        {fight.feed.seat !== null && (
          <Choice
            label={t('asking.label')}
            value={destinyAsking.value}
            choices={ASKINGS.map((value) => ({ value, label: t(`asking.${value}`) }))}
            onChange={(asking) => (destinyAsking.value = asking)}
          />
        )}
        <h3>{t('guide.marks')}</h3>
        <ul class="plain-list tales-legend">
          {MARKS.map(([name, picture]) => (
            <li key={name}>
              <span>
                <Painting picture={picture} />
              </span>
              {t(`guide.${name}`)}
            </li>
          ))}
          {(['points', 'destiny'] as const).map((name) => (
            <li key={name}>
              <Icon glyph={ICONS[name]} />
              {t(`guide.${name}`)}
            </li>
          ))}
        </ul>
        <h3>{t('guide.controls')}</h3>
        <p>{t('guide.pointer')}</p>
        <p>{t('guide.keyboard', { keys: t('map.keys') })}</p>
      </div>
    </Dialog>
  );
}
