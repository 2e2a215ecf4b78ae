import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { join, playToEnd } from '../support/clients';
import { run, scratchFolders } from '../support/command';
import { ask } from '../support/http';
import { BUILD, serverForTests } from '../support/server';

const FIXTURES = 'tests/fixtures';
const newFolder = scratchFolders();

describe.each(readdirSync(FIXTURES))('what version %s stored', (version) => {
  const file = (name: string) => joinPath(FIXTURES, version, name);
  const { finished, running }: Record<string, Record<string, never>[]> = JSON.parse(
    readFileSync(file('tables.json'), 'utf8'),
  );
  const DATA_DIR = newFolder();
  copyFileSync(file('three-skulls.sqlite'), joinPath(DATA_DIR, 'three-skulls.sqlite'));
  const server = serverForTests({ DATA_DIR, KEEP_TABLES_DAYS: '0' });
  const threeSkulls = (...words: string[]) => run([process.execPath, joinPath(BUILD, 'cli.js'), ...words]);

  test.each(running)('$game: a running match goes on from the same view and prompt', async ({ code, token, seen }) => {
    const player = await join(server, code, { token });
    const { step, view, prompt, chat } = player;
    expect({ step, view, prompt, chat }).toMatchObject(seen);
    await player.remove(player.table.seats[1].personId);
    await playToEnd(player);
    expect(player.result!.winners).not.toEqual([]);
  });

  test.each(finished)(
    '$game: a finished match keeps its record and standings, and its export verifies',
    async (table) => {
      const { seed, decisions, result, commitment } = JSON.parse(readFileSync(file(`${table.game}.json`), 'utf8'));
      const fetched = async (path: string) => JSON.parse((await ask(server, `api/${path}`)).text);
      expect(await fetched(`matches/${table.matchId}`)).toMatchObject({ seed, decisions, result, commitment });
      expect(await fetched(`tables/${table.code}/standings`)).toMatchObject(table.standings);
      expect(await threeSkulls('verify', file(`${table.game}.json`), '--commitment', commitment)).toMatchObject({
        status: 0,
      });
    },
  );

  test('its content pack is still sound', async () => {
    expect(await threeSkulls('check-pack', file('pack.yaml'))).toMatchObject({ status: 0 });
  });
});
