import type { Progress } from '@three-skulls/shared/engine/game';
import type { TableSummary } from '@three-skulls/shared/protocol/http';
import { displayName } from '@three-skulls/shared/protocol/table';
import type { StoredTable } from '../store/store';
import { isMatchRunning } from './facts';
import { requirePerson, seatedPeople } from './people';

/** What someone at the door may know. */
export function summaryOf(table: StoredTable, mostSeats: number, progress: Progress | null): TableSummary {
  const running = isMatchRunning(table);
  const seated = seatedPeople(table);
  const players =
    running && table.match ? table.match.seats.map((seat) => requirePerson(table, seat.personId)) : seated;
  return {
    code: table.code,
    game: table.game,
    phase: running ? 'playing' : table.match ? 'finished' : 'lobby',
    host: displayName(requirePerson(table, table.hostId)),
    players: players.map(displayName),
    freeSeats: running ? 0 : Math.max(0, mostSeats - seated.length),
    locked: table.settings.locked,
    progress,
  };
}
