import type { SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { boosted } from '@three-skulls/shared/games/skull-tales/rules/rolls';
import type { FigureId, Roll } from '@three-skulls/shared/games/skull-tales/state';
import type { LoggedLine } from '../../../kit';

export interface Row extends LoggedLine<SeenEvent> {
  /** The roll that the line is about, with any Destiny that was later spent on it. */
  readonly roll: Roll | null;
}

/** One figure's turn, or what happens between turns. */
export interface LoggedTurn {
  readonly id: string;
  readonly figure: FigureId | null;
  readonly rows: readonly Row[];
}

const BETWEEN_TURNS = new Set<SeenEvent['type']>(['round-began', 'enemies-began', 'ended']);

/** `isEnemy` is needed because no event says that an Enemy's turn has begun. */
export function turnsOf(lines: readonly LoggedLine<SeenEvent>[], isEnemy: (id: FigureId) => boolean): LoggedTurn[] {
  const turns: { id: string; figure: FigureId | null; rows: Row[] }[] = [];
  for (const line of lines) {
    const { id, event } = line;
    const opener = event && openerOf(event, isEnemy);
    const last = turns.at(-1);
    const isNew = event !== null && (event.type === 'turn-began' || BETWEEN_TURNS.has(event.type));
    const continues = last !== undefined && !isNew && (opener === null || opener === last.figure);
    const turn = continues ? last : { id, figure: opener, rows: [] };
    if (!continues) turns.push(turn);
    if (event?.type === 'boosted') turn.rows = withBoost(turn.rows, event);
    turn.rows.push({ ...line, roll: event?.type === 'rolled' ? event.roll : null });
  }
  return turns;
}

/** The figure whose turn an event shows it to be, if it does. */
function openerOf(event: SeenEvent, isEnemy: (id: FigureId) => boolean): FigureId | null {
  if (event.type === 'turn-began' || event.type === 'targeted' || event.type === 'rise-rolled') return event.figure;
  const walks = event.type === 'moved' && event.gait !== 'pushed' && event.gait !== 'hooked';
  return walks && isEnemy(event.figure) ? event.figure : null;
}

function withBoost(rows: Row[], { side, amount }: SeenEvent & { type: 'boosted' }): Row[] {
  const last = rows.findLast(({ roll }) => roll !== null);
  return rows.map((row) => (row === last && row.roll ? { ...row, roll: boosted(row.roll, side, amount) } : row));
}
