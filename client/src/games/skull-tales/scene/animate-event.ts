import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Gait, SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { figureOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL, type FigureId } from '@three-skulls/shared/games/skull-tales/state';
import { BRASS, CREAM, playSound } from '../../../kit';
import { abilityOf } from '../figures';
import { t } from '../words';
import { announce, flash, float, type EventContext } from './effects';
import { boost, roll, rollToRise, settle } from './animate-dice';
import { wordsOf } from '../text/card-words';

const HURT = '#ff7a5c';
const HEALED = '#9df08a';
const PAUSE_MILLISECONDS = 320;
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

export async function animateEvent(context: EventContext, event: SeenEvent): Promise<void> {
  switch (event.type) {
    case 'round-began': {
      const isLast = event.round === context.field.scenario.rounds;
      context.applyChanges();
      return announce(
        context,
        isLast ? t('text.stamp.lastRound') : t('text.stamp.round', { round: event.round }),
        BRASS,
      );
    }
    case 'enemies-began':
    case 'woke':
      context.applyChanges();
      playSound('curse', context.skip);
      return announce(context, t(event.type === 'woke' ? 'text.stamp.woke' : 'text.stamp.enemies'), HURT);
    case 'rolled':
      return roll(context, event.roll);
    case 'boosted':
      return boost(context, event);
    case 'settled':
      return settle(context, event);
    case 'rise-rolled':
      return rollToRise(context, event);
    case 'moved':
      return travel(context, event);
    default:
      return 'figure' in event ? animateFigure(context, event) : undefined;
  }
}

async function travel(context: EventContext, { figure, path, gait }: SeenEvent & { type: 'moved' }): Promise<void> {
  const { camera, motions, field, skip } = context;
  const [from, to, lift] = [itemAt(path, 0), itemAt(path, path.length - 1), LIFTS[gait]];
  void camera.follow(path, { signal: skip });
  await (lift === undefined ? motions.walk(figure, path) : motions.hop(figure, from, to, lift));
  if (lift === undefined || field.board.terrain[to] !== 'water') return;
  playSound('splash', skip);
  flash(context, to, 'splash');
}

async function animateFigure(context: EventContext, event: SeenEvent & { readonly figure: FigureId }): Promise<void> {
  const { stage, camera, motions, field, skip } = context;
  const { square } = figureOf(field, event.figure);
  if (event.type === 'defeated' || event.type === 'withdrew' || event.type === 'escaped') {
    playSound(event.type === 'escaped' ? 'coins' : 'curse', skip);
    flash(context, square, event.type === 'escaped' ? 'gold' : 'smoke');
    if (event.type === 'defeated' && event.points > 0)
      float(context, square, t('text.stamp.points', { count: event.points }), BRASS);
    const announcement = event.type === 'escaped' && announce(context, t('text.stamp.escaped'), BRASS);
    await Promise.all([motions.fall(event.figure, square), announcement]);
    return;
  }

  context.applyChanges();
  switch (event.type) {
    case 'placed':
      playSound('step', skip);
      void camera.follow([event.square], { signal: skip });
      return motions.land(event.figure, event.square);
    case 'turn-began':
      void camera.follow([square], { spare: 3, signal: skip });
      return stage.wait(PAUSE_MILLISECONDS, skip);
    case 'targeted':
      void camera.follow([square, figureOf(field, event.target).square], { signal: skip });
      return stage.wait(REASON_MILLISECONDS, skip);
    case 'wounded':
      flash(context, square, 'blast');
      float(context, square, t('text.stamp.wounds', { wounds: event.wounds }), HURT);
      return motions.shudder(event.figure, square);
    case 'healed':
      flash(context, square, 'gold');
      float(context, square, t('text.stamp.healed', { wounds: event.wounds }), HEALED);
      break;
    case 'guarded':
      float(context, square, t('text.stamp.guarded', { dice: event.dice }), CREAM);
      break;
    case 'extra-action':
      float(context, square, t('text.stamp.extra'), BRASS);
      break;
    case 'ability-used':
      float(context, square, wordsOf(abilityOf(field.cards, event.ability)).name, BRASS);
      break;
    case 'picked-up':
      playSound(event.item === GOAL ? 'coins' : 'card', skip);
      flash(context, event.square, 'gold');
      break;
    case 'buried':
      flash(context, figureOf(field, event.target).square, 'smoke');
      break;
    case 'coin-paid':
      playSound('coins', skip);
      break;
    default:
      return playSound('card', skip);
  }
  await stage.wait(PAUSE_MILLISECONDS, skip);
}
