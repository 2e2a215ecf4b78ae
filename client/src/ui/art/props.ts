import { range } from '@three-skulls/shared/engine/lists';
import skull from 'glyph:pirate-skull';
import {
  clipped,
  fill,
  glow,
  inked,
  linear,
  oval,
  paintAt,
  polygon,
  radial,
  rounded,
  seededRandom,
  shadowed,
  stroke,
  TURN,
  type Brush,
} from './brush';
import { stampGlyph } from './glyph';
import { FLAME, GOLD, INK, WOOD } from './palette';

export { paintShip } from './ship';

const CHEST = 'M-44 36V-10Q-44 -36 -20 -36H20Q44 -36 44 -10V36Z';
const COIN_SHADE = '#8a5a14';
const SHOT = ['#9aa7b8', '#2b323d', '#0b0d12'];

export function paintChest(brush: Brush, x: number, y: number, size: number): void {
  paintAt(brush, { x, y, scale: size / 100 }, () => {
    const brass = linear(brush, [-30, -50, 20, 60], GOLD);
    fill(brush, CHEST, linear(brush, [0, -44, 0, 50], WOOD));
    clipped(brush, CHEST, () => {
      stroke(brush, 'M-44 -21H44M-44 11H44M-44 23H44', '#00000044', 1.5);
      stroke(brush, 'M-36 -29H36', '#ffffff44', 4);
      for (const left of [-33, 21]) inked(brush, rounded(left, -40, 12, 80), brass, 2.5);
    });
    stroke(brush, CHEST, INK, 4.5);
    inked(brush, rounded(-47, -9, 94, 10, 3), brass, 3);
    inked(brush, rounded(-47, 30, 94, 9, 3), brass, 3);
    inked(brush, 'M-11 -13H11V7Q11 17 0 20Q-11 17 -11 7Z', brass, 3);
    fill(brush, 'M0 -5a4 4 0 0 1 2 7.5L3 11H-3L-2 2.5A4 4 0 0 1 0 -5Z', INK);
  });
}

export function paintCoin(brush: Brush, x: number, y: number, radius: number): void {
  shadowed(brush, { blur: radius / 5, drop: radius / 8 }, () =>
    fill(brush, oval(x, y + radius / 7, radius), '#6b420d'),
  );
  fill(brush, oval(x, y, radius), linear(brush, [x - radius, y - radius, x + radius, y + radius], GOLD));
  stroke(brush, oval(x, y, radius * 0.8), COIN_SHADE, radius / 14);
  stampGlyph(brush, skull, { x, y, size: radius * 1.15, colour: COIN_SHADE });
}

export function paintCannonball(brush: Brush, x: number, y: number, radius: number): void {
  const iron = radial(brush, [x - radius * 0.35, y - radius * 0.4, radius * 1.4], SHOT);
  inked(brush, oval(x, y, radius), iron, radius / 10);
}

const BLAST_SPIKES = 11;

export function paintBlast(brush: Brush, x: number, y: number, radius: number): void {
  const random = seededRandom(7);
  const reaches = range(BLAST_SPIKES * 2).map((corner) => (corner % 2 === 0 ? 0.8 + random() * 0.4 : 0.5));
  glow(brush, x, y, radius * 2, '#ffd060');
  FLAME.toReversed().forEach((colour, ring) => {
    const corners = reaches.map((reach, corner) => {
      const [angle, length] = [(corner * TURN) / reaches.length, radius * reach * (1 - ring * 0.29)];
      return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
    });
    fill(brush, polygon(corners), colour);
  });
}
