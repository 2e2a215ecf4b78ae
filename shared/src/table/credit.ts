import type { Seat } from '../engine/game';
import { itemAt, sum } from '../engine/lists';
import { displayName } from '../protocol/table';
import { requirePerson } from './people';
import type { SeatHolder, StoredPlayer, StoredSeat } from './stored';
import type { Table } from './table';

/** Everyone who has held a seat in this match, in order, with the decisions that each has made. */
export function holdersOf({ stored, live }: Table, held: StoredSeat, seat: Seat): SeatHolder[] {
  const { personId, formerHolders = [] } = held;
  const person = requirePerson(stored, personId);
  const decisions = (live?.decisionsMade[seat] ?? 0) - sum(formerHolders.map((holder) => holder.decisions));
  return [...formerHolders, { personId, name: displayName(person), look: person.look, bot: person.bot, decisions }];
}

/** A match counts for whoever made most of a seat's decisions, and in a tie for the earlier of them. */
export function creditedPlayer(holders: readonly SeatHolder[], standIn: boolean): StoredPlayer {
  const totals = holders.map(({ personId }) =>
    sum(holders.filter((holder) => holder.personId === personId).map(({ decisions }) => decisions)),
  );
  const { personId, name, look, bot } = itemAt(holders, totals.indexOf(Math.max(...totals)));
  const playedBy = holders.map((holder) => ({ name: holder.name, bot: holder.bot, decisions: holder.decisions }));
  const changedHands = holders.some((holder) => holder.personId !== personId);
  return { personId, name, look, bot, standIn, ...(changedHands && { playedBy }) };
}
