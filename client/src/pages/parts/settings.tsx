import type { ComponentChildren } from 'preact';
import { Choice, Switch } from '../../ui/fields';
import {
  ANIMATION_SPEEDS,
  animationSpeed,
  deviceReducesMotion,
  muted,
  reducedMotion,
  reduceMotionSetting,
} from '../../ui/browser/preferences';
import { t } from '../site-words';

/** What each person chooses for their own device. */
export function SettingsFields(): ComponentChildren {
  return (
    <div class="fields">
      <Switch label={t('settings.sound')} on={!muted.value} onChange={(on) => (muted.value = !on)} />
      <Choice
        label={t('settings.speed')}
        value={animationSpeed.value}
        choices={ANIMATION_SPEEDS.map((value) => ({ value, label: t('settings.times', { value }) }))}
        onChange={(speed) => (animationSpeed.value = speed)}
      />
      <Switch
        label={t(deviceReducesMotion.value ? 'settings.stillByDevice' : 'settings.still')}
        on={reducedMotion.value}
        disabled={deviceReducesMotion.value}
        onChange={(on) => (reduceMotionSetting.value = on)}
      />
    </div>
  );
}
