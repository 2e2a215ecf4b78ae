import type { GameTypes } from '@three-skulls/shared/engine/game';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { JoinRequest, OpenRequest } from '@three-skulls/shared/protocol/http';
import { readInviteCode } from '@three-skulls/shared/protocol/invite-code';
import { callApi } from './api';
import { Connection } from './connection';
import { openVisit, requestAdmission } from './session';
import type { TableConnection } from './table-connection';

export { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
export type { JoinRequest, OpenRequest } from '@three-skulls/shared/protocol/http';
export type { DeviceInfo, KnownPerson, PersonCard } from '@three-skulls/shared/protocol/people';
export type { ChatLine, TableInfo, TableSettings } from '@three-skulls/shared/protocol/table';
export type { Happening, Prompt, Status, TableConnection } from './table-connection';

/** Opens a table, and seats its host. `url` is the address that a browser would open. */
export async function openTable<Types extends GameTypes = GameTypes>(
  url: string,
  request: OpenRequest,
): Promise<TableConnection<Types>> {
  const { code, token } = await callApi<{ code: string; token: string }>(url, 'api/tables', request ?? {});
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
  const address = { url, code, build: request?.build };
  const admission = await requestAdmission(address, request ?? {});
  // The seat is already theirs, so a socket that fails is worth another try: joining afresh would take a second seat.
  const visit = await openVisit(address, admission).catch(async (error: unknown) => {
    if (error instanceof Refusal && error.code !== 'unreachable') throw error;
    return openVisit(address, await requestAdmission(address, { token: admission.token }));
  });
  const connection: Pick<TableConnection, 'code'> = new Connection(address, visit);
  // The caller names the game's types, and the server is trusted to send that game.
  return connection as TableConnection<Types>;
}
