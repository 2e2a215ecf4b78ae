import { Easing } from '@tweenjs/tween.js';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { TURN } from '../../ui/art/brush';
import { diePicture, type DieColour } from '../../ui/art/die';
import { EFFECT_LAYER } from './effects';
import { between, type Point, type Pose } from '../../ui/art/geometry';
import { playSound } from '../sound';
import type { Stage } from './stage';

const ROLL_MILLISECONDS = 850;
const BOUNCES = 3;
const SPINS = 2;
/** How many times the top face changes on the way. */
const TUMBLES = 9;
/** Each face here borders the next on a real die. */
const TUMBLING_ORDER = [1, 2, 3, 6, 5, 4];

interface Roll {
  readonly faces: readonly number[];
  readonly from: Point;
  /** Where each die comes to rest. */
  readonly to: readonly Pose[];
  readonly colours?: readonly DieColour[];
  readonly signal?: AbortSignal | undefined;
}

async function tumble(stage: Stage, roll: Roll, index: number): Promise<void> {
  const [face, rest, colour] = [itemAt(roll.faces, index), itemAt(roll.to, index), roll.colours?.[index]];
  const die = stage.root.addChild(stage.sprite(diePicture(face, colour), rest.width));
  const restingScale = die.scale.x;
  const spin = (index % 2 === 0 ? 1 : -1) * SPINS * TURN;
  die.zIndex = EFFECT_LAYER;
  die.position.copyFrom(roll.from);

  const draw = (progress: number): void => {
    const travelled = Easing.Quadratic.Out(progress);
    const height = Math.abs(Math.sin(progress * BOUNCES * Math.PI)) * (1 - progress) ** 1.5;
    const tumblesLeft = Math.floor((1 - travelled) * TUMBLES);
    const showing = itemAt(TUMBLING_ORDER, (TUMBLING_ORDER.indexOf(face) + tumblesLeft) % TUMBLING_ORDER.length);
    const { x, y } = between(roll.from, rest, travelled);
    die.texture = stage.texture(diePicture(showing, colour), rest.width);
    die.position.set(x, y - height * rest.width * 1.2);
    die.rotation = (rest.rotation ?? 0) - spin * (1 - travelled);
    die.scale.set(restingScale * (1 + height * 0.5));
  };
  await stage.animate(ROLL_MILLISECONDS, draw, { signal: roll.signal, easing: Easing.Linear.None });
  die.destroy();
}

/** Throws dice that land on the given faces. They vanish as they land, for the scene to show as pieces. */
export async function tumbleDice(stage: Stage, roll: Roll): Promise<void> {
  playSound('dice', roll.signal);
  await Promise.all(roll.faces.map((_, index) => tumble(stage, roll, index)));
}
