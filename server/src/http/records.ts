import { parseInput } from '@three-skulls/shared/table/input';
import { requireGame } from '@three-skulls/shared/table/rulesets';
import { Router, type Response } from 'express';
import { z } from 'zod';
import { recordOf, recordText } from '../records/export';
import { bookmarkSchema, historyPage } from '../records/history';
import { enterPadResult, withdrawPadResult } from '../records/score-pad';
import { historySheet, standingsSheet } from '../records/sheets';
import { countStandings } from '../records/standings';
import { readWholeHistory } from '../store/history';
import type { Store } from '../store/open-store';
import { requireTable } from './tables';

const DEFAULT_PAGE_SIZE = 20;
const MAX_PAGE_SIZE = 100;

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

/** A match's id opens its record and nothing else. A table's code opens its history and standings. */
export function recordRoutes(store: Store): Router {
  const { database } = store;

  async function standingsAt(typedCode: string, game: string | undefined) {
    const { code, people } = await requireTable(store, typedCode);
    return countStandings(readWholeHistory(database, { code, game }), people);
  }

  return Router()
    .get('/api/matches/:id', async (request, response) => {
      const record = recordOf(await store.readMatch(request.params.id));
      download(response, `${record.game}-${record.endedAt.slice(0, 10)}-${request.params.id}.json`, recordText(record));
    })
    .get('/api/tables/:code/history', async (request, response) => {
      const { limit, ...query } = parseInput(historyQuery, request.query);
      const { code } = await requireTable(store, request.params.code);
      response.json(await historyPage(database, { ...query, code }, limit));
    })
    .get('/api/tables/:code/history.csv', async (request, response) => {
      const { game } = parseInput(gameQuery, request.query);
      const { code } = await requireTable(store, request.params.code);
      download(response, 'three-skulls-history.csv', await historySheet(readWholeHistory(database, { code, game })));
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

/** Files get passed around, so no name of one holds the invite code. */
function download(response: Response, fileName: string, text: string): void {
  response.attachment(fileName).send(text);
}
