import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { shapeOf, type Shape, type Size } from '../../../../kit';
import type { Display } from '../display';
import { lowRegions } from './low';
import { openRegions } from './open';
import type { FaceUp, Place, Regions } from './regions';
import { tallRegions } from './tall';
import { wideRegions } from './wide';

const REGIONS_BY_SHAPE = { tall: tallRegions, low: lowRegions, wide: wideRegions };
/** Below this, plates at both sides would leave too little between them. */
const MIN_RING_WIDTH = 960;

export interface Layout extends Regions {
  readonly shape: Shape;
  readonly faceUp: FaceUp | 'all';
  placeOf(seat: Seat): Place;
}

/** The viewer sits nearest; a spectator looks over the first seat's shoulder. */
export function layoutFor(size: Size, { hands }: Pick<Display, 'hands'>, viewer: Viewer): Layout {
  const shown = hands.filter((hand) => hand !== null).length;
  const faceUp = shown > 1 ? 'all' : shown === 1 ? 'own' : 'none';
  const shape = shapeOf(size) === 'wide' && size.width < MIN_RING_WIDTH ? 'tall' : shapeOf(size);
  const plan =
    faceUp === 'all' ? openRegions(size, hands.length, shape) : REGIONS_BY_SHAPE[shape](size, hands.length, faceUp);
  const placeOf = (seat: Seat): Place => itemAt(plan.places, (seat - (viewer ?? 0) + hands.length) % hands.length);
  return { ...plan, shape, faceUp, placeOf };
}
