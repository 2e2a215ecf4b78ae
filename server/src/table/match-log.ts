import { createHash } from 'node:crypto';
import type { TableChange } from '@three-skulls/shared/table/stored';
import type { Table } from '@three-skulls/shared/table/table';
import type { Logger } from 'pino';

/** Logs a match that a stored change has begun or ended. No line holds a code, a token or a name. */
export function logMatch(log: Logger, { stored, live }: Table, { start, end }: TableChange): void {
  if (end) {
    const facts = { game: stored.game, status: end.status, decisions: live?.match.step };
    log.info({ match: tagOf(end.matchId), ...facts }, 'A match ended');
  }
  if (start) {
    const bots = start.players.filter(({ bot }) => bot).length;
    log.info({ match: tagOf(start.id), game: start.game, people: start.players.length - bots, bots }, 'A match began');
  }
}

/** Ties a match's end to its beginning. Its own id would open its replay. */
function tagOf(matchId: string): string {
  return createHash('sha256').update(matchId).digest('hex').slice(0, 8);
}
