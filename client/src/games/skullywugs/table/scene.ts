import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import type { SeenEvent } from '@three-skulls/shared/games/skullywugs/types';
import { CREAM, playSound, type Pose } from '../../../kit';
import { burst, proclaim, type BurstKind, type Take } from '../../../kit/stage';
import type { Board } from './board';
import { played } from './changes';
import type { Layout } from './layout';

export type EventOf<Type extends SeenEvent['type']> = Extract<SeenEvent, { type: Type }>;

/** One step of a match, as it is being acted out. */
export interface Scene extends Take<Board> {
  readonly layout: () => Layout;
  /** From the next move on, the status line tells of this event. */
  readonly tell: (event: SeenEvent) => void;
  readonly playedKey: string | null;
}

export function playCard(scene: Scene, seat: Seat, card: Card): Promise<void> {
  playSound('card', scene.skip);
  return scene.move({ ...played(scene.board(), seat, card, scene.playedKey), mover: seat });
}

export function flare({ stage, skip }: Scene, kind: BurstKind, at: Pose): Promise<void> {
  return burst(stage, { kind, at, size: at.width, signal: skip });
}

/** A word or two over a seat's berth. */
export function crowAbout(scene: Scene, seat: Seat, text: string, colour = CREAM): Promise<void> {
  const { area, ship } = itemAt(scene.layout().seats, seat);
  return proclaim(scene.stage, { text, at: area, size: Math.max(22, ship.width * 0.3), colour, signal: scene.skip });
}
