import type { Seat } from '@three-skulls/shared/engine/game';
import { writeChanges } from '@three-skulls/shared/protocol/flat-view';
import { MOST_SEATS, type TableSettings } from '@three-skulls/shared/protocol/table';
import { PersonState, SeatState, SettingsState, TableState } from '@three-skulls/shared/protocol/table-state';
import type { StoredTable } from '../store/store';
import { bankMsOf } from './clocks';
import { isMatchRunning, phaseOf, type Facts } from './facts';
import type { LiveMatch } from './live-match';
import { isInMatch } from './people';
import { autopilotOf, seatsOf } from './seats';
import type { Table } from './table';

/** Writes a table into schema state. It knows no game: any view is only data to be flattened. */
export class Mirror {
  readonly state = new TableState({ settings: new SettingsState() });
  private shown: LiveMatch | null = null;

  constructor() {
    for (let seat = 0; seat < MOST_SEATS; seat++) this.state.seats.set(String(seat), new SeatState());
  }

  /** What a move can change. */
  showMatch(table: Table): void {
    const { state, shown } = this;
    const { facts } = table;
    const { live } = facts;
    state.revision = (state.revision + 1) % 256;
    state.phase = phaseOf(facts);
    state.paused = table.pause ?? '';
    writeChanges(state.shared, shown?.shared, live?.shared);
    writeChanges(state.result, shown?.match.result ?? undefined, live?.match.result ?? undefined);

    let seat = 0;
    for (const seatState of state.seats.values()) {
      if (seatState.personId !== '' || seat < seatsOf(facts.table).length) {
        writeChanges(seatState.own, shown?.owns[seat], live?.owns[seat]);
        showSeat(seatState, table, seat);
      }
      seat++;
    }
    this.shown = live;
  }

  /** What a move cannot change. */
  showCompany(facts: Facts): void {
    this.state.hostId = facts.table.hostId;
    this.state.lastMatchId = facts.table.lastMatchId ?? '';
    showSettings(this.state.settings, facts.table.settings);
    showPeople(this.state, facts);
  }
}

function showSeat(state: SeatState, { facts, clocks }: Table, seat: Seat): void {
  const held = seatsOf(facts.table)[seat];
  const live = held && isMatchRunning(facts.table) ? facts.live : null;
  const limit = clocks.limitOf(facts, seat);
  const bankMs = live && bankMsOf(facts, live, seat);
  state.personId = held?.personId ?? '';
  state.asked = Boolean(live?.match.prompts[seat]);
  state.standIn = held !== undefined && autopilotOf(facts, held)?.by === 'stand-in';
  state.resigned = held?.resigned ?? false;
  state.answerBy = limit?.endsAt ?? 0;
  state.answerSeconds = limit?.seconds ?? 0;
  state.graceEndsAt = (held && clocks.graceEndOf(facts, held)) ?? 0;
  state.bankSeconds = bankMs === null ? -1 : Math.ceil(bankMs / 1000);
}

function showSettings(state: SettingsState, { clock, ...plain }: TableSettings): void {
  Object.assign(state, plain, { clockMode: clock.mode, clockSeconds: clock.seconds });
}

function showPeople({ people }: TableState, { table, attendance }: Facts): void {
  const shown = new Set<string>();
  table.people.forEach(({ id, name, namesake, look, bot, seated, muted }, arrival) => {
    const connected = attendance.isHere(id);
    if (!connected && !seated && !matters(table, id)) return;
    const wantsSeat = isMatchRunning(table) ? (attendance.seatRequests.get(id) ?? -1) : -1;
    const fields = { arrival, name, namesake, look, bot: bot ?? '', connected, seated, muted, wantsSeat };
    const known = people.get(id);
    if (known) Object.assign(known, fields);
    else people.set(id, new PersonState(fields));
    shown.add(id);
  });
  for (const id of [...people.keys()]) if (!shown.has(id)) people.delete(id);
}

function matters(table: StoredTable, personId: string): boolean {
  return table.hostId === personId || isInMatch(table, personId);
}
