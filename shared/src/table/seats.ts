import type { BotLevel } from '../engine/bots';
import type { Seat } from '../engine/game';
import { itemAt } from '../engine/lists';
import { Refusal } from '../protocol/errors';
import { requirePerson, seatOf } from './people';
import { presenceOf } from './presence';
import type { StoredSeat, StoredTable } from './stored';
import { isMatchRunning, requireRunning, type Table, type Update } from './table';

export interface SeatBot {
  readonly by: 'bot' | 'stand-in';
  readonly level: BotLevel;
}

const STAND_IN: SeatBot = { by: 'stand-in', level: 'normal' };

export function seatsOf(stored: StoredTable): readonly StoredSeat[] {
  return stored.match?.seats ?? [];
}

export function holderOf(stored: StoredTable, seat: Seat): StoredSeat {
  return itemAt(seatsOf(stored), seat);
}

/** The bot that plays a seat just now, or `null` if a person is expected to. */
export function botFor({ stored, presence }: Table, { personId, resigned }: StoredSeat): SeatBot | null {
  if (resigned || presenceOf(presence, personId).standIn) return STAND_IN;
  const { bot } = requirePerson(stored, personId);
  return bot && { by: 'bot', level: bot };
}

export function resign(table: Table, personId: string): Update {
  requireRunning(table);
  if (seatOf(table.stored, personId) === null) throw new Refusal('not-seated');
  return { stored: withResignation(table.stored, personId) };
}

export function withResignation(stored: StoredTable, personId: string): StoredTable {
  const seat = isMatchRunning(stored) ? seatOf(stored, personId) : null;
  return seat === null ? stored : withSeat(stored, seat, { ...holderOf(stored, seat), resigned: true });
}

export function withSeat(stored: StoredTable, seat: Seat, held: StoredSeat): StoredTable {
  return { ...stored, match: stored.match && { ...stored.match, seats: stored.match.seats.with(seat, held) } };
}

/** Whether a person plays any other seat, here or away. */
export function hasHumanRival(stored: StoredTable, seat: Seat): boolean {
  return seatsOf(stored).some(
    (held, other) => other !== seat && !held.resigned && !requirePerson(stored, held.personId).bot,
  );
}
