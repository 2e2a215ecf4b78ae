import type { Database } from './schema';

// An owner's link is kept apart from its table, which a server may have in memory and would save over it.

export const OWNER_LINK_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

/** It replaces any earlier link to that table. */
export async function saveOwnerLink(database: Database, code: string, tokenHash: string): Promise<void> {
  const link = { token_hash: tokenHash, expires_at: Date.now() + OWNER_LINK_DAYS * DAY_MS };
  await database
    .insertInto('owner_links')
    .values({ table_code: code, ...link })
    .onConflict((conflict) => conflict.column('table_code').doUpdateSet(link))
    .execute();
}

export async function isOwnerLink(database: Database, code: string, tokenHash: string): Promise<boolean> {
  const query = database.selectFrom('owner_links').select('expires_at').where('table_code', '=', code);
  const link = await query.where('token_hash', '=', tokenHash).executeTakeFirst();
  return link !== undefined && link.expires_at > Date.now();
}

export async function spendOwnerLink(database: Database, code: string, tokenHash: string): Promise<void> {
  await database.deleteFrom('owner_links').where('table_code', '=', code).where('token_hash', '=', tokenHash).execute();
}
