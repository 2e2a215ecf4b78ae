import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { Faces } from '@three-skulls/shared/protocol/records';
import { parseInput } from '@three-skulls/shared/table/input';
import { requireGame } from '@three-skulls/shared/table/rulesets';
import type { StoredTable } from '@three-skulls/shared/table/stored';
import { Router, type Response } from 'express';
import { z } from 'zod';
import { recordOf, recordText } from '../records/export';
import { bookmarkSchema, historyPage } from '../records/history';
import { identifierFor } from '../records/identity';
import { countLeague, type LeagueQuery } from '../records/league';
import { enterPadResult, padPlayers, withdrawPadResult } from '../records/score-pad';
import { historySheet, leagueSheet, standingsSheet } from '../records/sheets';
import { countPeopleRecords, countStandings } from '../records/standings';
import { readPlayers, readWholeHistory, type PastPlayer } from '../store/history';
import type { Store } from '../store/open-store';
import { requireTable } from './tables';

const DEFAULT_PAGE_SIZE = 20;
const MAX_PAGE_SIZE = 100;
const MAX_PEOPLE_ASKED = 12;

const limitSchema = z.coerce.number().int().min(1).max(MAX_PAGE_SIZE);
const gameQuery = z.object({
  game: z
    .string()
    .transform((id) => requireGame(id).id)
    .optional(),
});
const historyQuery = gameQuery.extend({
  before: bookmarkSchema.optional(),
  limit: limitSchema.default(DEFAULT_PAGE_SIZE),
});
const standingsQuery = gameQuery.extend({
  offset: z.coerce.number().int().min(0).default(0),
  limit: limitSchema.default(MAX_PAGE_SIZE),
});
const leagueQuery = gameQuery.extend({
  season: z.string().optional(),
  number: z.coerce.number().int().min(0).optional(),
});
const peopleSchema = z.array(z.string()).max(MAX_PEOPLE_ASKED);
const idsQuery = z.object({
  ids: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(peopleSchema),
});
const namesQuery = z.object({ name: z.preprocess((names) => [names].flat(), peopleSchema) });

/** A match's id opens its record and its players' faces. A table's code opens its history, standings and league. */
export function recordRoutes(store: Store): Router {
  const { database } = store;

  async function standingsAt(typedCode: string, game: string | undefined) {
    const table = await requireTable(store, typedCode);
    return countStandings(readWholeHistory(database, { code: table.code, game }), table);
  }

  async function leagueAt(typedCode: string, query: LeagueQuery) {
    const table = await requireTable(store, typedCode);
    return countLeague(readWholeHistory(database, { code: table.code }), table, query);
  }

  return Router()
    .get('/api/matches/:id', async (request, response) => {
      const record = recordOf(await store.readMatch(request.params.id));
      download(response, `${record.game}-${record.endedAt.slice(0, 10)}-${request.params.id}.json`, recordText(record));
    })
    .get('/api/matches/:id/faces', async (request, response) => {
      const { id } = request.params;
      const match = /^[\w-]+$/.test(id) ? await readPlayers(database, id) : null;
      if (!match) throw new Refusal('unknown-match');
      response.json(facesOf(await requireTable(store, match.code), match.players));
    })
    .get('/api/tables/:code/history', async (request, response) => {
      const { limit, ...query } = parseInput(historyQuery, request.query);
      const table = await requireTable(store, request.params.code);
      response.json(await historyPage(database, { ...query, code: table.code }, limit, identifierFor(table)));
    })
    .get('/api/tables/:code/history.csv', async (request, response) => {
      const { game } = parseInput(gameQuery, request.query);
      const table = await requireTable(store, request.params.code);
      const history = readWholeHistory(database, { code: table.code, game });
      download(response, 'three-skulls-history.csv', await historySheet(history, identifierFor(table)));
    })
    .get('/api/tables/:code/standings', async (request, response) => {
      const { game, offset, limit } = parseInput(standingsQuery, request.query);
      const games = await standingsAt(request.params.code, game);
      response.json(games.map((all) => ({ ...all, standings: all.standings.slice(offset, offset + limit) })));
    })
    .get('/api/tables/:code/standings.csv', async (request, response) => {
      const { game } = parseInput(gameQuery, request.query);
      download(response, 'three-skulls-standings.csv', standingsSheet(await standingsAt(request.params.code, game)));
    })
    .get('/api/tables/:code/league', async (request, response) => {
      response.json(await leagueAt(request.params.code, parseInput(leagueQuery, request.query)));
    })
    .get('/api/tables/:code/league.csv', async (request, response) => {
      const league = await leagueAt(request.params.code, parseInput(leagueQuery, request.query));
      download(response, 'three-skulls-league.csv', leagueSheet(league));
    })
    .get('/api/tables/:code/people/records', async (request, response) => {
      const { ids } = parseInput(idsQuery, request.query);
      const table = await requireTable(store, request.params.code);
      response.json(await countPeopleRecords(readWholeHistory(database, { code: table.code }), table, ids));
    })
    .get('/api/tables/:code/people/faces', async (request, response) => {
      const { name: names } = parseInput(namesQuery, request.query);
      const table = await requireTable(store, request.params.code);
      response.json(facesOf(table, padPlayers(table, names)));
    })
    .post('/api/tables/:code/results', async (request, response) => {
      const table = await requireTable(store, request.params.code);
      response.json(await enterPadResult(database, table, request.body));
    })
    .delete('/api/tables/:code/results/:id', async (request, response) => {
      const table = await requireTable(store, request.params.code);
      await withdrawPadResult(database, table, request.params.id, request.body);
      response.status(204).end();
    });
}

function facesOf(table: StoredTable, players: readonly PastPlayer[]): Faces {
  return { looks: identifierFor(table)(players).map(({ look }) => look) };
}

/** Files get passed around, so no name of one holds the invite code. */
function download(response: Response, fileName: string, text: string): void {
  response.attachment(fileName).send(text);
}
