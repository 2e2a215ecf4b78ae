import type { Seat } from '../engine/game';
import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { grantClaim, requireApprover } from './claims';
import { holdersOf } from './credit';
import { requireOwnDevice } from './devices';
import { requireOneHand } from './hands';
import { requireHost } from './hosting';
import { forgetRemoved, requirePerson, withPerson } from './people';
import { isHere, presenceOf, withPresence } from './presence';
import { seatsOf, withSeat } from './seats';
import type { SeatHolder, StoredSeat, StoredTable } from './stored';
import { requireRunning, type Context, type Table, type Update } from './table';

export function askForSeat(table: Table, personId: string, seat: Seat | null): Update {
  if (seat !== null) requireSeatOnOffer(table, personId, seat);
  return { presence: withPresence(table.presence, personId, { wantsSeat: seat }) };
}

/** A bot's seat, or a resigned one, is taken over. Asking for an absent person's is asking to lend them this device. */
export function answerSeatRequest(
  table: Table,
  senderId: string,
  { personId, approve }: CommandOf<'answer-seat-request'>,
  context: Context,
): Update {
  const { stored } = table;
  // The host answers, except for the host's own request.
  if (personId !== stored.hostId) requireHost(stored, senderId);
  else if (senderId !== personId) requireApprover(table, senderId, personId);
  const seat = presenceOf(table.presence, personId).wantsSeat;
  const presence = seat === null ? table.presence : withPresence(table.presence, personId, { wantsSeat: null });
  if (!approve) return { presence };
  if (seat === null)
    throw new Refusal('unknown-person', 'That person is not asking for a seat.', { reason: 'noRequest' });

  const held = requireSeatOnOffer(table, personId, seat);
  // Taking back a seat that one resigned shows nothing new.
  if (senderId === personId && held.personId !== personId) throw new Refusal('own-request');
  if (held.resigned || requirePerson(stored, held.personId).bot) {
    return { stored: withTakeover(table, senderId, personId, held, seat), presence };
  }
  requireApprover(table, senderId, personId);
  return { ...grantClaim(table, senderId, personId, { personId: held.personId, borrow: true }, context), presence };
}

/** A spectator may have a seat that no connected person is playing. */
function requireSeatOnOffer(table: Table, personId: string, seat: Seat): StoredSeat {
  requireRunning(table);
  const { stored, presence } = table;
  const held = seatsOf(stored)[seat];
  if (!held) throw new Refusal('bad-request', 'There is no such seat.');
  if (!held.resigned && isHere(presence, held.personId)) throw new Refusal('seat-taken');
  if (held.personId !== personId) requireOwnDevice(table, personId);
  requireOneHand(stored, [personId], seat);
  return held;
}

function withTakeover(table: Table, approverId: string, personId: string, held: StoredSeat, seat: Seat): StoredTable {
  const { stored } = table;
  const taken = withSeat(stored, seat, {
    ...held,
    personId,
    resigned: false,
    formerHolders: holdersOf(table, held, seat).filter(isWorthKeeping),
  });
  const vacated = withPerson(taken, held.personId, { seated: false });
  const vouched = requirePerson(stored, approverId).trust === 'regular' ? { trust: 'regular' as const } : {};
  return forgetRemoved(withPerson(vacated, personId, { seated: true, played: true, ...vouched }));
}

/** A first spell shows who has seen the hand. Later ones with no decision would let resigning fill the store. */
function isWorthKeeping({ personId, decisions }: SeatHolder, index: number, holders: readonly SeatHolder[]): boolean {
  return decisions > 0 || holders.findIndex((holder) => holder.personId === personId) === index;
}
