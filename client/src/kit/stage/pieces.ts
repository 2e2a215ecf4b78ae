import { Container, Sprite } from 'pixi.js';
import { fill, rounded, shadowed } from '../../ui/art/brush';
import { alongArc, CARD, clamp, distance, mix, type Pose } from '../../ui/art/geometry';
import type { Picture } from '../../ui/art/picture';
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

type Transform = Required<Pose> & { readonly alpha: number };

interface PieceSprite {
  readonly body: Container;
  readonly face: Sprite;
  readonly halo: Sprite;
  /** The picture now on show, which lags behind its piece during a flip. */
  picture: Picture;
  /** The latest description of the piece, which the sprite moves towards. */
  piece: Piece;
  transform: Transform;
  /** Where it is moving to. A running animation stops drawing once this is replaced. */
  goal: Transform | null;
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

function transformOf({ x, y, width, rotation = 0 }: Pose, alpha = 1): Transform {
  return { x, y, width, rotation, alpha };
}

function isSame(one: Transform, other: Transform): boolean {
  return (['x', 'y', 'width', 'rotation', 'alpha'] as const).every((measure) => one[measure] === other[measure]);
}

function blend(from: Transform, to: Transform, progress: number): Transform {
  const measure = (name: keyof Transform): number => mix(from[name], to[name], progress);
  return {
    x: measure('x'),
    y: measure('y'),
    width: measure('width'),
    rotation: measure('rotation'),
    alpha: measure('alpha'),
  };
}

/** `openness` is 1 for a card that lies flat and 0 for one on its edge. */
function applyTransform(sprite: PieceSprite, transform: Transform, openness = 1): void {
  const { body, face, halo, picture } = sprite;
  sprite.transform = transform;
  body.position.set(transform.x, transform.y);
  body.rotation = transform.rotation;
  body.alpha = clamp(transform.alpha, 0, 1);
  body.scale.x = openness;
  face.scale.set(scaleToShow(picture, face.texture, transform.width));
  if (halo.visible) halo.scale.set(scaleToShow(HALO, halo.texture, transform.width));
}

function isAtRest({ piece, transform, picture }: PieceSprite): boolean {
  return isSame(transform, transformOf(piece, piece.alpha)) && !(piece.flips && picture.id !== piece.picture.id);
}

export function createPieces(stage: Stage, parent: Container = stage.root): Pieces {
  const sprites = new Map<string, PieceSprite>();
  parent.sortableChildren = true;

  function addSprite(piece: Piece): PieceSprite {
    const [halo, face] = [new Sprite({ anchor: 0.5 }), new Sprite({ anchor: 0.5 })];
    const body = parent.addChild(new Container({ children: [halo, face], eventMode: 'none' }));
    const transform = piece.from === undefined ? transformOf(piece, 0) : transformOf(piece.from, piece.alpha);
    const sprite = {
      body,
      face,
      halo,
      picture: piece.picture,
      piece,
      transform,
      goal: null,
      arrival: Promise.resolve(),
    };
    sprites.set(piece.key, sprite);
    return sprite;
  }

  function spriteFor(piece: Piece): PieceSprite {
    const sprite = sprites.get(piece.key) ?? addSprite(piece);
    sprite.piece = piece;
    return sprite;
  }

  function setPicture(sprite: PieceSprite, picture: Picture, width: number): void {
    const { piece } = sprite;
    sprite.picture = picture;
    sprite.face.texture = stage.texture(picture, width);
    sprite.face.tint = piece.dimmed ? DIMMED : UNDIMMED;
    sprite.halo.visible = piece.halo !== undefined;
    // A glow has no detail, so one small texture serves every size.
    if (piece.halo !== undefined) sprite.halo.texture = stage.texture(haloPicture(piece.halo), CARD.width / 3);
  }

  function settle(sprite: PieceSprite): void {
    const { piece } = sprite;
    sprite.goal = null;
    sprite.body.zIndex = piece.layer ?? 0;
    setPicture(sprite, piece.picture, piece.width);
    applyTransform(sprite, transformOf(piece, piece.alpha));
  }

  async function travel(sprite: PieceSprite, delay: number, glide: Glide): Promise<void> {
    const { piece, transform: start, picture: oldPicture } = sprite;
    const goal = transformOf(piece, piece.alpha);
    const lift = distance(start, goal) * (glide.arc ?? 0);
    const isFlipping = piece.flips === true && oldPicture.id !== piece.picture.id;
    const widest = Math.max(start.width, piece.width);
    const draw = (progress: number): void => {
      if (sprite.goal !== goal) return;
      if (progress === 1) return settle(sprite);
      const transform = { ...blend(start, goal, progress), ...alongArc(start, goal, lift, progress) };
      setPicture(sprite, isFlipping && progress < 0.5 ? oldPicture : sprite.piece.picture, widest);
      applyTransform(sprite, transform, isFlipping ? Math.abs(1 - 2 * progress) : 1);
    };
    sprite.goal = goal;
    // A piece on its way to a lower layer stays above what it passes until it lands.
    sprite.body.zIndex = Math.max(sprite.body.zIndex, piece.layer ?? 0);
    draw(0);
    if (delay > 0) await stage.animate(delay, () => undefined, { signal: glide.signal });
    await stage.animate(glide.milliseconds ?? GLIDE_MILLISECONDS, draw, { signal: glide.signal });
  }

  function removeAllBut(pieces: readonly Piece[]): PieceSprite[] {
    const staying = new Set(pieces.map(({ key }) => key));
    const leaving = [...sprites].filter(([key]) => !staying.has(key));
    for (const [key, sprite] of leaving) {
      sprites.delete(key);
      sprite.goal = null;
    }
    return leaving.map(([, sprite]) => sprite);
  }

  async function fadeAway(
    { body, transform }: PieceSprite,
    { milliseconds = GLIDE_MILLISECONDS, signal }: Glide,
  ): Promise<void> {
    await stage.animate(milliseconds, (progress) => (body.alpha = transform.alpha * (1 - progress)), { signal });
    body.destroy({ children: true });
  }

  return {
    arrange(pieces) {
      for (const { body } of removeAllBut(pieces)) body.destroy({ children: true });
      for (const piece of pieces) settle(spriteFor(piece));
      stage.redraw();
    },
    async glide(pieces, glide = {}) {
      const fades = removeAllBut(pieces).map((sprite) => fadeAway(sprite, glide));
      const journeys: Promise<void>[] = [];
      for (const piece of pieces) {
        const sprite = spriteFor(piece);
        if (sprite.goal === null && isAtRest(sprite)) {
          settle(sprite);
          continue;
        }
        const isOnItsWay = sprite.goal !== null && isSame(sprite.goal, transformOf(piece, piece.alpha));
        if (!isOnItsWay) sprite.arrival = travel(sprite, journeys.length * (glide.stagger ?? 0), glide);
        journeys.push(sprite.arrival);
      }
      stage.redraw();
      await Promise.all([...fades, ...journeys]);
    },
    poseOf: (key) => sprites.get(key)?.transform,
  };
}
