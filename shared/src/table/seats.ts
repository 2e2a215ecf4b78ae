import type { BotLevel } from '../engine/bots';
import type { Seat } from '../engine/game';
import { itemAt } from '../engine/lists';
import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { forgetRemoved, isInMatch, requirePerson, seatOf, withPerson } from './people';
import { arrive, depart, isHere, presenceOf, withPresence } from './presence';
import type { StoredPerson, StoredSeat, StoredTable } from './stored';
import { isMatchRunning, requireRunning, type Context, type Table, type Update } from './table';

const MAX_DEVICES = 5;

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
  return seat === null ? stored : withSeat(stored, seat, { personId, resigned: true });
}

export function askForSeat(table: Table, personId: string, seat: Seat | null): Update {
  if (seat !== null) requireSeatOnOffer(table, personId, seat);
  return { presence: withPresence(table.presence, personId, { wantsSeat: seat }) };
}

export function answerSeatRequest(table: Table, command: CommandOf<'answer-seat-request'>, { now }: Context): Update {
  const { stored } = table;
  const { personId, approve } = command;
  const seat = presenceOf(table.presence, personId).wantsSeat;
  const presence = seat === null ? table.presence : withPresence(table.presence, personId, { wantsSeat: null });
  if (!approve) return { presence };
  if (seat === null) throw new Refusal('unknown-person', 'That person is not asking for a seat.');
  const held = requireSeatOnOffer(table, personId, seat);
  const holder = requirePerson(stored, held.personId);
  if (!holder.bot && !held.resigned) return becomeHolder(table, requirePerson(stored, personId), holder, now);
  const vacated = withPerson(withSeat(stored, seat, { personId, resigned: false }), holder.id, { seated: false });
  return { stored: forgetRemoved(withPerson(vacated, personId, { seated: true, played: true })), presence };
}

/** A spectator may have a seat that no connected person is playing. Nobody gets to see a second hand. */
function requireSeatOnOffer(table: Table, personId: string, seat: Seat): StoredSeat {
  requireRunning(table);
  const { stored, presence } = table;
  const held = seatsOf(stored)[seat];
  if (!held) throw new Refusal('bad-request', 'There is no such seat.');
  if (!held.resigned && isHere(presence, held.personId)) throw new Refusal('seat-taken');
  if (held.personId !== personId && isInMatch(stored, personId)) {
    throw new Refusal('seat-taken', 'You already have a seat in this match.');
  }
  return held;
}

/** Someone who is given an absent person's seat is taken to be that person, on another device. */
function becomeHolder({ stored, presence }: Table, asker: StoredPerson, holder: StoredPerson, now: number): Update {
  const tokenHashes = [...holder.tokenHashes, ...asker.tokenHashes].slice(-MAX_DEVICES);
  const people = withPerson(stored, holder.id, { tokenHashes }).people.filter(({ id }) => id !== asker.id);
  const hosts = stored.hostId === asker.id || stored.awayHostId === holder.id;
  return {
    stored: hosts ? { ...stored, people, hostId: holder.id, awayHostId: null } : { ...stored, people },
    presence: arrive(depart(presence, asker.id, now), holder.id, presenceOf(presence, asker.id).visit),
    notices: [{ type: 'becomes', personId: asker.id, otherId: holder.id }],
  };
}

function withSeat(stored: StoredTable, seat: Seat, held: StoredSeat): StoredTable {
  return { ...stored, match: stored.match && { ...stored.match, seats: stored.match.seats.with(seat, held) } };
}
