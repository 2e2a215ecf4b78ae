import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Gait, SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { figureOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL, type FigureId } from '@three-skulls/shared/games/skull-tales/state';
import { BRASS, CREAM, playSound } from '../../../kit';
import { abilityOf } from '../figures';
import { t } from '../words';
import { announce, flash, float, type Cue } from './cue';
import { boost, roll, rollToRise, settle } from './rolling';

const HURT = '#ff7a5c';
const MENDED = '#9df08a';
const BEAT_MILLISECONDS = 320;
const REASON_MILLISECONDS = 650;
/** How high each way of crossing rises, in squares. The rest are walked. */
const LIFTS: Readonly<Partial<Record<Gait, number>>> = {
  jump: 0.6,
  climb: 0.5,
  descend: 0.3,
  leap: 1,
  pushed: 0,
  hooked: 0,
};

export async function actOut(cue: Cue, event: SeenEvent): Promise<void> {
  switch (event.type) {
    case 'round-began': {
      const isLast = event.round === cue.field.scenario.rounds;
      cue.takeEffect();
      return announce(cue, isLast ? t('text.stamp.lastRound') : t('text.stamp.round', { round: event.round }), BRASS);
    }
    case 'enemies-began':
    case 'woke':
      cue.takeEffect();
      playSound('curse', cue.skip);
      return announce(cue, t(event.type === 'woke' ? 'text.stamp.woke' : 'text.stamp.enemies'), HURT);
    case 'rolled':
      return roll(cue, event.roll);
    case 'boosted':
      return boost(cue, event);
    case 'settled':
      return settle(cue, event);
    case 'rise-rolled':
      return rollToRise(cue, event);
    case 'moved':
      return travel(cue, event);
    default:
      return 'figure' in event ? actOnFigure(cue, event) : undefined;
  }
}

async function travel(cue: Cue, { figure, path, gait }: SeenEvent & { type: 'moved' }): Promise<void> {
  const { camera, motions, field, skip } = cue;
  const [from, to, lift] = [itemAt(path, 0), itemAt(path, path.length - 1), LIFTS[gait]];
  void camera.follow(path, { signal: skip });
  await (lift === undefined ? motions.walk(figure, path) : motions.hop(figure, from, to, lift));
  if (lift === undefined || field.board.terrain[to] !== 'water') return;
  playSound('splash', skip);
  flash(cue, to, 'splash');
}

async function actOnFigure(cue: Cue, event: SeenEvent & { readonly figure: FigureId }): Promise<void> {
  const { stage, camera, motions, field, skip } = cue;
  const { square } = figureOf(field, event.figure);
  if (event.type === 'defeated' || event.type === 'withdrew' || event.type === 'escaped') {
    playSound(event.type === 'escaped' ? 'coins' : 'curse', skip);
    flash(cue, square, event.type === 'escaped' ? 'gold' : 'smoke');
    if (event.type === 'defeated' && event.points > 0)
      float(cue, square, t('text.stamp.points', { count: event.points }), BRASS);
    const farewell = event.type === 'escaped' && announce(cue, t('text.stamp.escaped'), BRASS);
    await Promise.all([motions.fall(event.figure, square), farewell]);
    return;
  }

  cue.takeEffect();
  switch (event.type) {
    case 'placed':
      playSound('step', skip);
      void camera.follow([event.square], { signal: skip });
      return motions.land(event.figure, event.square);
    case 'turn-began':
      return camera.follow([square], { spare: 3, signal: skip });
    case 'targeted':
      void camera.follow([square, figureOf(field, event.target).square], { signal: skip });
      return stage.wait(REASON_MILLISECONDS, skip);
    case 'wounded':
      flash(cue, square, 'blast');
      float(cue, square, t('text.stamp.wounds', { wounds: event.wounds }), HURT);
      return motions.shudder(event.figure, square);
    case 'healed':
      flash(cue, square, 'gold');
      float(cue, square, t('text.stamp.healed', { wounds: event.wounds }), MENDED);
      break;
    case 'guarded':
      float(cue, square, t('text.stamp.guarded', { dice: event.dice }), CREAM);
      break;
    case 'extra-action':
      float(cue, square, t('text.stamp.extra'), BRASS);
      break;
    case 'ability-used':
      float(cue, square, abilityOf(field.cards, event.ability).name, BRASS);
      break;
    case 'picked-up':
      playSound(event.item === GOAL ? 'coins' : 'card', skip);
      flash(cue, event.square, 'gold');
      break;
    case 'buried':
      flash(cue, figureOf(field, event.target).square, 'smoke');
      break;
    case 'coin-paid':
      playSound('coins', skip);
      break;
    default:
      return playSound('card', skip);
  }
  await stage.wait(BEAT_MILLISECONDS, skip);
}
