import { isRefusalBody } from '@three-skulls/shared/protocol/errors';
import { readStored, writeStored } from '../../ui/browser/storage';

export function rememberedName(): string {
  const name = readStored('name');
  return typeof name === 'string' ? name : '';
}

export function rememberName(name: string): void {
  writeStored('name', name);
}

export function rememberOptions(game: string, options: unknown): void {
  writeStored(`options:${game}`, options);
}

/** Tries the options that were last chosen for a game, and its defaults if the server no longer takes those. */
export async function withRememberedOptions<Value>(
  game: string,
  request: (options: unknown) => Promise<Value>,
): Promise<Value> {
  const options = readStored(`options:${game}`);
  try {
    return await request(options);
  } catch (error) {
    if (options === undefined || !isRefusalBody(error) || error.code !== 'bad-options') throw error;
    rememberOptions(game, undefined);
    return request(undefined);
  }
}
