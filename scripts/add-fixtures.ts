/** Saves what this version stores and exports under tests/fixtures/VERSION, which every later version must then open. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '@three-skulls/server/store/backup';
import { undoOf } from '@three-skulls/shared/engine/match';
import { games } from '@three-skulls/shared/games/registry';
import { joinTable } from '../client/src/connection';
import manifest from '../package.json' with { type: 'json' };
import { freezeMatches } from '../tests/support/freezing/matches';
import { freezeTables } from '../tests/support/freezing/tables';
import { translatedPack, variantNamed } from '../tests/support/freezing/variants';
import { startServer, type TestServer } from '../tests/support/server';
import { prepareTable, type Scene } from '../tests/support/tables';

const FOLDER = join('tests/fixtures', manifest.version);
const PLAYERS: Scene['players'] = ['Zoë', '李雷', { bot: 'normal' }];
const MID_MATCH = 20;
const OPTIONS: Readonly<Record<string, object>> = {
  'skull-king': variantNamed('expansion and every card').options,
  'skull-tales': variantNamed('house pack').options,
};

/** Now and then a move is taken back, in a game that allows it. */
function sceneOf(game: string, until: NonNullable<Scene['until']>): Scene {
  const choose: Scene['choose'] = (match, seat) =>
    match.step % 3 === 0 ? (undoOf(match, seat) ?? undefined) : undefined;
  return { game, options: OPTIONS[game], players: PLAYERS, until, choose };
}

async function saveRecord(server: TestServer, game: string): Promise<object> {
  const { code, matchId } = await prepareTable(
    server,
    sceneOf(game, ({ result }) => !!result),
  );
  const read = async (path: string): Promise<string> => (await fetch(`${server.url}api/${path}`)).text();
  writeFileSync(join(FOLDER, `${game}.json`), await read(`matches/${matchId}`));
  return { game, code, matchId, standings: JSON.parse(await read(`tables/${code}/standings`)) };
}

async function leaveRunning(server: TestServer, game: string): Promise<object> {
  const until: Scene['until'] = ({ step, prompts, rules, state }) =>
    step >= MID_MATCH && !!prompts[0] && !prompts[2] && !rules.interrupt(state, 0);
  const { code, tokens } = await prepareTable(server, sceneOf(game, until));
  const player = await joinTable(server.url, code, { token: tokens[0] ?? '' });
  await player.say('Back after supper');
  const { token, step, view, prompt, chat } = player;
  await player.close();
  return { game, code, token, seen: { step, view, prompt, chat } };
}

async function saveSamples(file: string): Promise<void> {
  const server = await startServer();
  try {
    const [finished, running] = [[], []] as [object[], object[]];
    for (const { id } of games) {
      finished.push(await saveRecord(server, id));
      running.push(await leaveRunning(server, id));
    }
    writeFileSync(join(FOLDER, 'pack.yaml'), translatedPack);
    await backUp(server.dataFolder, join(FOLDER, 'three-skulls.sqlite'));
    saveJson(file, { finished, running });
  } finally {
    await server.stop();
  }
}

function saveJson(file: string, data: unknown): void {
  writeFileSync(file, `${JSON.stringify(data)}\n`);
}

const SETS: Record<string, (file: string) => unknown> = {
  'tables.json': saveSamples,
  'matches.json': (file) => saveJson(file, freezeMatches()),
  'played-tables.json': async (file) => saveJson(file, await freezeTables(join(FOLDER, 'played-tables.sqlite'))),
};

mkdirSync(FOLDER, { recursive: true });
for (const [name, save] of Object.entries(SETS)) {
  const file = join(FOLDER, name);
  if (existsSync(file)) console.log(`Kept ${file}: what a release stored is never rewritten.`);
  else await save(file);
}
