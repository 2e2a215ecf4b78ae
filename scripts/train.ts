/** Trains a game's networks for Hard from nothing, and writes them beside its bots. The seed is fixed. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Network } from '@three-skulls/shared/engine/network';
import { fastRandom, type Random } from '@three-skulls/shared/engine/random';
import { trainSkullKing } from './train/skull-king';
import { trainSkullTales } from './train/skull-tales';
import { trainSkullywugs } from './train/skullywugs';

interface Trainer {
  readonly folder: string;
  /** Gives each network by its name. */
  train(random: Random): Record<string, Network>;
}

const TRAINERS: Readonly<Record<string, Trainer>> = {
  skullywugs: { folder: 'skullywugs', train: trainSkullywugs },
  'skull-king': { folder: 'skull-king/bots', train: trainSkullKing },
  'skull-tales': { folder: 'skull-tales/bots', train: trainSkullTales },
};

const [game = ''] = parseArgs({ allowPositionals: true }).positionals;
const trainer = TRAINERS[game];
if (!trainer) throw new RangeError(`Name one of these: ${Object.keys(TRAINERS).join(', ')}.`);
for (const [name, network] of Object.entries(trainer.train(fastRandom(1)))) {
  const weights = Array.from(network, (weight) => Number(weight.toFixed(3)));
  writeFileSync(`shared/src/games/${trainer.folder}/${name}-network.json`, `${JSON.stringify(weights)}\n`);
}
