import { BOT_LEVELS } from '@three-skulls/shared/engine/bots';
import type { TableDetails } from '@three-skulls/shared/protocol/people';
import {
  CLOCK_MODES,
  PACES,
  type Countdown,
  type PersonInfo,
  type SeatInfo,
  type TableInfo,
  type TableSettings,
} from '@three-skulls/shared/protocol/table';
import type { PersonState, SeatState, SettingsState, TableState } from '@three-skulls/shared/protocol/table-state';

/** Reads schema state as plain data. `clockOffsetMs` is how far the server's clock is ahead of this device's. */
export function readTable(
  state: TableState,
  details: TableDetails,
  clockOffsetMs: number,
): Omit<TableInfo, 'code' | 'plan' | 'match'> {
  const { devices: _devices, standingAnswers: _standingAnswers, ...common } = details;
  const settings = { ...readSettings(state.settings), ...details.settings };
  const people = [...state.people].sort(([, one], [, other]) => one.arrival - other.arrival);
  const seats = [...state.seats.values()].filter((seat) => seat.personId !== '');
  return {
    ...common,
    nudges: details.nudges.map(({ personId, countdown }) => ({
      personId,
      countdown: { ...countdown, endsAt: countdown.endsAt - clockOffsetMs },
    })),
    phase: oneOf(['playing', 'finished', 'stopped'], state.phase) ?? 'lobby',
    paused: oneOf(['host', 'empty', 'store'], state.paused),
    hostId: state.hostId,
    lastMatchId: state.lastMatchId === '' ? null : state.lastMatchId,
    settings,
    people: people.map(([id, person]) => readPerson(id, person)),
    seats: seats.map((seat) => readSeat(seat, settings.graceSeconds, clockOffsetMs)),
  };
}

function readSettings(state: SettingsState): Omit<TableSettings, keyof TableDetails['settings']> {
  const { graceSeconds, listed, locked, chat, hints } = state;
  const clock = { mode: oneOf(CLOCK_MODES, state.clockMode) ?? 'off', seconds: state.clockSeconds };
  return { pace: oneOf(PACES, state.pace) ?? 'normal', clock, graceSeconds, listed, locked, chat, hints };
}

function readPerson(id: string, state: PersonState): PersonInfo {
  const { name, namesake, look, connected, seated, muted } = state;
  const wantsSeat = state.wantsSeat < 0 ? null : state.wantsSeat;
  return { id, name, namesake, look, bot: oneOf(BOT_LEVELS, state.bot), connected, seated, muted, wantsSeat };
}

function readSeat(state: SeatState, graceSeconds: number, clockOffsetMs: number): SeatInfo {
  const { personId, asked, standIn, resigned } = state;
  const countdownTo = (serverTime: number, seconds: number): Countdown | null =>
    serverTime === 0 ? null : { endsAt: serverTime - clockOffsetMs, seconds };
  return {
    personId,
    asked,
    standIn,
    resigned,
    countdown: countdownTo(state.answerBy, state.answerSeconds),
    grace: countdownTo(state.graceEndsAt, graceSeconds),
    bankSeconds: state.bankSeconds < 0 ? null : state.bankSeconds,
  };
}

function oneOf<const Word extends string>(words: readonly Word[], text: string): Word | null {
  return words.find((word) => word === text) ?? null;
}
