import type { Signal } from '@preact/signals';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { FigureId } from '@three-skulls/shared/games/skull-tales/state';
import { Easing } from '@tweenjs/tween.js';
import { alongArc, between, distance, playSound, type Point } from '../../../kit';
import type { Stage } from '../../../kit/stage';
import { centreOf, SQUARE, type Grid } from '../terrain/grid';
import type { MovingToken } from './tokens';

const MILLISECONDS = { step: 120, hop: 380, lunge: 260, shudder: 320, fall: 420, land: 200 };

/** The ways in which a token can move. Each leaves it where it ends, until `moving` is cleared. */
export interface Motions {
  walk(figure: FigureId, path: readonly Square[]): Promise<void>;
  /** Through the air, rising by `lift` squares. */
  hop(figure: FigureId, from: Square, to: Square, lift: number): Promise<void>;
  lunge(figure: FigureId, from: Square, at: Square): Promise<void>;
  shudder(figure: FigureId, square: Square): Promise<void>;
  fall(figure: FigureId, square: Square): Promise<void>;
  land(figure: FigureId, square: Square): Promise<void>;
}

export function createMotions(
  stage: Stage,
  grid: Grid,
  moving: Signal<MovingToken | null>,
  signal: AbortSignal,
): Motions {
  const at = (square: Square): Point => centreOf(grid, square);

  function move(
    figure: FigureId,
    milliseconds: number,
    poseAt: (progress: number) => Point & Partial<MovingToken>,
  ): Promise<void> {
    const draw = (progress: number): void => {
      if (!signal.aborted) moving.value = { figure, width: SQUARE, ...poseAt(progress) };
    };
    return stage.animate(milliseconds, draw, { signal, easing: Easing.Linear.None });
  }

  return {
    walk(figure, path) {
      const steps = path.length - 1;
      let stepsHeard = 0;
      return move(figure, steps * MILLISECONDS.step, (progress) => {
        const step = Math.min(steps - 1, Math.floor(progress * steps));
        if (step >= stepsHeard) playSound('step', signal);
        stepsHeard = step + 1;
        return alongArc(at(itemAt(path, step)), at(itemAt(path, step + 1)), SQUARE * 0.1, progress * steps - step);
      });
    },
    hop: (figure, from, to, lift) =>
      move(figure, MILLISECONDS.hop, (progress) =>
        alongArc(at(from), at(to), lift * SQUARE, Easing.Quadratic.Out(progress)),
      ),
    lunge: (figure, from, target) =>
      move(figure, MILLISECONDS.lunge, (progress) => {
        const reach = (SQUARE * 0.5 * Math.sin(progress * Math.PI)) / distance(at(from), at(target));
        return between(at(from), at(target), reach);
      }),
    shudder: (figure, square) =>
      move(figure, MILLISECONDS.shudder, (progress) => ({
        ...at(square),
        rotation: Math.sin(progress * Math.PI * 5) * (1 - progress) * 0.35,
      })),
    fall: (figure, square) =>
      move(figure, MILLISECONDS.fall, (progress) => ({ ...at(square), rotation: progress * 1.6, alpha: 1 - progress })),
    land: (figure, square) =>
      move(figure, MILLISECONDS.land, (progress) => {
        const { x, y } = at(square);
        return { x, y: y - SQUARE * 0.6 * (1 - Easing.Bounce.Out(progress)), alpha: Math.min(1, progress * 3) };
      }),
  };
}
