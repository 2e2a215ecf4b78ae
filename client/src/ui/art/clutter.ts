import { range } from '@three-skulls/shared/engine/lists';
import compass from 'glyph:compass';
import spyglass from 'glyph:spyglass';
import { clamp, type Box, type Point, type Size } from './geometry';
import { glow, seededRandom, type Brush } from './brush';
import { paintGlyph } from './glyph';
import { GOLD } from './palette';
import { paintCoin } from './props';

const MIN_MARGIN = 90;
const SHADOW = '#000000';

function paintSpill(brush: Brush, { x, y }: Point, size: number, coins: number): void {
  const random = seededRandom(coins);
  const spots = range(coins).map(() => ({ x: x + (random() - 0.5) * size * 0.7, y: y + (random() - 0.5) * size }));
  for (const spot of spots) paintCoin(brush, spot.x, spot.y, size * 0.14);
}

/** A navigator's odds and ends, on the bare planks to either side of a chart if there is room. */
export function paintClutter(brush: Brush, stage: Size, chart: Box): void {
  const margin = (stage.width - chart.width) / 2;
  if (margin < MIN_MARGIN) return;
  const size = clamp(margin * 0.75, 0, chart.height * 0.22);
  const [left, right] = [margin - size * 0.68, stage.width - margin + size * 0.68];
  const [top, foot] = [chart.y - chart.height / 2 + size * 0.15, chart.y + chart.height / 2 - size * 0.6];
  glow(brush, left, top + 8, size * 0.6, SHADOW, 0.7);
  paintGlyph(brush, compass, { x: left, y: top, size: size * 0.9, ramp: GOLD });
  paintGlyph(brush, spyglass, { x: right, y: top, size, ramp: GOLD });
  paintSpill(brush, { x: left, y: foot }, size, 6);
  paintSpill(brush, { x: right, y: foot }, size, 9);
}
