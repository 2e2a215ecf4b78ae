import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { alongArc, distance, type Piece, type Pose } from '../../../kit';
import { diePicture } from '../../../kit/art';
import { AIM_DOT, BLACK_SPOT, CHEST, CHOICE_RING, CROSSHAIR, shipToken, VISITORS } from '../art/tokens';
import { chestOn } from '../art/berth';
import type { Crew, Display } from './display';
import { pointsAt } from './selection';
import { LAYERS } from './places';
import type { Layout } from './layout';
import type { Controller } from './controller';

export const DIE_COLOURS = ['bone', 'red'] as const;

function chestPieces(keys: readonly string[], islet: Pose): Piece[] {
  return keys.map((key, index) => ({ key, picture: CHEST, ...chestOn(islet, index), layer: LAYERS.chests + index }));
}

function shipPieces({ ship, fate }: Crew, seat: Seat, layout: Layout): Piece[] {
  if (ship === null) return [];
  const { ship: berth, facesLeft } = itemAt(layout.seats, seat);
  const picture = shipToken(ship, seat, facesLeft);
  const afloat = { key: `ship/${seat}/${ship}`, picture, ...berth, layer: LAYERS.ships };
  const { treasure } = layout;
  if (fate === 'hunting')
    return [{ ...afloat, x: treasure.x - treasure.width * 0.6, y: treasure.y, layer: LAYERS.visitor }];
  if (fate === null) return [{ ...afloat, from: { ...layout.played, width: berth.width / 2 } }];
  const width = berth.width * 0.7;
  return [{ ...afloat, y: berth.y + width * 0.45, width, rotation: facesLeft ? 0.9 : -0.9, alpha: 0 }];
}

function cursePieces({ cursed }: Crew, seat: Seat, layout: Layout): Piece[] {
  const { x, y, width } = itemAt(layout.seats, seat).islet;
  const pose = { x: x - width * 0.24, y: y - width * 0.24, width: width * 0.36, rotation: -0.2 };
  return cursed ? [{ key: `curse/${seat}`, picture: BLACK_SPOT, ...pose, layer: LAYERS.aim, from: layout.played }] : [];
}

/** What is aimed at in a berth: its ship, or without one its chests. */
function markIn(display: Display, layout: Layout, seat: Seat): Pose {
  const { ship, islet } = itemAt(layout.seats, seat);
  return itemAt(display.crews, seat).ship === null ? { ...islet, width: ship.width } : ship;
}

function aimPieces(from: Pose, to: Pose): Piece[] {
  const length = distance(from, to);
  const gap = Math.max(12, to.width * 0.14);
  const dots = range(Math.floor(length / gap))
    .map((step) => alongArc(from, to, length * 0.1, (step * gap) / length))
    .filter((dot) => distance(dot, from) > from.width * 0.45 && distance(dot, to) > to.width * 0.62)
    .map(({ x, y }) => ({ key: `aim/${x}/${y}`, picture: AIM_DOT, x, y, width: gap * 0.55, layer: LAYERS.aim }));
  return [...dots, { key: 'crosshair', picture: CROSSHAIR, ...to, width: to.width * 1.36, layer: LAYERS.sights }];
}

function sightPieces(display: Display, layout: Layout, { feed, candidates }: Controller): Piece[] {
  const { moves, move } = candidates.value;
  const intent = display.isSettled ? (feed.sent.value ?? move) : null;
  const aim = intent?.type === 'aim' ? { from: layout.nearSeat, to: intent.target } : display.aim;
  const rings = range(display.crews.length)
    .filter(
      (seat) => seat !== aim?.to && moves.some((each) => pointsAt(each, { kind: 'berth', seat }, layout.nearSeat)),
    )
    .map((seat) => {
      const mark = markIn(display, layout, seat);
      return { key: `ring/${seat}`, picture: CHOICE_RING, ...mark, width: mark.width * 1.36, layer: LAYERS.sights };
    });
  return aim === null
    ? rings
    : [...rings, ...aimPieces(markIn(display, layout, aim.from), markIn(display, layout, aim.to))];
}

function visitorPieces({ visit }: Display, layout: Layout): Piece[] {
  if (visit === null) return [];
  const [here, there] = [itemAt(layout.seats, visit.at), itemAt(layout.seats, visit.from)];
  const { x, y } = visit.visitor === 'fools-gold' ? here.islet : here.ship;
  const { width } = here.ship;
  const from = visit.from === visit.at ? { x, y: y + width / 2, width: width / 5 } : there.ship;
  return [{ key: visit.visitor, picture: VISITORS[visit.visitor], x, y, width, from, layer: LAYERS.visitor }];
}

function dicePieces({ dice }: Display, layout: Layout): Piece[] {
  return dice.map((face, index) => {
    const pose = itemAt(layout.dice, index);
    return {
      key: `die/${index}`,
      picture: diePicture(face, DIE_COLOURS[index]),
      ...pose,
      from: pose,
      layer: LAYERS.dice,
    };
  });
}

/** Everything on the table that is not a card. */
export function seaPieces(display: Display, layout: Layout, controller: Controller): Piece[] {
  return [
    ...chestPieces(display.treasure, layout.treasure),
    ...display.crews.flatMap((crew, seat) => [
      ...chestPieces(crew.chests, itemAt(layout.seats, seat).islet),
      ...shipPieces(crew, seat, layout),
      ...cursePieces(crew, seat, layout),
    ]),
    ...sightPieces(display, layout, controller),
    ...visitorPieces(display, layout),
    ...dicePieces(display, layout),
  ];
}
