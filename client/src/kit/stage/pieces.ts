import { Container, Sprite } from 'pixi.js';
import { fill, rounded, shadowed } from '../../ui/art/brush';
import { CARD } from '../../ui/art/card-size';
import type { Picture } from '../../ui/art/picture';
import { alongArc, clamp, distance, mix, type Pose } from '../../ui/art/geometry';
import type { Piece } from '../piece';
import type { Stage } from './stage';
import { scaleToShow } from './textures';

const GLIDE_MILLISECONDS = 380;
const DIMMED = 0xb0aaa6;
const UNDIMMED = 0xffffff;

export interface Glide {
  readonly milliseconds?: number;
  /** The delay between one moving piece and the next. */
  readonly stagger?: number;
  /** How far a piece rises on its way, as a share of the distance. */
  readonly arc?: number;
  readonly signal?: AbortSignal | undefined;
}

/** The sprites of a scene. Each call is given every piece that should be there. */
export interface Pieces {
  /** Puts everything in its place at once. */
  arrange(pieces: readonly Piece[]): void;
  /** Moves whatever has changed. A piece that is already on its way there carries on; one that is left out fades. */
  glide(pieces: readonly Piece[], glide?: Glide): Promise<void>;
  /** Where a piece is at this instant. */
  poseOf(key: string): Pose | undefined;
}

type Stance = Required<Pose> & { readonly alpha: number };

interface Actor {
  readonly body: Container;
  readonly face: Sprite;
  readonly halo: Sprite;
  /** The picture now on show, which lags behind its piece during a flip. */
  picture: Picture;
  /** The latest word on where it belongs and how it looks. */
  piece: Piece;
  stance: Stance;
  /** Where it is bound. A journey is given up when another goal takes its place here. */
  goal: Stance | null;
  arrival: Promise<void>;
}

const HALO = { ...CARD, bleed: 40 };

function haloPicture(colour: string): Picture {
  return {
    ...HALO,
    id: `halo/${colour}`,
    paint(brush) {
      const rim = rounded(-5, -5, CARD.width + 10, CARD.height + 10, 20);
      for (const blur of [30, 14]) shadowed(brush, { blur, colour }, () => fill(brush, rim, colour));
    },
  };
}

function stanceOf({ x, y, width, rotation = 0 }: Pose, alpha = 1): Stance {
  return { x, y, width, rotation, alpha };
}

function isSame(one: Stance, other: Stance): boolean {
  return (['x', 'y', 'width', 'rotation', 'alpha'] as const).every((measure) => one[measure] === other[measure]);
}

function blend(from: Stance, to: Stance, progress: number): Stance {
  const measure = (name: keyof Stance): number => mix(from[name], to[name], progress);
  return {
    x: measure('x'),
    y: measure('y'),
    width: measure('width'),
    rotation: measure('rotation'),
    alpha: measure('alpha'),
  };
}

/** `openness` is 1 for a card that lies flat and 0 for one on its edge. */
function stand(actor: Actor, stance: Stance, openness = 1): void {
  const { body, face, halo, picture } = actor;
  actor.stance = stance;
  body.position.set(stance.x, stance.y);
  body.rotation = stance.rotation;
  body.alpha = clamp(stance.alpha, 0, 1);
  body.scale.x = openness;
  face.scale.set(scaleToShow(picture, face.texture, stance.width));
  if (halo.visible) halo.scale.set(scaleToShow(HALO, halo.texture, stance.width));
}

function isAtRest({ piece, stance, picture }: Actor): boolean {
  return isSame(stance, stanceOf(piece, piece.alpha)) && !(piece.flips && picture.id !== piece.picture.id);
}

