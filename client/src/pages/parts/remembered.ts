import type { BotLevel } from '@three-skulls/shared/engine/bots';
import { isObject } from '@three-skulls/shared/engine/json';
import { isRefusal } from '@three-skulls/shared/protocol/errors';
import { MAX_SEATS } from '@three-skulls/shared/protocol/table';
import { readStored, writeStored } from '../../ui/browser/storage';
import { OFFERED_LEVELS } from './quick-start';

export function rememberedName(): string {
  const name = readStored('name');
  return typeof name === 'string' ? name : '';
}

export function rememberName(name: string): void {
  writeStored('name', name);
}

/** The bots of a quick match. */
export interface Rivals {
  readonly bots: number;
  readonly level: BotLevel;
}

export function rememberedRivals(game: string, usualBots: number): Rivals {
  const stored = readStored(`rivals:${game}`);
  const { bots, level } = isObject(stored) ? stored : { bots: null, level: null };
  return {
    bots: typeof bots === 'number' && Number.isInteger(bots) && bots > 0 && bots < MAX_SEATS ? bots : usualBots,
    level: OFFERED_LEVELS.find((offered) => offered === level) ?? 'normal',
  };
}

export function rememberRivals(game: string, rivals: Rivals): void {
  writeStored(`rivals:${game}`, rivals);
}

export function rememberedOptions(game: string): unknown {
  return readStored(`options:${game}`);
}

export function rememberOptions(game: string, options: unknown): void {
  writeStored(`options:${game}`, options);
}

/** Tries the options that were last chosen for a game, and its defaults if the server no longer takes those. */
export async function withRememberedOptions<Value>(
  game: string,
  request: (options: unknown) => Promise<Value>,
): Promise<Value> {
  const options = rememberedOptions(game);
  try {
    return await request(options);
  } catch (error) {
    if (options === undefined || !isRefusal(error, 'bad-options')) throw error;
    rememberOptions(game, undefined);
    return request(undefined);
  }
}
