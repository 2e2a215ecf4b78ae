import { centredPicture, type Picture } from './picture';
import { fill, linear, paintAt, stroke, type Brush } from './brush';
import { INK, seatStyle } from './palette';

const EMBLEM_BOX = 24;

/** A seat's shape, in its own colour unless another is given. */
export function paintEmblem(brush: Brush, seat: number, x: number, y: number, size: number, flat?: string): void {
  const { emblem, light, colour } = seatStyle(seat);
  paintAt(brush, { x: x - size / 2, y: y - size / 2, scale: size / EMBLEM_BOX }, () => {
    stroke(brush, emblem, INK, 3.5);
    fill(brush, emblem, flat ?? linear(brush, [0, 0, 0, EMBLEM_BOX], [light, colour]));
  });
}

export function emblemPicture(seat: number): Picture {
  return centredPicture(`emblem/${seat}`, 30, (brush) => paintEmblem(brush, seat, 0, 0, EMBLEM_BOX));
}
