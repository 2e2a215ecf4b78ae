import type { Game, RoundMeasure } from '../engine/game';
import { skullKing } from './skull-king/game';
import { skullTales } from './skull-tales/game';
import { skullywugs } from './skullywugs/game';

/** Every game that a table can play, in the order in which they are offered. */
export const games: readonly Game[] = [skullywugs, skullKing, skullTales];

/** Of all games, since a table's records have the same fields and columns whatever was played. */
export const measures: readonly RoundMeasure[] = games.flatMap((game) => game.measures ?? []);

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
