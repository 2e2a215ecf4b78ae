import type { BotLevel } from '@three-skulls/shared/engine/bots';
import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { StoredPerson, StoredSeat, StoredTable } from '../store/store';
import { isMatchRunning, requireRunning, type Facts, type Update } from './facts';
import { isInMatch, requirePerson, seatOf, withoutTheGone, withPerson } from './people';

const MOST_DEVICES = 5;
const STAND_IN_LEVEL: BotLevel = 'normal';

export interface Autopilot {
  readonly by: 'bot' | 'stand-in';
  readonly level: BotLevel;
}

export function seatsOf(table: StoredTable): readonly StoredSeat[] {
  return table.match?.seats ?? [];
}

/** The bot that plays a seat just now, or `null` if a person is expected to. */
export function autopilotOf({ table, attendance }: Facts, { personId, resigned }: StoredSeat): Autopilot | null {
  if (resigned || attendance.minded.has(personId)) return { by: 'stand-in', level: STAND_IN_LEVEL };
  const { bot } = requirePerson(table, personId);
  return bot && { by: 'bot', level: bot };
}

export function resign(facts: Facts, personId: string): Update {
  requireRunning(facts);
  if (seatOf(facts.table, personId) === null) throw new Refusal('not-seated');
  return { table: withResignation(facts.table, personId) };
}

export function withResignation(table: StoredTable, personId: string): StoredTable {
  const seat = isMatchRunning(table) ? seatOf(table, personId) : null;
  return seat === null ? table : withSeat(table, seat, { personId, resigned: true });
}

/** A spectator may have a seat that no connected person is playing. Nobody gets to see a second hand. */
export function requireSeatOnOffer(facts: Facts, personId: string, seat: Seat): StoredSeat {
  requireRunning(facts);
  const { table, attendance } = facts;
  const held = seatsOf(table)[seat];
  if (!held) throw new Refusal('bad-request', 'There is no such seat.');
  if (!held.resigned && attendance.isHere(held.personId)) throw new Refusal('seat-taken');
  if (held.personId !== personId && isInMatch(table, personId)) {
    throw new Refusal('seat-taken', 'You already have a seat in this match.');
  }
  return held;
}

/**
 * Gives a spectator the seat that they asked for. If an absent person holds it, the spectator is taken to be that
 * person on another device, and `becomes` names who they now are.
 */
export function grantSeat(facts: Facts, personId: string): Update & { readonly becomes?: string } {
  const { table, attendance } = facts;
  const seat = attendance.seatRequests.get(personId);
  if (seat === undefined) throw new Refusal('unknown-person', 'That person is not asking for a seat.');
  const held = requireSeatOnOffer(facts, personId, seat);
  const holder = requirePerson(table, held.personId);
  if (!holder.bot && !held.resigned) {
    return { table: merged(table, requirePerson(table, personId), holder), becomes: holder.id };
  }
  const vacated = withPerson(withSeat(table, seat, { personId, resigned: false }), holder.id, { seated: false });
  return { table: withoutTheGone(withPerson(vacated, personId, { seated: true, played: true })) };
}

function merged(table: StoredTable, borrower: StoredPerson, owner: StoredPerson): StoredTable {
  const tokenHashes = [...owner.tokenHashes, ...borrower.tokenHashes].slice(-MOST_DEVICES);
  const people = withPerson(table, owner.id, { tokenHashes }).people.filter(({ id }) => id !== borrower.id);
  const wasHost = table.hostId === borrower.id || table.awayHostId === owner.id;
  return wasHost ? { ...table, people, hostId: owner.id, awayHostId: null } : { ...table, people };
}

function withSeat(table: StoredTable, seat: Seat, held: StoredSeat): StoredTable {
  return { ...table, match: table.match && { ...table.match, seats: table.match.seats.with(seat, held) } };
}

export function holderOf(table: StoredTable, seat: Seat): StoredSeat {
  return itemAt(seatsOf(table), seat);
}
