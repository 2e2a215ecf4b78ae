import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { isGraybeard } from '@three-skulls/shared/games/skull-king/table';
import { bonusPoints } from '@three-skulls/shared/games/skull-king/trick';
import type { SeenEvent, SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { ADVICE, BRASS, CREAM, playSound, type Moment, type Sound } from '../../../kit';
import { burst, proclaim, type Take } from '../../../kit/stage';
import { signed } from '../phrases';
import { boardAt, boardDuring, type Board } from './board';
import { layoutFor, type Layout } from './layout/layout';

/** How an event is acted out. Each fits within the time that the rules allow for watching it. */
interface Beat {
  readonly sound?: Sound;
  /** Milliseconds for pieces to move, and then for people to read. */
  readonly move: number;
  readonly read: number;
}

const ABILITY: Beat = { sound: 'select', move: 200, read: 1000 };
const BEATS: Readonly<Record<SeenEvent['type'], Beat>> = {
  dealt: { sound: 'shuffle', move: 420, read: 0 },
  'bid-placed': { sound: 'select', move: 140, read: 0 },
  'bids-revealed': { sound: 'cannon', move: 400, read: 1500 },
  played: { sound: 'card', move: 340, read: 0 },
  'trick-ended': { move: 160, read: 1450 },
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

/** Whether there is time, while this event is shown, to want to skip it. */
export function isDweltOn(event: SeenEvent | null): boolean {
  return event !== null && BEATS[event.type].read > 0;
}

export async function perform(take: Take<Board>, after: Moment<SkullKingTypes>, viewer: Viewer): Promise<void> {
  const end = boardAt(after);
  for (const [index, event] of after.events.entries()) {
    if (take.skip.aborted) return;
    await act(take, event, boardDuring(event, take.board(), end), viewer);
    const endsTrick = event.type === 'trick-ended' || event.type === 'allied';
    if (endsTrick && after.events[index + 1]?.type !== 'allied') {
      playSound('card', take.skip);
      await take.move({ ...take.board(), swept: true }, { milliseconds: SWEEP_MILLISECONDS });
    }
  }
}

async function act(take: Take<Board>, event: SeenEvent, board: Board, viewer: Viewer): Promise<void> {
  const { stage, skip } = take;
  const { sound, move, read } = BEATS[event.type];
  const isDeal = event.type === 'dealt';
  const stagger = isDeal ? DEAL_MILLISECONDS / (event.cards * board.hands.length) : 0;
  if (sound) playSound(sound, skip);
  await take.move(board, { milliseconds: move, stagger });
  const pause = isDeal && viewer === null ? SHEET_MILLISECONDS : read;
  const layout = layoutFor(stage.size.peek(), board, viewer);
  await Promise.all([...flourishes(take, event, layout), pause > 0 && stage.wait(pause, skip)]);
}

function flourishes(take: Take<Board>, event: SeenEvent, layout: Layout): Promise<void>[] {
  const { stage, skip: signal } = take;
  const { variant } = take.board().table;
  const call = (seat: Seat, points: number, colour: string): Promise<void> => {
    const { slot } = layout.placeOf(seat);
    return proclaim(stage, { text: signed(points), at: slot, size: slot.width * 0.46, colour, signal });
  };

  if (event.type === 'round-scored')
    return event.points.map((points, seat) => call(seat, points, points > 0 ? ADVICE : CREAM));
  if (event.type !== 'trick-ended') return [];
  if (event.winner === null) {
    playSound('sink', signal);
    return [burst(stage, { kind: 'splash', at: layout.middle, size: layout.middle.height, signal })];
  }
  const { slot } = layout.placeOf(event.winner);
  const gleam = burst(stage, { kind: 'gold', at: slot, size: slot.width * 1.3, signal });
  if (event.bonuses.length === 0 || isGraybeard(variant, event.winner)) return [gleam];
  playSound('coins', signal);
  return [gleam, call(event.winner, bonusPoints(event.bonuses, variant.edition), BRASS)];
}