export function createPieces(stage: Stage, parent: Container = stage.root): Pieces {
  const actors = new Map<string, Actor>();
  parent.sortableChildren = true;

  function enter(piece: Piece): Actor {
    const [halo, face] = [new Sprite({ anchor: 0.5 }), new Sprite({ anchor: 0.5 })];
    const body = parent.addChild(new Container({ children: [halo, face] }));
    const stance = piece.from === undefined ? stanceOf(piece, 0) : stanceOf(piece.from, piece.alpha);
    const actor = { body, face, halo, picture: piece.picture, piece, stance, goal: null, arrival: Promise.resolve() };
    actors.set(piece.key, actor);
    return actor;
  }

  function cast(piece: Piece): Actor {
    const actor = actors.get(piece.key) ?? enter(piece);
    actor.piece = piece;
    return actor;
  }

  function dress(actor: Actor, picture: Picture, width: number): void {
    const { piece } = actor;
    actor.picture = picture;
    actor.face.texture = stage.texture(picture, width);
    actor.face.tint = piece.dimmed ? DIMMED : UNDIMMED;
    actor.halo.visible = piece.halo !== undefined;
    // A glow has no detail, so one small texture serves every size.
    if (piece.halo !== undefined) actor.halo.texture = stage.texture(haloPicture(piece.halo), CARD.width / 3);
  }

  function settle(actor: Actor): void {
    const { piece } = actor;
    actor.goal = null;
    actor.body.zIndex = piece.layer ?? 0;
    dress(actor, piece.picture, piece.width);
    stand(actor, stanceOf(piece, piece.alpha));
  }

  async function travel(actor: Actor, delay: number, glide: Glide): Promise<void> {
    const { piece, stance: start, picture: oldPicture } = actor;
    const goal = stanceOf(piece, piece.alpha);
    const lift = distance(start, goal) * (glide.arc ?? 0);
    const isFlipping = piece.flips === true && oldPicture.id !== piece.picture.id;
    const widest = Math.max(start.width, piece.width);
    const draw = (progress: number): void => {
      if (actor.goal !== goal) return;
      if (progress === 1) return settle(actor);
      const stance = { ...blend(start, goal, progress), ...alongArc(start, goal, lift, progress) };
      dress(actor, isFlipping && progress < 0.5 ? oldPicture : actor.piece.picture, widest);
      stand(actor, stance, isFlipping ? Math.abs(1 - 2 * progress) : 1);
    };
    actor.goal = goal;
    // A piece on its way to a lower layer stays above what it passes until it lands.
    actor.body.zIndex = Math.max(actor.body.zIndex, piece.layer ?? 0);
    draw(0);
    if (delay > 0) await stage.animate(delay, () => undefined, { signal: glide.signal });
    await stage.animate(glide.milliseconds ?? GLIDE_MILLISECONDS, draw, { signal: glide.signal });
  }

  function takeOffAllBut(pieces: readonly Piece[]): Actor[] {
    const staying = new Set(pieces.map(({ key }) => key));
    const leaving = [...actors].filter(([key]) => !staying.has(key));
    for (const [key, actor] of leaving) {
      actors.delete(key);
      actor.goal = null;
    }
    return leaving.map(([, actor]) => actor);
  }

  async function fadeAway(
    { body, stance }: Actor,
    { milliseconds = GLIDE_MILLISECONDS, signal }: Glide,
  ): Promise<void> {
    await stage.animate(milliseconds, (progress) => (body.alpha = stance.alpha * (1 - progress)), { signal });
    body.destroy({ children: true });
  }

  return {
    arrange(pieces) {
      for (const { body } of takeOffAllBut(pieces)) body.destroy({ children: true });
      for (const piece of pieces) settle(cast(piece));
      stage.redraw();
    },
    async glide(pieces, glide = {}) {
      const fades = takeOffAllBut(pieces).map((actor) => fadeAway(actor, glide));
      const journeys: Promise<void>[] = [];
      for (const piece of pieces) {
        const actor = cast(piece);
        if (actor.goal === null && isAtRest(actor)) {
          settle(actor);
          continue;
        }
        const isOnItsWay = actor.goal !== null && isSame(actor.goal, stanceOf(piece, piece.alpha));
        if (!isOnItsWay) actor.arrival = travel(actor, journeys.length * (glide.stagger ?? 0), glide);
        journeys.push(actor.arrival);
      }
      stage.redraw();
      await Promise.all([...fades, ...journeys]);
    },
    poseOf: (key) => actors.get(key)?.stance,
  };
}
