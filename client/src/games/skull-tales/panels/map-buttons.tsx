import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, notifyError, useLoaded } from '../../../kit/components';
import { ICONS } from '../art/icons';
import type { Fight } from '../fight';
import { actorOf } from '../scene/staging';
import { t } from '../words';

export const ZOOM_STEP = 1.35;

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
      <Button
        label={t('panels.view.threats')}
        glyph={ICONS.threat}
        aria-pressed={showsThreats.value}
        data-subject="threats"
        onClick={() => (showsThreats.value = !showsThreats.value)}
      />
      <Button
        label={t('panels.view.sight')}
        glyph={ICONS.sight}
        aria-pressed={showsSight.value}
        onClick={() => (showsSight.value = !showsSight.value)}
      />
      <Button label={t('panels.view.overview')} glyph={ICONS.map} onClick={toggleOverview} />
      <Button label={t('panels.view.guide')} glyph={ICONS.guide} onClick={() => setGuideOpen(true)} />
      <Button
        look="tales-zoom"
        label="+"
        aria-label={t('panels.view.in')}
        onClick={() => camera.value?.zoom(ZOOM_STEP)}
      />
      <Button
        look="tales-zoom"
        label="−"
        aria-label={t('panels.view.out')}
        onClick={() => camera.value?.zoom(1 / ZOOM_STEP)}
      />
      {isGuideOpen && <LazyGuide fight={fight} onClose={() => setGuideOpen(false)} />}
    </div>
  );
}

function LazyGuide(props: { readonly fight: Fight; readonly onClose: () => void }): JSX.Element | null {
  const { value, error } = useLoaded(() => import('./guide'));
  useEffect(() => {
    if (error === undefined) return;
    notifyError(error);
    props.onClose();
  }, [error]);
  return value ? <value.Guide {...props} /> : null;
}
