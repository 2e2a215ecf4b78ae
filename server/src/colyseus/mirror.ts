import type { Seat } from '@three-skulls/shared/engine/game';
import { writeChanges } from '@three-skulls/shared/protocol/flat-view';
import type { TableSettings } from '@three-skulls/shared/protocol/table';
import { PersonState, SeatState, SettingsState, TableState } from '@three-skulls/shared/protocol/table-state';
import { bankMsOf, countdownOf, graceEndOf, pauseOf } from '@three-skulls/shared/table/clocks';
import { isInMatch } from '@three-skulls/shared/table/people';
import { presenceOf } from '@three-skulls/shared/table/presence';
import { botFor, seatsOf } from '@three-skulls/shared/table/seats';
import { hasOnlyMoved, isMatchRunning, phaseOf, type Table } from '@three-skulls/shared/table/table';
import { reuseIndexes } from './serializer';

export function newState(): TableState {
  const state = new TableState({ settings: new SettingsState() });
  reuseIndexes(state.shared);
  return state;
}

function newSeatState(): SeatState {
  const state = new SeatState();
  reuseIndexes(state.own);
  return state;
}

/** Makes synced state that shows `before` show `table`. It knows no game: any view is only data to be flattened. */
export function mirror(state: TableState, before: Table | null, table: Table): void {
  const { stored, live } = table;
  const shown = before?.live;
  state.phase = phaseOf(table);
  state.paused = pauseOf(table) ?? '';
  writeChanges(state.shared, shown?.shared, live?.shared);
  writeChanges(state.result, shown?.match.result ?? undefined, live?.match.result ?? undefined);

  while (state.seats.size < seatsOf(stored).length) state.seats.set(String(state.seats.size), newSeatState());
  let seat = 0;
  for (const seatState of state.seats.values()) {
    if (seatState.personId !== '' || seat < seatsOf(stored).length) {
      writeChanges(seatState.own, shown?.owns[seat], live?.owns[seat]);
      mirrorSeat(seatState, table, seat);
    }
    seat++;
  }

  if (hasOnlyMoved(before, table)) return;
  state.hostId = stored.hostId;
  state.lastMatchId = stored.lastMatchId ?? '';
  mirrorSettings(state.settings, stored.settings);
  mirrorPeople(state, table);
}

function mirrorSeat(state: SeatState, table: Table, seat: Seat): void {
  const held = seatsOf(table.stored)[seat];
  const live = held && isMatchRunning(table.stored) ? table.live : null;
  const countdown = countdownOf(table, seat);
  const bankMs = live && bankMsOf(table, live, seat);
  state.personId = held?.personId ?? '';
  state.asked = Boolean(live?.match.prompts[seat]);
  state.standIn = held !== undefined && botFor(table, held)?.by === 'stand-in';
  state.resigned = held?.resigned ?? false;
  state.answerBy = countdown?.endsAt ?? 0;
  state.answerSeconds = countdown?.seconds ?? 0;
  state.graceEndsAt = (held && graceEndOf(table, held)) ?? 0;
  state.bankSeconds = bankMs === null ? -1 : Math.ceil(bankMs / 1000);
}

function mirrorSettings(
  state: SettingsState,
  { clock, pace, graceSeconds, listed, locked, chat, hints }: TableSettings,
): void {
  Object.assign(state, {
    pace,
    graceSeconds,
    listed,
    locked,
    chat,
    hints,
    clockMode: clock.mode,
    clockSeconds: clock.seconds,
  });
}

function mirrorPeople({ people }: TableState, { stored, presence }: Table): void {
  const shown = new Set<string>();
  stored.people.forEach(({ id, name, namesake, look, bot, seated, muted }, arrival) => {
    const { connected, wantsSeat: asked } = presenceOf(presence, id);
    if (!connected && !seated && stored.hostId !== id && !isInMatch(stored, id)) return;
    const wantsSeat = isMatchRunning(stored) ? (asked ?? -1) : -1;
    const fields = { arrival, name, namesake, look, bot: bot ?? '', connected, seated, muted, wantsSeat };
    const known = people.get(id);
    if (known) Object.assign(known, fields);
    else people.set(id, new PersonState(fields));
    shown.add(id);
  });
  for (const id of [...people.keys()]) if (!shown.has(id)) people.delete(id);
}
