import type { Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import type { Card } from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, isOfExpansion, type BonusKind } from '@three-skulls/shared/games/skull-king/editions';
import type { Round } from '@three-skulls/shared/games/skull-king/scoring';
import { deckOf, hasExpansion, type Variant } from '@three-skulls/shared/games/skull-king/variant';

/** How many of each bonus one deck can give in a round. The Tigress and Mary each add a Pirate. */
const MAX_BONUSES: Readonly<Record<BonusKind, number>> = {
  'mermaid-takes-king': 1,
  'king-takes-pirate': 5,
  'pirate-takes-mermaid': 2,
  fourteen: 3,
  'black-fourteen': 1,
  loot: 2,
  seven: 4,
  eight: 4,
  'king-takes-con': 1,
  'mermaid-takes-con': 1,
  'locked-monster': 3,
};

export const BONUS_KINDS: readonly BonusKind[] = [
  'king-takes-pirate',
  'mermaid-takes-king',
  'pirate-takes-mermaid',
  'fourteen',
  'black-fourteen',
  'loot',
  'eight',
  'seven',
  'king-takes-con',
  'mermaid-takes-con',
  'locked-monster',
];

export function countOf(kind: BonusKind, bonuses: readonly BonusKind[]): number {
  return bonuses.filter((found) => found === kind).length;
}

export function withCount(bonuses: readonly BonusKind[], kind: BonusKind, count: number): BonusKind[] {
  return [...bonuses.filter((found) => found !== kind), ...range(count).map(() => kind)];
}

/** 0 for a bonus that these rules do not have. */
export function maxBonuses(kind: BonusKind, variant: Variant): number {
  const { edition, loot, tigress } = variant;
  if (EDITIONS[edition].bonuses[kind] === 0 || (isOfExpansion(kind) && !hasExpansion(variant))) return 0;
  switch (kind) {
    case 'loot':
      return loot ? MAX_BONUSES.loot : 0;
    case 'king-takes-pirate':
      return MAX_BONUSES[kind] + Number(tigress) + Number(hasExpansion(variant));
    case 'king-takes-con':
    case 'mermaid-takes-con':
      return copiesOf(['con'], variant);
    case 'locked-monster':
      return copiesOf(['locker'], variant) * copiesOf(['kraken', 'whale', 'stingray'], variant);
    default:
      return MAX_BONUSES[kind];
  }
}

export function copiesOf(cards: readonly Card[], variant: Variant): number {
  return deckOf(variant).filter((card) => cards.includes(card)).length;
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
