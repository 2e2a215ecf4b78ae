import { fill, isolated, linear, stroke, type Brush } from './brush';
import { INK, seatStyle } from './palette';
import type { Picture } from './picture';

const EMBLEM_BOX = 24;

/** A seat's shape, in its own colour unless another is given. */
export function paintEmblem(brush: Brush, seat: number, x: number, y: number, size: number, flat?: string): void {
  const { emblem, light, colour } = seatStyle(seat);
  isolated(brush, () => {
    brush.translate(x - size / 2, y - size / 2);
    brush.scale(size / EMBLEM_BOX, size / EMBLEM_BOX);
    stroke(brush, emblem, INK, 3.5);
    fill(brush, emblem, flat ?? linear(brush, [0, 0, 0, EMBLEM_BOX], [light, colour]));
  });
}

export function emblemPicture(seat: number): Picture {
  return {
    id: `emblem/${seat}`,
    width: 30,
    height: 30,
    paint: (brush) => paintEmblem(brush, seat, 15, 15, EMBLEM_BOX),
  };
}
