import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Game } from '@three-skulls/shared/engine/game';
import { decodeSavedText, savedSizeOver } from '@three-skulls/shared/engine/saved-text';
import { games } from '@three-skulls/shared/games/registry';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { GameInfo } from '@three-skulls/shared/protocol/http';
import { chooseRuleset, requireGame } from '@three-skulls/shared/table/rulesets';
import { Router } from 'express';
import { z } from 'zod';

const PACK_FILE = /\.ya?ml$/i;

export function gameRoutes(packsFolder: string): Router {
  const infos = games.map(infoOf);
  return Router()
    .get('/api/games', (_request, response) => {
      response.json(infos);
    })
    .get('/api/games/:game/packs', async (request, response) => {
      response.json(await packNames(packsFolder, requireGame(request.params.game)));
    })
    .get('/api/games/:game/packs/:name', async (request, response) => {
      const game = requireGame(request.params.game);
      response.type('text/plain').send(await readPack(packsFolder, game, request.params.name));
    });
}

function infoOf(game: Game): GameInfo {
  const { properties = {}, ...schema } = z.toJSONSchema(game.options, { io: 'input', unrepresentable: 'any' });
  const fields = Object.entries(properties).filter(([name]) => name !== game.packs?.option);
  return {
    id: game.id,
    seats: chooseRuleset(game.id, {}).next.seats,
    usualMinutes: game.usualMinutes,
    optionsSchema: { ...schema, properties: Object.fromEntries(fields) },
    packs: game.packs ? { option: game.packs.option, mostBytes: game.packs.mostBytes } : null,
    standingQuestions: (game.standingQuestions ?? []).map(({ id, choices }) => ({ id, choices })),
  };
}

/** Having no packs folder is the usual case, and no fault. */
async function packNames(folder: string, game: Game): Promise<string[]> {
  const names = game.packs ? await readdir(folder).catch(() => []) : [];
  return names.filter((name) => PACK_FILE.test(name)).sort();
}

/** Only a listed name is read, so no path can lead out of the folder. */
async function readPack(folder: string, game: Game, name: string): Promise<string> {
  if (!game.packs || !(await packNames(folder, game)).includes(name)) throw new Refusal('not-found');
  const path = join(folder, name);
  const { mostBytes } = game.packs;
  if ((await stat(path)).size >= savedSizeOver(mostBytes)) {
    throw new Refusal('bad-options', `That pack is larger than the limit of ${mostBytes / 1024} KB.`, {
      reason: 'largePack',
      kilobytes: mostBytes / 1024,
    });
  }
  return decodeSavedText(await readFile(path));
}
