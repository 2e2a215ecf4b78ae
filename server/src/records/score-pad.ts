import type { MeasuresMade, Result } from '@three-skulls/shared/engine/game';
import { sameJson } from '@three-skulls/shared/engine/json';
import { placesBy } from '@three-skulls/shared/engine/lists';
import { measures } from '@three-skulls/shared/games/registry';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import { foldName } from '@three-skulls/shared/protocol/names';
import type { HistoryEntry } from '@three-skulls/shared/protocol/records';
import { MAX_NAME_LENGTH } from '@three-skulls/shared/protocol/table';
import { parseInput, readName } from '@three-skulls/shared/table/input';
import { requireToken } from '@three-skulls/shared/table/devices';
import { requireGame } from '@three-skulls/shared/table/rulesets';
import type { StoredTable } from '@three-skulls/shared/table/stored';
import { z } from 'zod';
import type { PastPlayer } from '../store/history';
import { deletePadResult, readPadPlayers, savePadResult, type Scorer } from '../store/pad-results';
import type { Database } from '../store/schema';
import { hashToken } from '../table/services';
import { entryOf } from './history';
import { identifierFor, personIdsFor } from './identity';

const MIN_PLAYERS = 2;
const MAX_PLAYERS = 12;
const MAX_ROUNDS = 30;
const MAX_SCORE = 100_000;
/** With room for the number that tells two namesakes at a table apart. */
const MAX_PAD_NAME_LENGTH = MAX_NAME_LENGTH + ' (99)'.length;

const NOT_YOURS = 'Only the host, or whoever saved a result, can change it.';
const NO_SUCH_RESULT = `There is no such result of yours. ${NOT_YOURS}`;

const idSchema = z.string().regex(/^[A-Za-z0-9-]{8,64}$/, 'An id is 8 to 64 letters, digits and hyphens.');
const tokenSchema = z.object({ token: z.string().max(256) });
const resultSchema = tokenSchema.extend({
  id: idSchema,
  game: z.string(),
  names: z.array(z.string()).min(MIN_PLAYERS).max(MAX_PLAYERS),
  scores: z.array(z.int().min(-MAX_SCORE).max(MAX_SCORE)),
  places: z.array(z.int()).optional(),
});
const madeSchema = z.array(z.array(z.boolean()).max(MAX_ROUNDS)).optional();
const measuresSchema = z.object(Object.fromEntries(measures.map(({ id }) => [`${id}Made`, madeSchema])));

/** Enters a game played with real cards into the table's history, or corrects the one that has its id. */
export async function enterPadResult(database: Database, table: StoredTable, body: unknown): Promise<HistoryEntry> {
  const sent = parseInput(resultSchema, body);
  const made = parseInput(measuresSchema, body);
  const scorer = scorerAt(table, sent.token);
  const earlier = await readPadPlayers(database, table.code, sent.id);
  const players = padPlayers(table, distinctNames(sent.names), earlier);
  const match = { id: sent.id, game: requireGame(sent.game).id, players, result: resultOf(sent, made) };
  const endedAt = await savePadResult(database, scorer, { ...match, endedAt: Date.now() });
  if (endedAt === null) throw new Refusal('not-host', NOT_YOURS, { reason: 'result' });
  return entryOf({ ...match, status: 'score-pad', endedAt }, identifierFor(table));
}

/** Ties each name to its person. In a correction a name means whom it meant before, whoever bears it now. */
export function padPlayers(
  table: StoredTable,
  names: readonly string[],
  earlier: readonly PastPlayer[] = [],
): PastPlayer[] {
  const ids = personIdsFor(table, names);
  return names.map((name, seat) => {
    const before = earlier.find((player) => foldName(player.name) === foldName(name));
    const personId = before ? before.personId : ids[seat];
    return { name, bot: null, ...(personId !== undefined && { personId }) };
  });
}

export async function withdrawPadResult(
  database: Database,
  table: StoredTable,
  id: string,
  body: unknown,
): Promise<void> {
  const scorer = scorerAt(table, parseInput(tokenSchema, body).token);
  const deleted = await deletePadResult(database, scorer, parseInput(idSchema, id));
  if (!deleted) throw new Refusal('unknown-match', NO_SUCH_RESULT, { reason: 'result' });
}

function scorerAt(table: StoredTable, token: string): Scorer {
  const { person, keeper } = requireToken(table, hashToken(token));
  const isInCharge = person.owner === true || (person.id === table.hostId && person.trust === 'regular');
  return {
    code: table.code,
    personId: person.id,
    // What a borrowed device deleted would stay deleted after the loan.
    mayChangeAny: isInCharge && keeper === person,
  };
}

/** A pad knows its players by name alone, so two of one name would be counted as one. */
function distinctNames(typed: readonly string[]): string[] {
  const names = typed.map((name) => readName(name, MAX_PAD_NAME_LENGTH));
  const folded = names.map(foldName);
  const twin = names.find((name, seat) => folded.indexOf(foldName(name)) < seat);
  if (twin !== undefined)
    throw new Refusal('bad-name', `Two players are called ${twin}. Give each their own name.`, {
      reason: 'twins',
      name: twin,
    });
  return names;
}

function resultOf({ names, scores, places: claimed }: z.infer<typeof resultSchema>, made: MeasuresMade): Result {
  for (const [field, list] of Object.entries({ scores, places: claimed, ...made })) {
    if (list && list.length !== names.length) throw new Refusal('bad-request', `${field}: Give one for each name.`);
  }
  // A tie-break may part equal scores, but nothing puts a lower score ahead of a higher one.
  const places = placesBy(scores.map((score, seat) => [score, -(claimed?.[seat] ?? 0)]));
  if (claimed && !sameJson(places, claimed)) {
    throw new Refusal('bad-request', `places: They do not fit the scores, as ${places.join(', ')} would.`);
  }
  const winners = places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  return { winners, places, scores, ...made };
}
