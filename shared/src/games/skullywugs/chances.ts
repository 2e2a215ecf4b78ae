import { itemAt } from '../../engine/lists';
import type { Random } from '../../engine/random';
import { playAsNormals } from './playout';
import { richest } from './turns';
import type { Options, SharedView } from './types';
import { imagineWith } from './view';
import { startStep } from './working-state';

const PLAYOUTS = 500;

/** By seat: its share of the wins, when the match is played out on deals that fit what everyone has seen. */
export function chances(shared: SharedView, options: Options, random: Random): number[] {
  const imagine = imagineWith({ shared, own: null }, options.deck);
  const shares = shared.seats.map(() => 0);
  for (let count = 0; count < PLAYOUTS; count++) {
    const table = startStep(imagine(random), options, random);
    playAsNormals(table, random);
    const winners = richest(table.players);
    for (const seat of winners) shares[seat] = itemAt(shares, seat) + 1 / winners.length / PLAYOUTS;
  }
  return shares;
}
