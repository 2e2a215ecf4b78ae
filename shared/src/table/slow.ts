import { Refusal } from '../protocol/errors';
import { SLOW_CLOCK_SECONDS, MAX_LIVE_CLOCK_SECONDS, type TableSettings } from '../protocol/table';
import { requirePerson } from './people';
import type { StoredTable } from './stored';

// A slow table is played over days. Absence changes nothing at it: only its deadlines move it on, and they are stored.

/** It pauses once each of its people has missed this many deadlines, with no sign of life from any of them. */
const MAX_MISSED_EACH = 2;
/** Or once they have missed this many between them, since someone who is out of the match is never asked. */
const MAX_MISSED_IN_ALL = 12;

export function isSlow({ settings }: StoredTable): boolean {
  return settings.pace === 'slow';
}

/** A clock that was set for one pace makes no sense at the other, so it is turned off unless a new one is given. */
export function clockAfter(
  before: TableSettings,
  { pace = before.pace, clock }: Partial<TableSettings>,
): TableSettings['clock'] {
  const slow = pace === 'slow';
  if (!clock) return slow === (before.pace === 'slow') ? before.clock : { mode: 'off', seconds: slow ? 86_400 : 60 };
  if (clock.mode === 'off') return clock;
  if (!slow && clock.seconds > MAX_LIVE_CLOCK_SECONDS)
    throw new Refusal('bad-request', 'A live clock runs for a day at most.');
  if (slow && (clock.mode === 'bank' || clock.seconds < SLOW_CLOCK_SECONDS.min)) {
    throw new Refusal('bad-request', 'A slow table has no clock, or 10 seconds to 14 days for each decision.');
  }
  return clock;
}

export function withMissed(stored: StoredTable, seat: number): StoredTable {
  const { match } = stored;
  return match && isSlow(stored) ? { ...stored, match: { ...match, missed: [...(match.missed ?? []), seat] } } : stored;
}

/** For when someone has connected or sent a command. Only a player's sign of life counts. */
export function withMissesForgiven(stored: StoredTable, personId: string): StoredTable {
  const { match } = stored;
  if (!match?.missed || !match.seats.some((held) => held.personId === personId && !held.resigned)) return stored;
  return { ...stored, match: { ...match, missed: undefined } };
}

export function isDeserted(stored: StoredTable): boolean {
  const { missed, seats = [] } = stored.match ?? {};
  if (!missed) return false;
  const timesMissed = seats.flatMap(({ personId, resigned }, seat) =>
    resigned || requirePerson(stored, personId).bot ? [] : [missed.filter((one) => one === seat).length],
  );
  return (
    timesMissed.length > 0 &&
    (missed.length >= MAX_MISSED_IN_ALL || timesMissed.every((times) => times >= MAX_MISSED_EACH))
  );
}
