import { range } from '../engine/lists';
import { pick, type Random } from '../engine/random';

const URL_SAFE = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** For ids, invite codes and seeds. */
export function randomText(random: Random, length: number, alphabet: string = URL_SAFE): string {
  const letters = [...alphabet];
  return range(length)
    .map(() => pick(letters, random))
    .join('');
}
