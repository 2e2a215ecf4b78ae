import type { Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import { EDITIONS, type BonusKind } from '@three-skulls/shared/games/skull-king/editions';
import type { Round } from '@three-skulls/shared/games/skull-king/scoring';
import type { Variant } from '@three-skulls/shared/games/skull-king/variant';

/** How many of each bonus one deck can give in a round. The Tigress can be a sixth Pirate. */
const MAX_BONUSES: Readonly<Record<BonusKind, number>> = {
  'mermaid-takes-king': 1,
  'king-takes-pirate': 6,
  'pirate-takes-mermaid': 2,
  fourteen: 3,
  'black-fourteen': 1,
  loot: 2,
};

export const BONUS_KINDS: readonly BonusKind[] = [
  'king-takes-pirate',
  'mermaid-takes-king',
  'pirate-takes-mermaid',
  'fourteen',
  'black-fourteen',
  'loot',
];

export function countOf(kind: BonusKind, bonuses: readonly BonusKind[]): number {
  return bonuses.filter((found) => found === kind).length;
}

export function withCount(bonuses: readonly BonusKind[], kind: BonusKind, count: number): BonusKind[] {
  return [...bonuses.filter((found) => found !== kind), ...range(count).map(() => kind)];
}

/** 0 for a bonus that these rules do not have. */
export function maxBonuses(kind: BonusKind, { edition, loot, tigress }: Variant): number {
  if (EDITIONS[edition].bonuses[kind] === 0 || (kind === 'loot' && !loot)) return 0;
  return MAX_BONUSES[kind] - (kind === 'king-takes-pirate' && !tigress ? 1 : 0);
}

/** How many Loot cards can make an alliance in a round. */
export function maxAlliances({ edition, loot }: Variant): number {
  return loot && EDITIONS[edition].loot === 'alliance' ? MAX_BONUSES.loot : 0;
}

export function alliancesBetween({ alliances = [] }: Round, one: Seat, other: Seat): number {
  return alliances.filter((pair) => pair.includes(one) && pair.includes(other)).length;
}

export function withAlliances(round: Round, one: Seat, other: Seat, count: number): Round {
  const others = (round.alliances ?? []).filter((pair) => !pair.includes(one) || !pair.includes(other));
  return { ...round, alliances: [...others, ...range(count).map(() => [one, other] as const)] };
}

/** A round without whatever these rules lack. The pad keeps all of it, for when the rules are changed back. */
export function inForce({ cards, lines, alliances = [] }: Round, variant: Variant): Round {
  return {
    cards,
    lines: lines.map((line) => ({
      ...line,
      bonuses: line.bonuses.filter((kind) => maxBonuses(kind, variant) > 0),
      cannonball: variant.scoring === 'cannonball' && line.cannonball,
      wager: variant.abilities ? line.wager : 0,
    })),
    alliances: maxAlliances(variant) > 0 ? alliances : [],
  };
}
