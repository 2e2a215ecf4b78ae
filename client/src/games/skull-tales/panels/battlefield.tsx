import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { shapeOf, type Size } from '../../../kit';
import { paintPlanks } from '../../../kit/art';
import { useEscape } from '../../../kit/components';
import { StageView } from '../../../kit/stage';
import type { Feed } from '../feed';
import { createFight } from '../fight';
import { createScene } from '../scene/scene';
import { Dock } from './dock';
import { Gangs } from './gangs';
import { InitiativeStrip } from './initiative-strip';
import { Inspector } from './inspector';
import { MapButtons } from './map-buttons';
import { MapKeys } from './map-keys';
import './battlefield.css';

/** An upright screen lower than this has no room for the Initiative strip. */
const SHORT_HEIGHT = 520;

export function Battlefield({ feed, size }: { readonly feed: Feed; readonly size: Size }): JSX.Element {
  const [fight] = useState(() => createFight(feed));
  const shape = shapeOf(size);
  useLayoutEffect(() => fight.planner.follow(), []);
  useEscape(fight.planner.takeBack);

  return (
    <div class="tales-battlefield" data-short={size.height < SHORT_HEIGHT}>
      <Gangs fight={fight} size={size} />
      <InitiativeStrip fight={fight} />
      <div class="tales-map" data-subject="map">
        <StageView backdrop={paintPlanks} createScene={(stage) => createScene(stage, fight)}>
          {() => null}
        </StageView>
        <Inspector fight={fight} isRoomy={shape === 'wide'} />
        <MapKeys fight={fight} />
      </div>
      <MapButtons fight={fight} />
      <Dock fight={fight} isRoomy={shape === 'wide'} />
    </div>
  );
}
