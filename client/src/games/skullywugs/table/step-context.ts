import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import type { SeenEvent } from '@three-skulls/shared/games/skullywugs/types';
import { CREAM, playSound, type Pose } from '../../../kit';
import { burst, floatText, type BurstKind, type AnimationContext } from '../../../kit/stage';
import type { Display } from './display';
import { played } from './changes';
import type { Layout } from './layout';

export type EventOf<Type extends SeenEvent['type']> = Extract<SeenEvent, { type: Type }>;

/** One step of a match, as it is being animated. */
export interface StepContext extends AnimationContext<Display> {
  readonly layout: () => Layout;
  /** Makes the status line describe this event, from the next call of `move`. */
  readonly setCaption: (event: SeenEvent) => void;
  readonly playedKey: string | null;
}

export function playCard(scene: StepContext, seat: Seat, card: Card): Promise<void> {
  playSound('card', scene.skip);
  return scene.move({ ...played(scene.display(), seat, card, scene.playedKey), mover: seat });
}

export function flare({ stage, skip }: StepContext, kind: BurstKind, at: Pose): Promise<void> {
  return burst(stage, { kind, at, size: at.width, signal: skip });
}

/** A word or two over a seat's berth. */
export function labelSeat(scene: StepContext, seat: Seat, text: string, colour = CREAM): Promise<void> {
  const { area, ship } = itemAt(scene.layout().seats, seat);
  return floatText(scene.stage, { text, at: area, size: Math.max(22, ship.width * 0.3), colour, signal: scene.skip });
}
