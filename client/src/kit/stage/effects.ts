import { Easing } from '@tweenjs/tween.js';
import { range } from '@three-skulls/shared/engine/lists';
import { Container } from 'pixi.js';
import { fill, glow, oval, seededRandom, sparkle, stroke, TURN, type Paint } from '../../ui/art/brush';
import { centredPicture, type Picture } from '../../ui/art/picture';
import { write } from '../../ui/art/lettering';
import { CREAM, INK } from '../../ui/art/palette';
import { paintBlast, paintCannonball } from '../../ui/art/props';
import { alongArc, clamp, distance, type Point } from '../../ui/art/geometry';
import type { Stage } from './stage';

/** Above every piece. */
export const EFFECT_LAYER = 10_000;

interface Effect {
  readonly signal?: AbortSignal | undefined;
  /** The stage's root unless given. */
  readonly parent?: Container;
}

/** A small picture, painted about the origin within a radius of 50. */
function particle(id: string, paint: Paint): Picture {
  return centredPicture(`effect/${id}`, 100, paint);
}

const CANNONBALL = particle('cannonball', (brush) => paintCannonball(brush, 0, 0, 44));
const EMBER = particle('ember', (brush) => sparkle(brush, 0, 0, 48, '#ffb02e'));
const PUFF = particle('puff', (brush) => glow(brush, 0, 0, 50, '#e8e4dc', 0.95));

/** Each burst is a core that swells, and particles that fly from it. `fall` is how far they drop, by burst size. */
const BURSTS = {
  blast: {
    core: particle('blast', (brush) => paintBlast(brush, 0, 0, 25)),
    particle: EMBER,
    particleSize: 0.16,
    fall: 0.1,
  },
  smoke: { core: PUFF, particle: PUFF, particleSize: 0.6, fall: -0.25 },
  gold: {
    core: particle('gleam', (brush) => glow(brush, 0, 0, 50, '#ffe08a')),
    particle: particle('sparkle', (brush) => sparkle(brush, 0, 0, 48)),
    particleSize: 0.22,
    fall: 0,
  },
  splash: {
    core: particle('ripples', (brush) =>
      [14, 28, 44].forEach((ring) => stroke(brush, oval(0, 0, ring, ring * 0.4), '#f2ffff', 3)),
    ),
    particle: particle('drop', (brush) => fill(brush, oval(0, 0, 30, 44), '#e6fbff')),
    particleSize: 0.12,
    fall: -0.4,
  },
};

export type BurstKind = keyof typeof BURSTS;

const PARTICLES = 12;
const BURST_MILLISECONDS = 600;
const FLIGHT_MILLISECONDS = 520;
const FLOAT_MILLISECONDS = 800;

function addLayer(stage: Stage, at: Point, { parent = stage.root }: Effect): Container {
  stage.redraw();
  return parent.addChild(new Container({ x: at.x, y: at.y, zIndex: EFFECT_LAYER }));
}

function removeLayer(stage: Stage, layer: Container): void {
  layer.destroy({ children: true });
  stage.redraw();
}

interface Shot extends Effect {
  readonly from: Point;
  readonly to: Point;
  /** A cannonball unless given. It should face right, for it is turned along its flight. */
  readonly picture?: Picture;
  readonly width?: number;
}

export async function shoot(stage: Stage, shot: Shot): Promise<void> {
  const { from, to, picture = CANNONBALL, width = 22, signal } = shot;
  const lift = distance(from, to) * 0.25;
  const layer = addLayer(stage, from, shot);
  layer.addChild(stage.sprite(picture, width));
  const draw = (progress: number): void => {
    const [here, ahead] = [alongArc(from, to, lift, progress), alongArc(from, to, lift, progress + 0.01)];
    layer.position.copyFrom(here);
    layer.rotation = Math.atan2(ahead.y - here.y, ahead.x - here.x);
    layer.scale.set(1 + Math.sin(progress * Math.PI) * 0.5);
  };
  await stage.animate(FLIGHT_MILLISECONDS, draw, { signal, easing: Easing.Linear.None });
  removeLayer(stage, layer);
}

interface Burst extends Effect {
  readonly at: Point;
  readonly kind: BurstKind;
  readonly size: number;
}

export async function burst(stage: Stage, effect: Burst): Promise<void> {
  const { at, size, signal } = effect;
  const style = BURSTS[effect.kind];
  const random = seededRandom(Math.round(at.x + at.y));
  const layer = addLayer(stage, at, effect);
  layer.alpha = 0;
  layer.addChild(stage.sprite(style.core, size * 1.6));
  const particles = range(PARTICLES).map((index) => ({
    sprite: layer.addChild(stage.sprite(style.particle, size * style.particleSize)),
    angle: ((index + random()) * TURN) / PARTICLES,
    reach: size * (0.3 + random() * 0.45),
  }));
  const draw = (progress: number): void => {
    const spread = Easing.Cubic.Out(progress);
    layer.scale.set(0.3 + spread * 0.7);
    layer.alpha = clamp((1 - progress) * 2.2, 0, 1);
    for (const { sprite, angle, reach } of particles) {
      sprite.position.set(
        Math.cos(angle) * reach * spread,
        Math.sin(angle) * reach * spread + style.fall * size * progress,
      );
    }
  };
  await stage.animate(BURST_MILLISECONDS, draw, { signal, easing: Easing.Linear.None });
  removeLayer(stage, layer);
}

interface FloatingText extends Effect {
  readonly text: string;
  readonly at: Point;
  /** The height of the letters. */
  readonly size?: number;
  readonly colour?: string;
}

function wordsPicture(text: string, colour: string): Picture {
  const [width, height] = [text.length * 60 + 40, 130];
  const lettering = {
    x: width / 2,
    y: height / 2,
    size: 100,
    face: 'bold',
    colour,
    outline: INK,
    maxWidth: width - 20,
  } as const;
  return { id: `words/${colour}/${text}`, width, height, paint: (brush) => write(brush, text, lettering) };
}

/** Shows a few words for a moment. With reduced motion they stand still for as long. */
export async function floatText(stage: Stage, floating: FloatingText): Promise<void> {
  const { text, at, size = 36, colour = CREAM, signal } = floating;
  const picture = wordsPicture(text, colour);
  const layer = addLayer(stage, at, floating);
  layer.zIndex += 1;
  layer.addChild(stage.sprite(picture, (picture.width * size) / 100));
  const rise = (progress: number): void => {
    layer.scale.set(Easing.Back.Out(Math.min(1, progress * 4)));
    layer.y = at.y - progress * size * 0.6;
  };
  await Promise.all([
    stage.animate(FLOAT_MILLISECONDS, rise, { signal, easing: Easing.Linear.None }),
    stage.wait(FLOAT_MILLISECONDS, signal),
  ]);
  removeLayer(stage, layer);
}
