import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { shapeOf, type Shape, type Size } from '../../../../kit';
import type { Board } from '../board';
import { lowPlan } from './low';
import type { FaceUp, Place, Plan } from './plan';
import { tallPlan } from './tall';
import { widePlan } from './wide';

const PLANS = { tall: tallPlan, low: lowPlan, wide: widePlan };
/** Below this, plates at both sides would leave too little between them. */
const NARROWEST_RING = 960;

export interface Layout extends Plan {
  readonly shape: Shape;
  readonly faceUp: FaceUp;
  placeOf(seat: Seat): Place;
}

/** The viewer sits nearest; a spectator looks over the first seat's shoulder. */
export function layoutFor(size: Size, { hands }: Pick<Board, 'hands'>, viewer: Viewer): Layout {
  const shown = hands.filter((hand) => hand !== null).length;
  const faceUp = shown > 1 ? 'all' : shown === 1 ? 'own' : 'none';
  const shape = shapeOf(size) === 'wide' && size.width < NARROWEST_RING ? 'tall' : shapeOf(size);
  const plan = PLANS[shape](size, hands.length, faceUp);
  const placeOf = (seat: Seat): Place => itemAt(plan.places, (seat - (viewer ?? 0) + hands.length) % hands.length);
  return { ...plan, shape, faceUp, placeOf };
}
