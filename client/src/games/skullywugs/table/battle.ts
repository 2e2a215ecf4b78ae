import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { sinks } from '@three-skulls/shared/games/skullywugs/odds';
import { playSound, type Pose } from '../../../kit';
import { shoot, tumbleDice } from '../../../kit/stage';
import { FIREBALL } from '../art/tokens';
import type { Visitor } from './display';
import { absorbed, chestMoved, discarded, newToken, spent, withCrew } from './changes';
import { labelSeat, flare, playCard, type EventOf, type StepContext } from './step-context';
import { DIE_COLOURS } from './sea-pieces';
import { t } from '../words';

const SECOND_SHOT_MILLISECONDS = 160;

function shipOf(scene: StepContext, seat: Seat): Pose {
  return itemAt(scene.layout().seats, seat).ship;
}

function summon(scene: StepContext, visit: Visitor): Promise<void> {
  return scene.move({ ...scene.display(), visit, aim: null }, { milliseconds: 450 });
}

function carryChest(scene: StepContext, from: Seat, to: Seat): Promise<void> {
  playSound('coins', scene.skip);
  return scene.move(chestMoved(scene.display(), from, to), { milliseconds: 650, arc: 0.3 });
}

export async function aim(scene: StepContext, { seat, card, target }: EventOf<'aimed'>): Promise<void> {
  await playCard(scene, seat, card);
  if (card === 'skullywugs') return summon(scene, { visitor: card, at: target, from: seat });
  if (card !== 'black-spot') return scene.move({ ...scene.display(), aim: { from: seat, to: target } });
  playSound('curse', scene.skip);
  await scene.move(withCrew(absorbed(scene.display(), card), target, { cursed: true }), { arc: 0.15 });
}

export async function defend(scene: StepContext, { seat, card, attacker }: EventOf<'defended'>): Promise<void> {
  await playCard(scene, seat, card);
  if (card === 'ghost-ship') {
    playSound('ghost', scene.skip);
    await Promise.all([
      summon(scene, { visitor: card, at: attacker, from: seat }),
      labelSeat(scene, attacker, t('table.cry.scared')),
    ]);
  } else if (card === 'fools-gold') {
    await Promise.all([
      summon(scene, { visitor: card, at: attacker, from: attacker }),
      labelSeat(scene, attacker, t('table.cry.fooled')),
    ]);
    await carryChest(scene, attacker, seat);
  } else {
    await scene.move({ ...scene.display(), aim: { from: seat, to: attacker } });
  }
  void scene.move(spent(scene.display(), card));
}

/** One ball for each die. It strikes home or falls in the sea according to that die alone. */
async function fireBall(scene: StepContext, event: EventOf<'fired'>, index: number): Promise<void> {
  const { stage, skip: signal } = scene;
  const [from, ship] = [shipOf(scene, event.seat), shipOf(scene, event.target)];
  const isHit = sinks(event.shot, [itemAt(event.dice, index)], event.strength);
  const wide = isHit ? 0 : ship.width * (index === 0 ? -0.55 : 0.55);
  const to = { ...ship, x: ship.x + wide, y: ship.y + ship.width * (isHit ? 0.2 : 0.45) };
  const ball =
    event.shot === 'fireball' ? { picture: FIREBALL, width: ship.width * 0.7 } : { width: ship.width * 0.17 };
  if (index > 0) await stage.wait(SECOND_SHOT_MILLISECONDS, signal);
  playSound('cannon', signal);
  void flare(scene, 'smoke', { ...from, y: from.y + from.width * 0.2, width: from.width / 2 });
  await shoot(stage, { from, to, signal, ...ball });
  playSound(isHit ? 'cannon' : 'splash', signal);
  void flare(scene, isHit ? 'blast' : 'splash', to);
}

export async function fire(scene: StepContext, event: EventOf<'fired'>): Promise<void> {
  const { dice: faces, seat, target, hit } = event;
  const roll = { faces, from: shipOf(scene, seat), to: scene.layout().dice, colours: DIE_COLOURS };
  void scene.move({ ...scene.display(), mover: seat });
  await tumbleDice(scene.stage, { ...roll, signal: scene.skip });
  scene.setCaption(event);
  void scene.move({ ...scene.display(), dice: faces, aim: null });
  await Promise.all(faces.map((_, index) => fireBall(scene, event, index)));
  await labelSeat(scene, target, t(hit ? 'table.cry.hit' : 'table.cry.miss'));
}

export async function sink(scene: StepContext, { seat, ship, by }: EventOf<'sunk'>): Promise<void> {
  if (by === 'slippery-squid') await summon(scene, { visitor: by, at: seat, from: seat });
  playSound('sink', scene.skip);
  const { x, y, width } = shipOf(scene, seat);
  void flare(scene, 'splash', { x, y: y + width * 0.4, width });
  await scene.move(withCrew(scene.display(), seat, { fate: 'sinking' }), { milliseconds: 750 });
  const cleared = withCrew(scene.display(), seat, { ship: null, fate: null });
  void scene.move({ ...discarded(cleared, newToken(ship)), visit: null });
}

export async function plunder(scene: StepContext, { seat, victim }: EventOf<'plundered'>): Promise<void> {
  await carryChest(scene, victim, seat);
  if (scene.display().visit !== null) await scene.move({ ...scene.display(), visit: null }, { milliseconds: 150 });
}
