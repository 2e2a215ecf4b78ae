import { gearCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { figureOn, isStanding, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { healthOf } from '@three-skulls/shared/games/skull-tales/rules/stats';
import { GOAL, type Figure, type FigureId } from '@three-skulls/shared/games/skull-tales/state';
import type { Piece, Point, Pose } from '../../../kit';
import type { Picture } from '../../../kit/art';
import { ACTOR, POINTER } from '../art/marks';
import { conditionPicture, piecePicture } from '../art/piece';
import { FALLEN_PICTURE, gearPicture, GOAL_PICTURE } from '../art/tokens';
import { cardOf, numberOf } from '../figures';
import { centreOf, SQUARE } from '../terrain/grid';
import { LAYERS } from './layers';

/** A figure that is not simply standing on its square. */
export interface MovingToken extends Pose {
  readonly figure: FigureId;
  readonly alpha?: number;
}

/** Where things lie that share a square, in squares from its middle. */
const CORNERS = [
  { x: 0.36, y: -0.08 },
  { x: -0.36, y: -0.08 },
  { x: 0.36, y: -0.4 },
  { x: -0.36, y: -0.4 },
];

/** Taller than any map, in its own units. */
const DEPTH_RANGE = 100_000;

export function pictureOf(field: Field, figure: Figure): Picture {
  return piecePicture(cardOf(field.cards, figure).look, figure.seat);
}

/** The layer of a standing figure: whoever is further south stands in front. */
export function depthOf({ y }: Point): number {
  return LAYERS.figures + y / DEPTH_RANGE;
}

function conditionOf(field: Field, figure: Figure): Picture {
  const { seat, wounds, guard, goals, asleep } = figure;
  const [number, health] = [numberOf(field.battle, figure), healthOf(field, figure)];
  return conditionPicture({ seat, number, health, wounds, guard, goals, asleep });
}

export function figurePieces(field: Field, actor: FigureId | null, moving: MovingToken | null): Piece[] {
  return field.battle.figures.filter(isStanding).flatMap((figure) => {
    const isMoving = moving?.figure === figure.id;
    const pose = isMoving ? moving : { ...centreOf(field.board, figure.square), width: SQUARE };
    const layer = isMoving ? LAYERS.moving : depthOf(pose);
    const upright = { ...pose, rotation: 0 };
    const spotlight = [
      { ...upright, key: 'actor', picture: ACTOR, layer: LAYERS.glow },
      { ...upright, key: 'pointer', picture: POINTER, layer: LAYERS.aims },
    ];
    return [
      ...(figure.id === actor ? spotlight : []),
      { ...pose, key: `figure/${figure.id}`, picture: pictureOf(field, figure), layer, dimmed: figure.asleep },
      { ...upright, key: `condition/${figure.id}`, picture: conditionOf(field, figure), layer: LAYERS.conditions },
    ];
  });
}

/** Goals, gear and bones. Whatever has to share its square is shown small, in a corner, where it is not hidden. */
export function thingPieces(field: Field): Piece[] {
  const { battle, board, cards } = field;
  const things = [
    ...battle.loot.map(({ square, item }) => ({
      square,
      picture: item === GOAL ? GOAL_PICTURE : gearPicture(gearCard(cards, item).prop),
    })),
    ...battle.figures
      .filter(({ status }) => status === 'fallen')
      .map(({ square }) => ({ square, picture: FALLEN_PICTURE })),
  ];
  return things.map((thing, index) => {
    const { square, picture } = thing;
    const { x, y } = centreOf(board, square);
    const heap = things.filter((other) => other.square === square);
    const isAlone = heap.length === 1 && figureOn(field, square) === null;
    const corner = isAlone ? undefined : CORNERS[heap.indexOf(thing) % CORNERS.length];
    const key = `thing/${index}`;
    if (corner === undefined) return { key, picture, x, y, width: SQUARE, layer: LAYERS.things };
    return {
      key,
      picture,
      x: x + corner.x * SQUARE,
      y: y + corner.y * SQUARE,
      width: SQUARE * 0.56,
      layer: LAYERS.badges,
    };
  });
}
