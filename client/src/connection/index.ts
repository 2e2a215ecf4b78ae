import type { GameTypes } from '@three-skulls/shared/engine/game';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { JoinRequest, OpenRequest } from '@three-skulls/shared/protocol/http';
import { readInviteCode } from '@three-skulls/shared/protocol/invite-code';
import { callApi } from './api';
import { Connection } from './connection';
import { openLink, requestAdmission } from './session';
import type { TableConnection } from './table-connection';

export { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
export type { JoinRequest, OpenRequest } from '@three-skulls/shared/protocol/http';
export type { ChatLine, TableInfo, TableSettings } from '@three-skulls/shared/protocol/table';
export type { Happening, Prompt, Status, TableConnection } from './table-connection';

/** Opens a table, and seats its host. `url` is the address that a browser would open. */
export async function openTable<Types extends GameTypes = GameTypes>(
  url: string,
  request: OpenRequest,
): Promise<TableConnection<Types>> {
  const { code, token } = await callApi<{ code: string; token: string }>(url, 'api/tables', request);
  return joinTable<Types>(url, code, { token });
}

/** Joins by name as a player or a spectator, or by token as whoever it belongs to. */
export async function joinTable<Types extends GameTypes = GameTypes>(
  url: string,
  typedCode: string,
  request: JoinRequest,
): Promise<TableConnection<Types>> {
  const code = readInviteCode(String(typedCode));
  if (code === null) throw new Refusal('unknown-table');
  const admission = await requestAdmission(url, code, request);
  // The seat is already theirs, so a socket that fails is worth another try: joining afresh would take a second seat.
  const link = await openLink(url, code, admission).catch(async (error: unknown) => {
    if (error instanceof Refusal && error.code !== 'unreachable') throw error;
    return openLink(url, code, await requestAdmission(url, code, { token: admission.token }));
  });
  const connection: Pick<TableConnection, 'code'> = new Connection(url, code, link);
  // The caller names the game's types, and the server is trusted to send that game.
  return connection as TableConnection<Types>;
}
