import { SUCCESS_FACE } from '@three-skulls/shared/games/skull-tales/rules/dice';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Roll } from '@three-skulls/shared/games/skull-tales/state';
import { BRASS, clamp, CREAM, INK, type Box, type Piece, type Pose, type Size } from '../../../kit';
import { diePicture, write, type DieColour, type Picture } from '../../../kit/art';
import { fill, linear, rounded, shadowed, stroke } from '../../../kit/brush';
import { TICK } from '../art/marks';
import { figureName } from '../text/naming';
import { t } from '../words';

const FELT = ['#1d3d55f2', '#0d1a26f2'];
const EDGE_PIXELS = 8;
/** Measures in dice. */
const PITCH = 1.2;
const TRAY_HEIGHT = 2.2;
const MIN_WIDTH = 7;

interface Die {
  readonly face: number;
  readonly colour: DieColour;
  readonly counts: boolean;
}

/** Dice on show at the foot of the map. */
export interface Tray {
  readonly caption: string;
  /** The roller's, and then those rolled against them. */
  readonly dice: readonly Die[];
  readonly verdict: string | null;
  readonly isRolling: boolean;
}

export function trayOf(field: Field, roll: Roll, verdict: string | null = null): Tray {
  const side = (faces: readonly number[], boost: number, colour: DieColour): Die[] =>
    faces.map((rolled) => ({ face: Math.min(6, rolled + boost), colour, counts: rolled + boost >= SUCCESS_FACE }));
  const target = roll.target === null ? '' : figureName(field, roll.target);
  return {
    caption: t(`text.stamp.test.${roll.test}`, { name: figureName(field, roll.figure), target }),
    dice: [...side(roll.dice, roll.boost, 'bone'), ...side(roll.against, roll.againstBoost, 'red')],
    verdict,
    isRolling: false,
  };
}

function dieWidth(window: Size): number {
  return clamp(Math.min(window.width, window.height) / 11, 30, 48);
}

/** How much of the window a tray hides. */
export function coveredByTray(window: Size): number {
  return dieWidth(window) * TRAY_HEIGHT + EDGE_PIXELS;
}

export function layOutTray({ dice }: Tray, window: Size): { readonly box: Box; readonly poses: readonly Pose[] } {
  const unit = dieWidth(window);
  const gap = dice.some(({ colour }) => colour === 'red') ? 0.5 : 0;
  const slots = dice.length + gap;
  const width = Math.min(window.width - 2 * EDGE_PIXELS, Math.max(MIN_WIDTH, slots * PITCH + 1) * unit);
  const height = unit * TRAY_HEIGHT;
  const box = { x: window.width / 2, y: window.height - EDGE_PIXELS - height / 2, width, height };
  const pitch = Math.min(unit * PITCH, (width - unit / 2) / slots);
  const poses = dice.map(({ colour }, index) => ({
    x: box.x + (index + (colour === 'red' ? gap : 0) - (slots - 1) / 2) * pitch,
    y: box.y + unit * 0.32,
    width: pitch / PITCH,
  }));
  return { box, poses };
}

function trayPicture({ width, height }: Size, heading: string, isVerdict: boolean): Picture {
  return {
    id: `tales/tray/${width}/${height}/${heading}`,
    width,
    height,
    bleed: 12,
    paint(brush) {
      const shape = rounded(0, 0, width, height, 12);
      shadowed(brush, { blur: 8, drop: 2 }, () => stroke(brush, shape, INK, 5));
      fill(brush, shape, linear(brush, [0, 0, 0, height], FELT));
      stroke(brush, shape, BRASS, 1.5);
      const lettering = { x: width / 2, y: height * 0.2, size: height * 0.22, maxWidth: width - 16 };
      write(brush, heading, { ...lettering, face: 'bold', colour: isVerdict ? BRASS : CREAM });
    },
  };
}

export function trayPieces(tray: Tray | null, window: Size): Piece[] {
  if (tray === null) return [];
  const { box, poses } = layOutTray(tray, window);
  const { caption, verdict } = tray;
  const picture = trayPicture(
    box,
    verdict === null ? caption : t('text.stamp.verdict', { caption, verdict }),
    verdict !== null,
  );
  const dice = (tray.isRolling ? [] : tray.dice).flatMap(({ face, colour, counts }, index): Piece[] => {
    const pose = poses[index] ?? box;
    const die = { ...pose, key: `die/${index}`, picture: diePicture(face, colour), dimmed: !counts, layer: 2 };
    const corner = { x: pose.x + pose.width * 0.42, y: pose.y + pose.width * 0.42, width: pose.width * 0.46 };
    return counts ? [die, { ...corner, key: `tick/${index}`, picture: TICK, layer: 3 }] : [die];
  });
  return [{ key: 'tray', picture, x: box.x, y: box.y, width: box.width, layer: 1 }, ...dice];
}
