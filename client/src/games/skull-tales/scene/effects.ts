import type { Signal } from '@preact/signals';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { burst, floatText, type Stage } from '../../../kit/stage';
import { centreOf, SQUARE } from '../terrain/grid';
import type { Camera } from './camera';
import type { Motions } from './motions';
import type { Tray } from './tray';

/** What an event's animation needs. */
export interface EventContext {
  readonly stage: Stage;
  readonly camera: Camera;
  readonly motions: Motions;
  readonly tray: Signal<Tray | null>;
  readonly skip: AbortSignal;
  /** As it was before the event. */
  readonly field: Field;
  /** Makes the event show on the map and in the panels. If the animation does not call it, it runs at the end. */
  readonly applyChanges: () => void;
}

/** A few words that float up from a square. Nothing waits for them. */
export function float(
  { stage, camera, field, skip }: EventContext,
  square: Square,
  text: string,
  colour: string,
): void {
  const { x, y } = centreOf(field.board, square);
  const at = { x, y: y - SQUARE * 0.6 };
  void floatText(stage, { text, at, size: SQUARE * 0.55, colour, parent: camera.world, signal: skip });
}

export function flash(
  { stage, camera, field, skip }: EventContext,
  square: Square,
  kind: Parameters<typeof burst>[1]['kind'],
): void {
  void burst(stage, {
    at: centreOf(field.board, square),
    kind,
    size: SQUARE * 1.1,
    parent: camera.world,
    signal: skip,
  });
}

/** Large words across the window. */
export function announce({ stage, skip }: EventContext, text: string, colour: string): Promise<void> {
  const { width, height } = stage.size.peek();
  const size = Math.min(64, width / 10);
  return floatText(stage, { text, at: { x: width / 2, y: height * 0.36 }, size, colour, signal: skip });
}
