import type { Seat, Step as GameStep } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import type { Event, Secrets, SkullKingTypes, State, Table } from './types';

export type Step = GameStep<SkullKingTypes>;

/** Puts events that have already happened in front of what follows from them. */
export function after(events: readonly Event[], next: Step): Step {
  return { state: next.state, events: [...events, ...next.events] };
}

export function withTable(state: State, changes: Partial<Table>): State {
  return { ...state, table: { ...state.table, ...changes } };
}

export function withSecrets(state: State, seat: Seat, changes: Partial<Secrets>): State {
  return { ...state, secrets: state.secrets.with(seat, { ...itemAt(state.secrets, seat), ...changes }) };
}

/** A seat's bid, once bids are revealed. */
export function bidOf({ bids }: Table, seat: Seat): number {
  return itemAt(bids ?? [], seat);
}
