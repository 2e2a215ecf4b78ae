import { MAX_CARDS, MAX_ROUNDS } from '@three-skulls/shared/games/skull-king/variant';

/** The cards for each round, from a list as people type it. `null` if it is not one that can be dealt. */
export function readSchedule(typed: string): number[] | null {
  const entries = typed.normalize('NFKC').match(/[^\s,;、]+/g) ?? [];
  const cards = entries.map((entry) => (/^\d+\.?$/.test(entry) ? Number(entry) : 0));
  const fits = cards.every((count) => count >= 1 && count <= MAX_CARDS);
  return fits && cards.length > 0 && cards.length <= MAX_ROUNDS ? cards : null;
}
