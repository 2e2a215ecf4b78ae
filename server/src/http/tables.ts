import { settingsSchema } from '@three-skulls/shared/protocol/commands';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { OpenRequest, TokenHolder } from '@three-skulls/shared/protocol/http';
import { readInviteCode } from '@three-skulls/shared/protocol/invite-code';
import { newTable } from '@three-skulls/shared/table/admission';
import { absentRegulars } from '@three-skulls/shared/table/details';
import { findDevice, requireToken } from '@three-skulls/shared/table/devices';
import { parseInput } from '@three-skulls/shared/table/input';
import { firstOwnerOf } from '@three-skulls/shared/table/owning';
import { cardOf, seatOf } from '@three-skulls/shared/table/people';
import { rulesetOf } from '@three-skulls/shared/table/rulesets';
import { turnStatusOf } from '@three-skulls/shared/table/schedule';
import type { StoredTable } from '@three-skulls/shared/table/stored';
import { summaryOf } from '@three-skulls/shared/table/summary';
import { Router, type Request } from 'express';
import { z } from 'zod';
import type { Directory } from '../colyseus/directory';
import { withDeadline } from '../deadline';
import type { TableStore } from '../store/store';
import { contextNow, hashToken, newToken, type TableServices } from '../table/services';

const MAX_LISTED = 100;
const MAX_CODE_ATTEMPTS = 20;
// In a cluster the directory waits on Redis, where Colyseus sets no deadline. A join may also wait out a lease.
const LIST_TIMEOUT_MS = 5000;
const JOIN_TIMEOUT_MS = 12_000;

/** Below `/api`. */
const JOIN_PATH = /^\/tables\/([^/]+)\/join$/;

const openSchema = settingsSchema.extend({ name: z.string(), game: z.string(), options: z.unknown().optional() });
const joinSchema = z
  .object({
    name: z.string(),
    watch: z.boolean(),
    token: z.string().max(256),
    ownerLink: z.string().max(256),
    resume: z.string().max(64),
    device: z.string().max(40),
  })
  .partial();
const tokenSchema = joinSchema.pick({ token: true }).required();

export function tableRoutes(services: TableServices, directory: Directory): Router {
  const { store } = services;
  return Router()
    .post('/api/tables', async (request, response) => {
      response.status(201).json(await openTable(services, parseInput(openSchema, request.body)));
    })
    .get('/api/tables', async (_request, response) => {
      const tables = await withDeadline(directory.listed(), LIST_TIMEOUT_MS);
      response.json(tables.sort((one, other) => other.freeSeats - one.freeSeats).slice(0, MAX_LISTED));
    })
    .get('/api/tables/:code', async (request, response) => {
      const table = await requireTable(store, request.params.code);
      await services.packs.readAhead({ game: table.game, options: table.options, stored: true });
      response.json(summaryOf(table, rulesetOf(table.game, table.options).next.seats.max, null));
    })
    .get('/api/tables/:code/regulars', async (request, response) => {
      const table = await requireTable(store, request.params.code);
      response.json(absentRegulars(table, await withDeadline(directory.presentAt(table.code), LIST_TIMEOUT_MS)));
    })
    .post('/api/tables/:code/who', async (request, response) => {
      const table = await requireTable(store, request.params.code);
      const tokenHash = hashToken(parseInput(tokenSchema, request.body).token);
      const holder: TokenHolder = (await store.isOwnerLink(table.code, tokenHash))
        ? { ...cardOf(firstOwnerOf(table)), isOwnerLink: true }
        : cardOf(requireToken(table, tokenHash).keeper);
      response.json(holder);
    })
    .post('/api/tables/:code/turn', async (request, response) => {
      const table = await requireTable(store, request.params.code);
      const { person } = requireToken(table, hashToken(parseInput(tokenSchema, request.body).token));
      response.json(turnStatusOf(await store.readSchedule(table.code), seatOf(table, person.id), Date.now()));
    })
    .post('/api/tables/:code/join', async (request, response) => {
      const { code } = await requireTable(store, request.params.code);
      response.json(await withDeadline(directory.enter(code, parseInput(joinSchema, request.body)), JOIN_TIMEOUT_MS));
    });
}

export async function requireTable(store: TableStore, typedCode: string): Promise<StoredTable> {
  const code = readInviteCode(typedCode);
  const table = code === null ? null : await store.readTable(code);
  if (!table) throw new Refusal('unknown-table');
  return table;
}

/** The hash of the token in a request to join, if that token has a place at the table. */
export async function seatedTokenOf(
  store: TableStore,
  { method, path, body }: Request<unknown, unknown, unknown>,
): Promise<string | null> {
  const code = method === 'POST' ? readInviteCode(JOIN_PATH.exec(path)?.[1] ?? '') : null;
  const token = tokenSchema.safeParse(body).data?.token;
  if (code === null || token === undefined) return null;
  const [table, tokenHash] = [await store.readTable(code), hashToken(token)];
  return table && findDevice(table, (device) => device.tokenHash === tokenHash) ? tokenHash : null;
}

async function openTable(
  { store, packs, limits, log }: TableServices,
  request: OpenRequest,
): Promise<{ code: string; token: string }> {
  await packs.readAhead({ game: request.game, options: request.options, stored: false });
  for (let attempt = 0; attempt < MAX_CODE_ATTEMPTS; attempt++) {
    const token = newToken();
    const table = newTable(request, hashToken(token), contextNow(limits));
    if (!(await store.createTable(table))) continue;
    log.info({ game: table.game, pace: table.settings.pace }, 'A table was opened');
    return { code: table.code, token };
  }
  throw new Refusal('busy');
}
