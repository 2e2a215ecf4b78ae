import type { SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { isAttack } from '@three-skulls/shared/games/skull-tales/rules/dice';
import { figureOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import { boosted } from '@three-skulls/shared/games/skull-tales/rules/rolls';
import type { Roll } from '@three-skulls/shared/games/skull-tales/state';
import { CREAM, playSound } from '../../../kit';
import { shoot, tumbleDice } from '../../../kit/stage';
import { figureName } from '../text/naming';
import { t } from '../words';
import { centreOf, SQUARE } from '../terrain/grid';
import { flash, float, type EventContext } from './effects';
import { coveredByTray, layOutTray, trayOf, type Tray } from './tray';

const READING_MILLISECONDS = 280;

async function throwDice({ stage, tray, skip }: EventContext, landed: Tray): Promise<void> {
  const window = stage.size.peek();
  tray.value = { ...landed, verdict: null, isRolling: true };
  await tumbleDice(stage, {
    faces: landed.dice.map(({ face }) => face),
    colours: landed.dice.map(({ colour }) => colour),
    from: { x: window.width * 0.15, y: window.height * 0.7 },
    to: layOutTray(landed, window).poses,
    signal: skip,
  });
  if (!skip.aborted) tray.value = landed;
}

export async function roll(context: EventContext, rolled: Roll): Promise<void> {
  const { stage, camera, field, skip } = context;
  const squares = [rolled.figure, rolled.target ?? rolled.figure].map((id) => figureOf(field, id).square);
  void camera.follow(squares, { covered: coveredByTray(stage.size.peek()), signal: skip });
  await throwDice(context, trayOf(field, rolled));
}

export async function boost(context: EventContext, { side, amount }: SeenEvent & { type: 'boosted' }): Promise<void> {
  const { stage, field, tray, skip } = context;
  const { phase } = field.battle;
  playSound('coins', skip);
  if (phase.kind === 'boost')
    tray.value = trayOf(field, boosted(phase.roll, side, amount), t('text.stamp.boost', { amount }));
  await stage.wait(2 * READING_MILLISECONDS, skip);
}

export async function settle(
  context: EventContext,
  { roll: settled, successes, passed }: SeenEvent & { type: 'settled' },
): Promise<void> {
  const { stage, camera, motions, field, tray, skip } = context;
  const verdict = isAttack(settled.test)
    ? t('text.stamp.hits', { count: successes })
    : t(passed ? 'text.stamp.passed' : 'text.stamp.failed');
  const [from, at] = [settled.figure, settled.target ?? settled.figure].map((id) => figureOf(field, id).square);
  tray.value = trayOf(field, settled, verdict);
  if (from === undefined || at === undefined) return;

  if (settled.test === 'ranged') {
    playSound('cannon', skip);
    flash(context, from, 'smoke');
    const flight = { from: centreOf(field.board, from), to: centreOf(field.board, at), width: SQUARE / 4 };
    await shoot(stage, { ...flight, parent: camera.world, signal: skip });
  } else if (settled.target !== null) {
    playSound(settled.test === 'melee' ? 'sword' : 'step', skip);
    await motions.lunge(settled.figure, from, at);
  }
  if (!passed) float(context, at, verdict, CREAM);
  if (!passed || settled.target === null) await stage.wait(READING_MILLISECONDS, skip);
}

export async function rollToRise(
  context: EventContext,
  { figure, die, rose }: SeenEvent & { type: 'rise-rolled' },
): Promise<void> {
  const { stage, camera, motions, field, skip } = context;
  const { square } = figureOf(field, figure);
  void camera.follow([square], { covered: coveredByTray(stage.size.peek()), signal: skip });
  await throwDice(context, {
    caption: t('text.stamp.rising', { name: figureName(field, figure) }),
    dice: [{ face: die, colour: 'bone', counts: rose }],
    verdict: t(rose ? 'text.stamp.rises' : 'text.stamp.staysDown'),
    isRolling: false,
  });
  context.applyChanges();
  if (rose) playSound('ghost', skip);
  await Promise.all([rose && motions.land(figure, square), stage.wait(READING_MILLISECONDS, skip)]);
}
