export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, placed by its centre. */
export type Box = Point & Size;

/** Where a picture lies, by its centre. Its height follows from its width. */
export interface Pose extends Point {
  readonly width: number;
  /** In radians, clockwise. */
  readonly rotation?: number;
}

/** `tall` is a phone held upright, `low` a phone on its side, and `wide` anything roomier. */
export type Shape = 'wide' | 'tall' | 'low';

const MIN_WIDE_HEIGHT = 500;

export function shapeOf({ width, height }: Size): Shape {
  if (width < height) return 'tall';
  return height < MIN_WIDE_HEIGHT ? 'low' : 'wide';
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function mix(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

export function between(from: Point, to: Point, progress: number): Point {
  return { x: mix(from.x, to.x, progress), y: mix(from.y, to.y, progress) };
}

/** A point on the flight of something thrown, which rises `lift` above the straight line. */
export function alongArc(from: Point, to: Point, lift: number, progress: number): Point {
  const { x, y } = between(from, to, progress);
  return { x, y: y - 4 * lift * progress * (1 - progress) };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function boxFromEdges(left: number, top: number, right: number, bottom: number): Box {
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** A card's size in the units that it is painted in. */
export const CARD: Size = { width: 250, height: 350 };

export function cardHeight(width: number): number {
  return (width * CARD.height) / CARD.width;
}

export function boxOfCard({ x, y, width }: Pose): Box {
  return { x, y, width, height: cardHeight(width) };
}
