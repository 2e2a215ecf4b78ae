import type { Look } from '@three-skulls/shared/games/skull-tales/pack/look';
import type { Point } from '../../../../kit';
import { SKINS } from '../../../../kit/art';
import { isolated, paintAt, TURN, type Brush } from '../../../../kit/brush';
import { crabParts, dogParts } from './animals';
import { BUILDS, STANCES, type Build, type Limb } from './builds';
import { designOf, type Arm, type Design } from './designs';
import { clothesOf, ribsOf, type Colours } from './garb';
import { paintHead, traitsFrom } from './head';
import { HELD } from './held';
import { ellipse, GHOST_LIGHT, LEATHER, LINEN, paintParts, TIMBER } from './parts';

const DEGREE = TURN / 360;
const ARM_HALF = 23;
const BONE_THICKNESS = 7;
const BREECHES = '#d8c8a4';
/** In a portrait's box of 200, where the neck is, and how far above it the eyes are. */
const NECK = { x: 100, y: 144 };
const NECK_TO_EYES = 50;

function step({ x, y }: Point, degrees: number, length: number): Point {
  return { x: x + Math.sin(degrees * DEGREE) * length, y: y + Math.cos(degrees * DEGREE) * length };
}

function jointsOf(root: Point, [upper, lower]: Limb | Arm, half: number): [middle: Point, end: Point] {
  const middle = step(root, upper, half);
  return [middle, step(middle, lower, half)];
}

function through(...points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

/** The hips are as high as lets the lower foot touch the ground. */
function hipHeight({ build, stance }: Design): number {
  return 5 + Math.max(...STANCES[stance].map((leg) => jointsOf({ x: 0, y: 0 }, leg, BUILDS[build].leg / 2)[1].y));
}

/** Limbs are drawn on the right, and mirrored for the left. */
function onBothSides<Side>(brush: Brush, sides: readonly Side[], draw: (side: Side, isLeft: boolean) => void): void {
  sides.forEach((side, index) =>
    isolated(brush, () => {
      if (index === 0) brush.scale(-1, 1);
      draw(side, index === 0);
    }),
  );
}

function paintLeg(brush: Brush, { leg, waist, limb }: Build, angles: Limb, isPeg: boolean): void {
  const hip = { x: waist * 0.48, y: 0 };
  const [knee, foot] = jointsOf(hip, angles, leg / 2);
  const boot = through(knee, foot, step(foot, angles[1] + 90, 8));
  paintParts(brush, [
    [through(hip, knee), BREECHES, limb + 3],
    isPeg ? [through(knee, foot), TIMBER, 6] : [boot, limb === BONE_THICKNESS ? LINEN : LEATHER, limb],
  ]);
}

function paintArm(brush: Brush, { torso, shoulder, limb }: Build, arm: Arm, sleeve: string, skin: string): void {
  const [, , held, tilt = 0] = arm;
  const root = { x: shoulder - 3, y: 8 + limb / 3 - torso };
  const [elbow, hand] = jointsOf(root, arm, ARM_HALF);
  paintParts(brush, [[through(root, elbow, hand), sleeve, limb]]);
  brush.translate(hand.x, hand.y);
  brush.rotate(tilt * DEGREE);
  paintParts(brush, [...(held ? HELD[held] : []), [ellipse(0, 0, limb / 2 + 2.5), skin]]);
}

function coloursOf(look: Look): Colours {
  const { coat, cloth, skin } = traitsFrom(look);
  return {
    coat,
    cloth,
    skin: look.body === 'skeleton' ? LINEN : look.body === 'wraith' ? GHOST_LIGHT : SKINS[skin][0],
  };
}

function paintPerson(brush: Brush, look: Look): void {
  const design = designOf(look);
  const isBones = look.body === 'skeleton';
  const build: Build = { ...BUILDS[design.build], ...(isBones && { limb: BONE_THICKNESS }) };
  const colours = coloursOf(look);
  const { back, front, sleeve } = isBones ? ribsOf(build) : clothesOf(design.garb, build, colours);
  brush.translate(0, -hipHeight(design));
  const leaning = (draw: () => void): void =>
    paintAt(brush, { x: 0, y: 0, rotation: (design.lean ?? 0) * DEGREE }, draw);

  leaning(() => paintParts(brush, back));
  if (design.garb !== 'robe')
    onBothSides(brush, STANCES[design.stance], (leg, isLeft) =>
      paintLeg(brush, build, leg, isLeft && design.hasPegLeg === true),
    );
  leaning(() => {
    paintParts(brush, front);
    isolated(brush, () => {
      brush.translate(0, -build.torso);
      brush.scale(...build.head);
      brush.translate(-NECK.x, -NECK.y);
      paintHead(brush, look, design.hat);
    });
    onBothSides(brush, [design.left, design.right], (arm) => paintArm(brush, build, arm, sleeve, colours.skin));
  });
}

/** Whoever a pack describes, at full length, with its feet at a point. */
export function paintFigure(brush: Brush, look: Look, { x, y }: Point, scale: number): void {
  paintAt(brush, { x, y, scale }, () => {
    if (look.body === 'dog') paintParts(brush, dogParts(traitsFrom(look)));
    else if (look.body === 'beast') paintParts(brush, crabParts(traitsFrom(look)));
    else paintPerson(brush, look);
  });
}

/** The middle of a figure's face, from its feet. */
export function faceOf(look: Look): Point {
  if (look.body === 'dog') return { x: 34, y: -108 };
  if (look.body === 'beast') return { x: 0, y: -82 };
  const design = designOf(look);
  const { torso, head } = BUILDS[design.build];
  return step({ x: 0, y: -hipHeight(design) }, 180 - (design.lean ?? 0), torso + NECK_TO_EYES * head[1]);
}
