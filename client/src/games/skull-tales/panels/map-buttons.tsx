import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../kit/components';
import { ICONS } from '../art/icons';
import type { Fight } from '../fight';
import { actorOf } from '../scene/staging';
import { Guide } from './guide';
import { t } from '../words';

export const ZOOM_STEP = 1.35;

interface MapButtonProps {
  readonly label: string;
  readonly glyph: string;
  readonly pressed?: boolean;
  readonly onPress: () => void;
}

function MapButton({ label, glyph, pressed, onPress }: MapButtonProps): JSX.Element {
  return (
    <button type="button" class="button" aria-pressed={pressed} onClick={onPress}>
      <Icon glyph={glyph} />
      {label}
    </button>
  );
}

/** What changes how the map is seen, and nothing in the match. */
export function MapButtons({ fight }: { readonly fight: Fight }): JSX.Element {
  const { showsThreats, showsSight, camera } = fight;
  const [isGuideOpen, setGuideOpen] = useState(false);

  function toggleOverview(): void {
    const actor = actorOf(fight.staged.value.battle);
    camera.value?.toggleOverview(actor === null ? [] : [actor.square]);
  }

  return (
    <div class="tales-map-buttons" role="group" aria-label={t('panels.view.label')}>
      <MapButton
        label={t('panels.view.threats')}
        glyph={ICONS.threat}
        pressed={showsThreats.value}
        onPress={() => (showsThreats.value = !showsThreats.value)}
      />
      <MapButton
        label={t('panels.view.sight')}
        glyph={ICONS.sight}
        pressed={showsSight.value}
        onPress={() => (showsSight.value = !showsSight.value)}
      />
      <MapButton label={t('panels.view.overview')} glyph={ICONS.map} onPress={toggleOverview} />
      <MapButton label={t('panels.view.guide')} glyph={ICONS.guide} onPress={() => setGuideOpen(true)} />
      <button
        type="button"
        class="button tales-zoom"
        aria-label={t('panels.view.in')}
        onClick={() => camera.value?.zoom(ZOOM_STEP)}
      >
        +
      </button>
      <button
        type="button"
        class="button tales-zoom"
        aria-label={t('panels.view.out')}
        onClick={() => camera.value?.zoom(1 / ZOOM_STEP)}
      >
        −
      </button>
      {isGuideOpen && <Guide fight={fight} onClose={() => setGuideOpen(false)} />}
    </div>
  );
}
