import type { Seat } from '@three-skulls/shared/engine/game';
import { strengthOf, type Ship } from '@three-skulls/shared/games/skullywugs/cards';
import {
  faded,
  fill,
  glow,
  inked,
  linear,
  oval,
  paintAt,
  radial,
  shadowed,
  stroke,
  type Brush,
  type Paint,
} from '../../../kit/brush';
import { centredPicture, paintChest, paintEmblem, paintShip, write, type Picture } from '../../../kit/art';
import { CREAM, GOLD, INK, NAVY, seatStyle } from '../../../kit';
import { paintBlackSpot, paintFireball, paintGhostShip, paintNuggets, paintSquid } from './figures';
import { mastsOf, SHIP_COLOURS } from './fleet';
import { paintSkullywugs } from './skullywugs';

const BOX = 200;
const FOAM = '#f2ffff';
const DANGER = '#d8321e';
const SHIELD = 'M0 -30Q14 -22 27 -23V2Q27 22 0 33Q-27 22 -27 2V-23Q-14 -22 0 -30Z';

function token(id: string, paint: Paint, scale = 1): Picture {
  return centredPicture(`skullywugs/${id}`, BOX, (brush) => paintAt(brush, { x: 0, y: 0, scale }, paint), 24);
}

function paintWake(brush: Brush, y: number): void {
  fill(brush, oval(0, y, 84, 14), '#0c3a4866');
  stroke(brush, oval(0, y, 92, 18), faded(FOAM, 0.7), 2.5);
  stroke(brush, oval(0, y, 110, 26), faded(FOAM, 0.3), 2);
}

function paintStrength(brush: Brush, ship: Ship): void {
  shadowed(brush, { blur: 6, drop: 3 }, () => fill(brush, SHIELD, INK));
  inked(brush, SHIELD, NAVY, 9);
  stroke(brush, SHIELD, linear(brush, [-20, -30, 20, 40], GOLD), 4.5);
  write(brush, String(strengthOf(ship)), { x: 0, y: 0, size: 50, face: 'title', colour: CREAM });
}

/** A ship on guard, under her owner's colours and emblem. */
export function shipToken(ship: Ship, seat: Seat, facesLeft: boolean): Picture {
  return token(`ship/${ship}/${seat}/${facesLeft}`, (brush) => {
    const { colour, light } = seatStyle(seat);
    paintWake(brush, 78);
    paintShip(brush, {
      x: 0,
      y: 0,
      size: BOX,
      masts: mastsOf(ship),
      hull: SHIP_COLOURS[ship].hull,
      sails: [CREAM, light, colour],
      trim: colour,
      flipped: facesLeft,
      paintDevice: () => paintEmblem(brush, seat, 0, 4, 28, CREAM),
    });
    paintAt(brush, { x: facesLeft ? -66 : 66, y: 68 }, () => paintStrength(brush, ship));
  });
}

export const CHEST: Picture = token('chest', (brush) => {
  fill(brush, oval(0, 76, 104, 20), '#3a200855');
  paintChest(brush, 0, 0, 205);
});

export const BLACK_SPOT: Picture = token('black-spot', paintBlackSpot, 1.5);

export const FIREBALL: Picture = token('fireball', paintFireball, 0.7);

/** Whatever a card brings to the table for a moment. */
export const VISITORS = {
  'slippery-squid': token('squid', paintSquid, 1.25),
  'ghost-ship': token('ghost-ship', paintGhostShip, 1.2),
  'fools-gold': token('nuggets', paintNuggets, 0.8),
  skullywugs: token('skullywugs', (brush) => {
    paintWake(brush, 64);
    paintSkullywugs(brush);
  }),
} satisfies Record<string, Picture>;

const SIGHTS = 'M0 -100V-72M0 100V72M-100 0H-72M100 0H72';

export const CROSSHAIR: Picture = token('crosshair', (brush) => {
  fill(brush, oval(0, 0, 86), radial(brush, [0, 0, 86, 45], [faded(DANGER, 0), faded(DANGER, 0.35)]));
  for (const [colour, width] of [[CREAM, 8] as const, [DANGER, 4.5] as const]) {
    stroke(brush, oval(0, 0, 86), colour, width);
    stroke(brush, SIGHTS, colour, width + 1);
  }
});

/** Round something else that could be chosen. */
export const CHOICE_RING: Picture = token('choice-ring', (brush) => {
  glow(brush, 0, 0, 100, CREAM, 0.3);
  brush.setLineDash([12, 15]);
  stroke(brush, oval(0, 0, 86), INK, 7);
  stroke(brush, oval(0, 0, 86), CREAM, 4);
});

export const AIM_DOT: Picture = token('aim-dot', (brush) => {
  fill(brush, oval(0, 0, 100), CREAM);
  fill(brush, oval(0, 0, 68), DANGER);
});
