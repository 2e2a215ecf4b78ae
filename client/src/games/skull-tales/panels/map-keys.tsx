import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { textContextOf } from '../../../kit';
import type { Fight } from '../fight';
import { afterKey, homeSquare } from '../planning/cursor';
import { threatsAfter } from '../planning/forecast';
import { withSquare } from '../planning/selection';
import { dangerNote } from '../text/danger';
import { offerLabel } from '../text/offers';
import { describeSquare } from '../text/squares';
import { figureInPlay } from './actor';
import { ZOOM_STEP } from './map-buttons';
import { t } from '../words';

const ZOOMS: Readonly<Record<string, number | undefined>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** The map for a keyboard and a screen reader: one stop for Tab, with a cursor that says what it is on. */
export function MapKeys({ fight }: { readonly fight: Fight }): JSX.Element {
  const { planner, staged, cursor } = fight;
  const [said, say] = useState('');
  const keysId = useId();
  const home = (): Square => planner.selection.value.plan?.square ?? homeSquare(staged.value, figureInPlay(fight));

  function goTo(square: Square): void {
    cursor.value = square;
    say(report(fight, square));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const here = cursor.value ?? home();
    const [next, zoom] = [afterKey(staged.value, figureInPlay(fight), here, event.key), ZOOMS[event.key]];
    if (next !== null) goTo(next);
    else if (zoom !== undefined) fight.camera.value?.zoom(zoom);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (cursor.value === null) goTo(here);
    else if (!event.repeat) planner.tap(here);
    event.preventDefault();
  }

  return (
    <>
      <div
        class="hotspot tales-map-keys"
        role="application"
        tabIndex={0}
        aria-label={t('panels.map.label')}
        aria-describedby={keysId}
        onKeyDown={onKeyDown}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && goTo(home())}
        onBlur={() => (cursor.value = null)}
      />
      <p id={keysId} class="tales-keys">
        {t('panels.map.keys')}
      </p>
      <p class="visually-hidden" role="status" aria-label={t('panels.map.cursor')}>
        {said}
      </p>
    </>
  );
}

/** What is on a square, what Enter would plan there, and who could then attack. */
function report({ feed, planner, staged }: Fight, square: Square): string {
  const [field, situation] = [staged.value, planner.situation.value];
  const plan = situation && withSquare(situation, planner.selection.value, square).plan;
  const threats = situation && plan && threatsAfter(situation, plan);
  const sentences = [
    describeSquare(field, square, textContextOf(feed)),
    plan && t('panels.map.offer', { order: offerLabel(field, plan) }),
    ...(threats ? dangerNote(field, threats).sentences : []),
  ];
  return sentences.filter(Boolean).join(' ');
}
