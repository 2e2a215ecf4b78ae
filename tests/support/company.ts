import { games } from '@three-skulls/shared/games/registry';
import type { Match } from '@three-skulls/shared/engine/match';
import type { TableConnection } from '../../client/src/connection';
import { join, until } from './clients';
import type { TestServer } from './server';
import { prepareTable, type Scene } from './tables';

export const GAMES = games.map((game) => game.id);

/** Some way into a match, with a question in turn for this seat and no other. */
export function turnOf(seat: number) {
  return ({ step, prompts, rules, state }: Match) =>
    step >= 6 &&
    prompts.every((prompt, asked) => Boolean(prompt) === (asked === seat)) &&
    !rules.interrupt(state, seat);
}

/** Ann, who hosts, and Bo in mid-match, with Bo to move. `via` gives Bo another way to the server. */
export async function midMatch(
  server: TestServer,
  game: string,
  scene: Partial<Scene> = {},
  via: { url: string } = server,
) {
  const table = await prepareTable(server, { game, players: ['Ann', 'Bo'], until: turnOf(1), ...scene });
  const ann = await join(server, table.code, { token: table.tokens[0] });
  const bo = await join(via, table.code, { token: table.tokens[1] });
  await until(() => personOf(ann, bo)?.connected);
  return { ...table, ann, bo };
}

/** How one person appears at another's table. */
export function personOf(onlooker: TableConnection, { personId }: TableConnection) {
  return onlooker.table.people.find(({ id }) => id === personId);
}

/** All that a connection says of the match. */
export function placeOf({ seat, view, prompt, step }: TableConnection) {
  return { seat, view, prompt, step };
}

/** Resolves to the code that a request is refused with. */
export function refusalOf(request: Promise<unknown>) {
  return request.then(
    () => 'accepted',
    (error) => (error instanceof Error && error.message !== '' && 'code' in error ? error.code : error),
  );
}

/** Resolves when all that the table had sent to this connection has arrived. Replies come in order with the rest. */
export async function caughtUp(connection: TableConnection) {
  await refusalOf(connection.act('no prompt', null));
}
