import type { Box, Size } from '../../ui/art/geometry';

/** Edges that meet, give or take rounding, do not overlap. */
const TOLERANCE = 1;

export const MIN_TARGET = 44;

/** The room that a table has under the top bar. */
export const TABLE_SIZES: readonly (Size & { name: string })[] = [
  { name: 'a small phone', width: 360, height: 590 },
  { name: 'a phone', width: 390, height: 792 },
  { name: 'a small phone on its side', width: 667, height: 330 },
  { name: 'a phone on its side', width: 844, height: 346 },
  { name: 'a tablet', width: 768, height: 968 },
  { name: 'a tablet on its side', width: 1024, height: 712 },
  { name: 'half a desktop', width: 900, height: 800 },
  { name: 'a laptop', width: 1366, height: 600 },
  { name: 'a desktop', width: 1920, height: 1024 },
];

/** Upright phones with little height: under a browser's own bars, and with a tip above the table. */
export const SHORT_TABLE_SIZES: typeof TABLE_SIZES = [
  { name: 'the smallest phone, with a tip', width: 320, height: 424 },
  { name: 'a short phone', width: 360, height: 452 },
  { name: 'a phone, with a tip', width: 390, height: 576 },
];

export type NamedBoxes = Readonly<Record<string, Box>>;

export function numbered(name: string, boxes: readonly Box[]): NamedBoxes {
  return Object.fromEntries(boxes.map((box, index) => [`${name} ${index}`, box]));
}

/** The names of the boxes that are not wholly on the screen. */
export function offScreen(boxes: NamedBoxes, screen: Size) {
  const fits = (centre: number, length: number, room: number) =>
    length >= 0 && centre - length / 2 >= -TOLERANCE && centre + length / 2 <= room + TOLERANCE;
  return Object.entries(boxes)
    .filter(([, { x, y, width, height }]) => !fits(x, width, screen.width) || !fits(y, height, screen.height))
    .map(([name]) => name);
}

/** Each pair of boxes that overlap, with the depth in pixels. */
export function overlaps(boxes: NamedBoxes) {
  const entries = Object.entries(boxes);
  return entries.flatMap(([name, one], index) =>
    entries.slice(index + 1).flatMap(([otherName, other]) => {
      const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
      const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
      const depth = Math.min(across, down);
      return depth > TOLERANCE ? `${name} and ${otherName}, by ${Math.round(depth)}` : [];
    }),
  );
}
