import { setTimeout as sleep } from 'node:timers/promises';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { rulesetOf } from '@three-skulls/shared/table/rulesets';
import {
  joinTable,
  openTable,
  type JoinRequest,
  type OpenRequest,
  type TableConnection,
} from '../../client/src/connection';

const PATIENCE_MS = 40_000;

const opened = new Set<TableConnection>();
afterEach(async () => {
  await Promise.all([...opened].map((connection) => connection.close()));
  opened.clear();
});

function closedAfterTest(connection: TableConnection) {
  opened.add(connection);
  return connection;
}

/** Opens a table at the instant pace. The connection is closed when the test ends. */
export async function open({ url }: { url: string }, request: Partial<OpenRequest> & { game: string }) {
  return closedAfterTest(await openTable(url, { name: 'Ann', pace: 'instant', ...request }));
}

export async function join({ url }: { url: string }, code: string, request: JoinRequest) {
  return closedAfterTest(await joinTable(url, code, request));
}

/** Waits for a condition, and gives its value. */
export async function until<Value>(condition: () => Value | Promise<Value>, patienceMs = PATIENCE_MS) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const value = await condition();
    if (value) return value as NonNullable<Value>;
    if (Date.now() > deadline) throw new Error(`This never held: ${condition}`);
    await sleep(5);
  }
}

/** What the Normal bot would answer to a connection's open prompt. */
export function sensibleAction({ table, view, prompt, step }: TableConnection) {
  const { game, options, rulesVersion } = table.match!;
  return rulesetOf(game, options, rulesVersion).bots.normal(
    { view: view!, actions: prompt!.actions },
    fastRandom(step),
  );
}

export function answer(player: TableConnection) {
  return player.act(player.prompt!.id, sensibleAction(player));
}

/** Resolves at a connection's next change. */
export function nextChange(connection: TableConnection) {
  return new Promise<void>((resolve) => {
    const stop = connection.on('change', () => {
      stop();
      resolve();
    });
  });
}

/** When two seats are asked at once, as to concede, one's answer may close the other's question or end the match. */
async function answerUnlessSettled(player: TableConnection) {
  const { id } = player.prompt!;
  await answer(player).catch((refusal) => {
    if (!['stale-prompt', 'no-match'].includes(refusal.code) || player.prompt?.id === id) throw refusal;
  });
}

/** Answers every prompt of these players, until each has seen the match end. */
export async function playToEnd(...players: TableConnection[]) {
  await Promise.all(
    players.map(async (player) => {
      await until(() => player.table.match);
      while (player.table.phase === 'playing' && player.status !== 'closed') {
        await (player.prompt && !player.table.paused ? answerUnlessSettled(player) : nextChange(player));
      }
    }),
  );
}
