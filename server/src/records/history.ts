import { itemAt } from '@three-skulls/shared/engine/lists';
import { foldName } from '@three-skulls/shared/protocol/names';
import type { HistoryEntry, HistoryPage, HistoryPlayer } from '@three-skulls/shared/protocol/records';
import { z } from 'zod';
import { readHistory, type Cursor, type HistoryQuery, type PastMatch } from '../store/history';
import type { Database } from '../store/schema';
import type { Identify } from './identity';

/** A page's `next`, as it comes back in `before`. */
export const bookmarkSchema: z.ZodType<Cursor> = z
  .string()
  .regex(/^\d{1,15}\.[\w-]{1,64}$/, "Give the page's `next`, unchanged.")
  .transform((text) => ({ endedAt: Number.parseInt(text, 10), id: text.slice(text.indexOf('.') + 1) }));

export async function historyPage(
  database: Database,
  query: HistoryQuery,
  limit: number,
  identify: Identify,
): Promise<HistoryPage> {
  // One more than is shown tells whether another page follows.
  const matches = await readHistory(database, query, limit + 1);
  const last = matches.length > limit ? matches[limit - 1] : undefined;
  return {
    entries: matches.slice(0, limit).map((match) => entryOf(match, identify)),
    next: last ? `${last.endedAt}.${last.id}` : null,
  };
}

export function entryOf(match: PastMatch, identify: Identify): HistoryEntry {
  const { id, game, status, endedAt, result } = match;
  return { id, game, status, endedAt: new Date(endedAt).toISOString(), players: playersOf(match, identify), result };
}

/** A match's players as they are known today. */
export function playersOf({ status, players }: PastMatch, identify: Identify): HistoryPlayer[] {
  return identify(players).map(({ name, look, bot }, seat) => {
    const { name: written, standIn = false, playedBy } = itemAt(players, seat);
    // A pad's own spelling of a name stands for as long as it is that person's name.
    const keepsSpelling = status === 'score-pad' && (written === name || foldName(written) === foldName(name));
    return { name: keepsSpelling ? written : name, bot, standIn, look, ...(playedBy && { playedBy }) };
  });
}
