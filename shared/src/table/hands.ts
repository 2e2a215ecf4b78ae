import type { Seat } from '../engine/game';
import { Refusal } from '../protocol/errors';
import { findPerson, mainRecordOf } from './people';
import type { StoredTable } from './stored';
import { isMatchRunning } from './table';

// In one match, no person and no device is ever shown two seats' hands. Every way to a seat is checked here.

/** The seats of the running match that any of these people play, played earlier, or lent a device to. */
export function handsSeenBy(stored: StoredTable, personIds: readonly string[]): Seat[] {
  if (!stored.match || !isMatchRunning(stored)) return [];
  const isOneOfThem = (id: string): boolean => {
    const person = findPerson(stored, id);
    return personIds.includes(person ? mainRecordOf(stored, person).id : id);
  };
  return stored.match.seats.flatMap(({ personId, formerHolders = [], lenderIds = [] }, seat) =>
    [personId, ...lenderIds, ...formerHolders.map((holder) => holder.personId)].some(isOneOfThem) ? [seat] : [],
  );
}

/** Refuses unless these people, taken as one, and with the `wanted` seat, would have seen one hand at most. */
export function requireOneHand(stored: StoredTable, personIds: readonly string[], wanted?: Seat): void {
  const seats = new Set([...handsSeenBy(stored, personIds), ...(wanted === undefined ? [] : [wanted])]);
  if (seats.size > 1) throw new Refusal('seat-taken', 'Nobody may see two hands in one match.', { reason: 'twoHands' });
}

export function withLenderNoted(stored: StoredTable, lenderId: string, borrowerId: string): StoredTable {
  const { match } = stored;
  if (!match || !isMatchRunning(stored)) return stored;
  const seen = handsSeenBy(stored, [borrowerId]);
  const seats = match.seats.map((held, seat) =>
    seen.includes(seat) ? { ...held, lenderIds: [...new Set(held.lenderIds).add(lenderId)] } : held,
  );
  return { ...stored, match: { ...match, seats } };
}

/** So that what someone saw is still held against them once they have become another person. */
export function withSeatsHandedOver(stored: StoredTable, fromId: string, toId: string): StoredTable {
  const { match } = stored;
  const swap = (id: string): string => (id === fromId ? toId : id);
  const seats = match?.seats.map((held) => ({
    ...held,
    personId: swap(held.personId),
    ...(held.lenderIds && { lenderIds: held.lenderIds.map(swap) }),
  }));
  return match && seats ? { ...stored, match: { ...match, seats } } : stored;
}
