import { itemAt } from './lists';

/** A source of chance. How `rollDie` and `shuffle` draw on it is part of the record format. */
export interface Random {
  /** A whole number from 0 up to but not including `bound`, each equally likely. */
  below(bound: number): number;
}

export function rollDie(random: Random): number {
  return random.below(6) + 1;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return itemAt(items, random.below(items.length));
}

export function chance(probability: number, random: Random): boolean {
  return random.below(1_000_000) < probability * 1_000_000;
}

/** A shuffled copy: Fisher and Yates, from the last item down. */
export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const chosen = random.below(last + 1);
    const held = itemAt(shuffled, last);
    shuffled[last] = itemAt(shuffled, chosen);
    shuffled[chosen] = held;
  }
  return shuffled;
}

/** Mulberry32: quick and repeatable, but easy to predict. For bots and tests, never for a deal. */
export function fastRandom(seed: number): Random {
  let state = seed | 0;
  return {
    below(bound) {
      state = (state + 0x6d2b79f5) | 0;
      let mixed = Math.imul(state ^ (state >>> 15), state | 1);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
      return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound);
    },
  };
}
