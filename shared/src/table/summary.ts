import type { Progress } from '../engine/game';
import type { TableSummary } from '../protocol/http';
import { displayName } from '../protocol/table';
import type { StoredTable } from './stored';
import { isMatchRunning, type Table } from './table';
import { requirePerson, seatedPeople } from './people';
import { isAnyoneHere } from './presence';

/** What someone who has only the code may know. */
export function summaryOf(stored: StoredTable, maxSeats: number, progress: Progress | null): TableSummary {
  const running = isMatchRunning(stored);
  const seated = seatedPeople(stored);
  const players =
    running && stored.match ? stored.match.seats.map((seat) => requirePerson(stored, seat.personId)) : seated;
  return {
    code: stored.code,
    title: stored.settings.title,
    pace: stored.settings.pace,
    game: stored.game,
    phase: running ? 'playing' : stored.match ? 'finished' : 'lobby',
    host: displayName(requirePerson(stored, stored.hostId)),
    players: players.map(displayName),
    freeSeats: running ? 0 : Math.max(0, maxSeats - seated.length),
    locked: stored.settings.locked,
    progress,
  };
}

/** What the home page shows of a table, while it is listed and someone is at it. */
export function listingOf({ stored, ruleset, live, presence }: Table): TableSummary | null {
  if (!stored.settings.listed || !isAnyoneHere(presence)) return null;
  return summaryOf(stored, ruleset.next.seats.max, live && isMatchRunning(stored) ? live.progress : null);
}
