import { PLAIN_LOOK, type Look } from '../look';
import type { EnemyLine, GearCard, PirateCard, Skill } from '../types';

/** A card that may leave out some fields, as it could in a file. */
type Draft<Card, Optional extends keyof Card> = Omit<Card, Optional> & Partial<Pick<Card, Optional>>;

type Powers = 'bonuses' | 'talents' | 'action';

export function skill(card: Draft<Skill, Powers | 'uses'>): Skill {
  return { bonuses: [], talents: [], action: null, uses: null, ...card };
}

export function gear(card: Draft<GearCard, Powers>): GearCard {
  return { bonuses: [], talents: [], action: null, ...card };
}

export function pirate(card: Draft<PirateCard, 'role' | 'companion' | 'ranged'>): PirateCard {
  return { role: 'pirate', companion: null, ranged: null, ...card };
}

export function line(numbers: Draft<EnemyLine, 'defence' | 'ranged'>): EnemyLine {
  return { defence: 0, ranged: null, ...numbers };
}

export function look(traits: Partial<Look>): Look {
  return { ...PLAIN_LOOK, ...traits };
}
