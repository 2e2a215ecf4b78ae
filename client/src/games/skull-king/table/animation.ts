import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { isGraybeard } from '@three-skulls/shared/games/skull-king/table';
import { bonusPoints } from '@three-skulls/shared/games/skull-king/trick';
import type { SeenEvent, SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { ADVICE, BRASS, CREAM, playSound, type Moment, type Sound } from '../../../kit';
import { burst, floatText, type AnimationContext } from '../../../kit/stage';
import { signed } from '../phrases';
import { displayAt, displayDuring, type Display } from './display';
import { layoutFor, type Layout } from './layout/layout';

/** An event's sound and timing. Each fits within the time that the rules allow for watching it. */
interface Timing {
  readonly sound?: Sound;
  /** Milliseconds for pieces to move, and then for people to read. */
  readonly move: number;
  readonly read: number;
}

const ABILITY: Timing = { sound: 'select', move: 200, read: 1000 };
const TIMINGS: Readonly<Record<SeenEvent['type'], Timing>> = {
  dealt: { sound: 'shuffle', move: 420, read: 0 },
  'bid-placed': { sound: 'select', move: 140, read: 0 },
  'bids-revealed': { sound: 'cannon', move: 400, read: 1500 },
  played: { sound: 'card', move: 340, read: 0 },
  'trick-ended': { move: 160, read: 1450 },
  planked: { sound: 'sink', move: 400, read: 1150 },
  locked: { sound: 'sink', move: 400, read: 1150 },
  'sat-out': ABILITY,
  marked: { sound: 'card', move: 200, read: 1400 },
  spared: ABILITY,
  allied: { ...ABILITY, sound: 'coins' },
  'leader-chosen': ABILITY,
  drew: { sound: 'shuffle', move: 400, read: 800 },
  discarded: { sound: 'card', move: 300, read: 0 },
  wagered: { ...ABILITY, sound: 'coins' },
  peeked: ABILITY,
  'bid-changed': ABILITY,
  'round-scored': { sound: 'coins', move: 0, read: 900 },
  tied: ABILITY,
  ended: { move: 0, read: 0 },
};

const SWEEP_MILLISECONDS = 380;
/** From the first card dealt to the last. */
const DEAL_MILLISECONDS = 500;
/** Players put the score sheet away themselves. For anyone else it stays at least this long. */
const SHEET_MILLISECONDS = 2500;

/** Whether this event's animation is long enough to offer a Skip button. */
export function isWorthSkipping(event: SeenEvent | null): boolean {
  return event !== null && TIMINGS[event.type].read > 0;
}

export async function animateStep(
  context: AnimationContext<Display>,
  after: Moment<SkullKingTypes>,
  viewer: Viewer,
): Promise<void> {
  const end = displayAt(after);
  for (const [index, event] of after.events.entries()) {
    if (context.skip.aborted) return;
    await animateEvent(context, event, displayDuring(event, context.display(), end), viewer);
    const endsTrick = event.type === 'trick-ended' || event.type === 'allied';
    if (endsTrick && after.events[index + 1]?.type !== 'allied') {
      playSound('card', context.skip);
      await context.move({ ...context.display(), swept: true }, { milliseconds: SWEEP_MILLISECONDS });
    }
  }
}

async function animateEvent(
  context: AnimationContext<Display>,
  event: SeenEvent,
  display: Display,
  viewer: Viewer,
): Promise<void> {
  const { stage, skip } = context;
  const { sound, move, read } = TIMINGS[event.type];
  const isDeal = event.type === 'dealt';
  const stagger = isDeal ? DEAL_MILLISECONDS / (event.cards * display.hands.length) : 0;
  if (sound) playSound(sound, skip);
  await context.move(display, { milliseconds: move, stagger });
  const pause = isDeal && viewer === null ? SHEET_MILLISECONDS : read;
  const layout = layoutFor(stage.size.peek(), display, viewer);
  await Promise.all([...playEffects(context, event, layout), pause > 0 && stage.wait(pause, skip)]);
}

function playEffects(context: AnimationContext<Display>, event: SeenEvent, layout: Layout): Promise<void>[] {
  const { stage, skip: signal } = context;
  const { variant } = context.display().table;
  const call = (seat: Seat, points: number, colour: string): Promise<void> => {
    const { slot } = layout.placeOf(seat);
    return floatText(stage, { text: signed(points), at: slot, size: slot.width * 0.46, colour, signal });
  };

  if (event.type === 'round-scored')
    return event.points.map((points, seat) => call(seat, points, points > 0 ? ADVICE : CREAM));
  if (event.type === 'planked') {
    const { slot } = layout.placeOf(event.victim);
    return [burst(stage, { kind: 'splash', at: slot, size: slot.width * 1.6, signal })];
  }
  if (event.type === 'locked' && !isGraybeard(variant, event.seat)) {
    const found = event.monsters.map(() => 'locked-monster' as const);
    return [call(event.seat, bonusPoints(found, variant.edition), BRASS)];
  }
  if (event.type !== 'trick-ended') return [];
  if (event.winner === null) {
    playSound('sink', signal);
    return [burst(stage, { kind: 'splash', at: layout.middle, size: layout.middle.height, signal })];
  }
  const { slot } = layout.placeOf(event.winner);
  const gleam = burst(stage, { kind: 'gold', at: slot, size: slot.width * 1.3, signal });
  const points = bonusPoints(event.bonuses, variant.edition);
  if (points === 0 || isGraybeard(variant, event.winner)) return [gleam];
  playSound('coins', signal);
  return [gleam, call(event.winner, points, points > 0 ? BRASS : CREAM)];
}
