import type { Result } from '@three-skulls/shared/engine/game';
import type { PastMatch, PastPlayer } from './history';
import { fromJson, toJson, type Database } from './schema';

/** Who asks for a change. A result may be changed by the person who saved it, and by an owner or host. */
export interface Scorer {
  readonly code: string;
  readonly personId: string;
  readonly mayChangeAny: boolean;
}

/** Saves or corrects a result, and gives the time at which it was first saved; `null` if it is someone else's. */
export async function savePadResult(
  database: Database,
  { code, personId, mayChangeAny }: Scorer,
  { id, game, endedAt, players, result }: Omit<PastMatch, 'status'> & { readonly result: Result },
): Promise<number | null> {
  const content = { game, final_players: toJson(players), result: toJson(result) };
  await database.updateTable('tables').set({ touched_at: endedAt }).where('code', '=', code).execute();
  const saved = await database
    .insertInto('pad_results')
    .values({ table_code: code, id, saved_by: personId, ended_at: endedAt, ...content })
    .onConflict((conflict) => {
      const correction = conflict.columns(['table_code', 'id']).doUpdateSet(content);
      return mayChangeAny ? correction : correction.where('pad_results.saved_by', '=', personId);
    })
    .returning('ended_at')
    .executeTakeFirst();
  return saved?.ended_at ?? null;
}

/** Empty for a result that has not been saved. */
export async function readPadPlayers(database: Database, code: string, id: string): Promise<readonly PastPlayer[]> {
  const query = database.selectFrom('pad_results').select('final_players').where('table_code', '=', code);
  const row = await query.where('id', '=', id).executeTakeFirst();
  return row ? fromJson(row.final_players) : [];
}

/** False if there is no such result, or it is someone else's. */
export async function deletePadResult(database: Database, scorer: Scorer, id: string): Promise<boolean> {
  const { numDeletedRows } = await database
    .deleteFrom('pad_results')
    .where('table_code', '=', scorer.code)
    .where('id', '=', id)
    .$if(!scorer.mayChangeAny, (query) => query.where('saved_by', '=', scorer.personId))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}
