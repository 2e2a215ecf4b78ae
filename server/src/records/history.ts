import type { HistoryEntry, HistoryPage } from '@three-skulls/shared/protocol/records';
import { z } from 'zod';
import { readHistory, type Cursor, type HistoryQuery, type PastMatch } from '../store/history';
import type { Database } from '../store/schema';

/** A page's `next`, as it comes back in `before`. */
export const bookmarkSchema: z.ZodType<Cursor> = z
  .string()
  .regex(/^\d{1,15}\.[\w-]{1,64}$/, "Give the page's `next`, unchanged.")
  .transform((text) => ({ endedAt: Number.parseInt(text, 10), id: text.slice(text.indexOf('.') + 1) }));

export async function historyPage(database: Database, query: HistoryQuery, limit: number): Promise<HistoryPage> {
  // One more than is shown tells whether another page follows.
  const matches = await readHistory(database, query, limit + 1);
  const last = matches.length > limit ? matches[limit - 1] : undefined;
  return { entries: matches.slice(0, limit).map(entryOf), next: last ? `${last.endedAt}.${last.id}` : null };
}

export function entryOf({ id, game, status, endedAt, players, result }: PastMatch): HistoryEntry {
  return {
    id,
    game,
    status,
    endedAt: new Date(endedAt).toISOString(),
    players: players.map(({ name, bot, standIn = false }) => ({ name, bot, standIn })),
    result,
  };
}
