import { cpSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { resumeMatch } from '@three-skulls/shared/engine/match';
import { rulesetOf } from '@three-skulls/shared/table/rulesets';
import { build } from 'esbuild';
import { bundleOptions } from '../../scripts/build/server.js';
import { answer, join, open, until } from '../support/clients';
import { caughtUp, GAMES, midMatch, refusalOf } from '../support/company';
import { BUILD, startServer, type TestServer } from '../support/server';

/** Inside the checkout, where the dependencies are. */
const FOLDER = resolve(`.cache/faulty-${process.pid}`);

let server: TestServer;

beforeAll(async () => {
  await build(bundleOptions(FOLDER, { cli: 'tests/support/faulty-server.ts' }));
  cpSync(`${BUILD}/web`, `${FOLDER}/web`, { recursive: true });
  server = await startServer({}, [`${FOLDER}/cli.js`]);
});

afterAll(async () => {
  await server.stop();
  rmSync(FOLDER, { recursive: true });
});

async function loggedFault(matchId: string) {
  return JSON.parse(
    await until(() =>
      server
        .log()
        .split('\n')
        .slice(0, -1)
        .find((line) => line.includes(matchId)),
    ),
  );
}

describe.each(GAMES)('%s', (game) => {
  test('an exception in the rules stops that match alone, with a message and a record that replays', async () => {
    const neighbours = await midMatch(server, game);
    const host = await open(server, { game });
    const players = [
      host,
      await join(server, host.code, { name: 'Bo' }),
      await join(server, host.code, { name: 'Cy' }),
    ];
    await host.start();

    const outcomes = [];
    for (let step = 0; step < 3; step++) {
      await Promise.all(players.map(caughtUp));
      outcomes.push(await refusalOf(answer(players.find(({ prompt }) => prompt)!)));
    }
    expect(outcomes).toEqual(['accepted', 'accepted', 'match-stopped']);
    await until(() => players.every(({ table, prompt }) => table.phase === 'stopped' && !prompt));

    const { err, record } = await loggedFault(host.table.match!.id);
    const { rules } = rulesetOf(game, record.options);
    expect(err.message).toBe('A planted fault in the rules');
    expect(rules.sharedView(resumeMatch(rules, 3, record.seed, record.decisions).state)).toEqual(host.view!.shared);
    await answer(neighbours.bo);
  });

  test('an exception in a bot stops its match, and the table can play another', async () => {
    const host = await open(server, { game });
    await host.addBot('easy');
    await host.start();
    await until(async () => {
      if (host.prompt) await refusalOf(answer(host));
      return host.table.phase === 'stopped';
    });
    expect((await loggedFault(host.table.match!.id)).err.message).toContain('A planted fault in a bot');

    await host.remove(host.table.people[1].id);
    await host.addBot('normal');
    await host.start();
    expect(host.table.phase).toBe('playing');
  });
});
