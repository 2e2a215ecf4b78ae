import { diceOf, type Attack, type Gun } from './cards';

/** Return Fire is one Cannon shot. */
export type Shot = Gun | 'return-fire';

/** A chance as a fraction in its lowest terms, such as 5 in 9. */
export interface Odds {
  readonly chances: number;
  readonly outOf: number;
}

const DIE_FACES = 6;

/** What is added to the highest die. */
export function bonusOf(shot: Shot): number {
  return shot === 'fireball' ? 1 : 0;
}

/** A shot sinks a ship only by beating its strength; a tie is a miss. */
export function sinks(shot: Shot, dice: readonly number[], strength: number): boolean {
  return Math.max(...dice) + bonusOf(shot) > strength;
}

/** The lowest face that sinks a ship of this strength. */
export function faceNeeded(shot: Shot, strength: number): number {
  return strength + 1 - bonusOf(shot);
}

/** The odds of sinking a ship, if no Ghost Ship comes between. */
export function oddsToSink(card: Attack | 'return-fire', strength: number): Odds {
  if (card === 'slippery-squid') return { chances: 1, outOf: 1 };
  const rolls = DIE_FACES ** diceOf(card);
  const hits = rolls - (faceNeeded(card, strength) - 1) ** diceOf(card);
  const divisor = greatestCommonDivisor(hits, rolls);
  return { chances: hits / divisor, outOf: rolls / divisor };
}

/** The same odds, from 0 to 1. Playouts ask often, so it reduces no fraction. */
export function chanceToSink(card: Attack | 'return-fire', strength: number): number {
  if (card === 'slippery-squid') return 1;
  const misses = faceNeeded(card, strength) - 1;
  return card === 'double-shot' ? (DIE_FACES ** 2 - misses ** 2) / DIE_FACES ** 2 : (DIE_FACES - misses) / DIE_FACES;
}

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}
