import type { Seat } from '@three-skulls/shared/engine/game';
import { sum } from '@three-skulls/shared/engine/lists';
import type { BonusKind } from '@three-skulls/shared/games/skull-king/editions';
import type { Round } from '@three-skulls/shared/games/skull-king/scoring';
import { hasExpansion, type Variant } from '@three-skulls/shared/games/skull-king/variant';
import { BONUS_KINDS, copiesOf, countOf, maxAlliances, maxBonuses } from './bonuses';

export type Warning =
  | { readonly about: 'tricks'; readonly counted: number; readonly cards: number }
  | { readonly about: 'bonus'; readonly kind: BonusKind | 'alliance' }
  | { readonly about: 'bonus-without-trick'; readonly seat: Seat };

/** Entries that are impossible with a real deck. They are only warnings, since the players may have house rules. */
export function warningsAbout(variant: Variant, { cards, lines, alliances = [] }: Round): Warning[] {
  const warnings: Warning[] = [];
  const counted = sum(lines.map(({ tricks }) => tricks));
  // Each of these can leave one trick without a winner, and Graybeard can take any number.
  const mostUnclaimed = variant.graybeard
    ? cards
    : copiesOf(['kraken', 'whale', 'stingray'], variant) + mostThrownAway(variant);
  if (counted > cards || counted < cards - mostUnclaimed) warnings.push({ about: 'tricks', counted, cards });

  const claimed = lines.flatMap(({ bonuses }) => bonuses);
  for (const kind of BONUS_KINDS) {
    if (countOf(kind, claimed) > maxBonuses(kind, variant)) warnings.push({ about: 'bonus', kind });
  }
  if (alliances.length > maxAlliances(variant)) warnings.push({ about: 'bonus', kind: 'alliance' });
  for (const [seat, { tricks, bonuses }] of lines.entries()) {
    if (tricks === 0 && bonuses.some((kind) => kind !== 'locked-monster'))
      warnings.push({ about: 'bonus-without-trick', seat });
  }
  return warnings;
}

/** Only at a small table can a trick hold no monster and nothing that can win. The Plank takes a Pirate with it. */
function mostThrownAway(variant: Variant): number {
  const cannotWin = copiesOf(['locker', 'volley'], variant) + 2 * copiesOf(['plank'], variant);
  return Number(hasExpansion(variant) && cannotWin >= variant.seats - 1);
}
