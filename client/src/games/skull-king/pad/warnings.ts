import type { Seat } from '@three-skulls/shared/engine/game';
import { sum } from '@three-skulls/shared/engine/lists';
import type { BonusKind } from '@three-skulls/shared/games/skull-king/editions';
import type { Round } from '@three-skulls/shared/games/skull-king/scoring';
import type { Variant } from '@three-skulls/shared/games/skull-king/variant';
import { BONUS_KINDS, countOf, maxAlliances, maxBonuses } from './bonuses';

export type Warning =
  | { readonly about: 'tricks'; readonly counted: number; readonly cards: number }
  | { readonly about: 'bonus'; readonly kind: BonusKind | 'alliance' }
  | { readonly about: 'bonus-without-trick'; readonly seat: Seat };

/** Entries that are impossible with a real deck. They are only warnings, since the players may have house rules. */
export function warningsAbout(variant: Variant, { cards, lines, alliances = [] }: Round): Warning[] {
  const warnings: Warning[] = [];
  const counted = sum(lines.map(({ tricks }) => tricks));
  // Each sea monster can leave one trick without a winner, and Graybeard can take any number.
  const mostUnclaimed = variant.graybeard ? cards : Number(variant.kraken) + Number(variant.whale);
  if (counted > cards || counted < cards - mostUnclaimed) warnings.push({ about: 'tricks', counted, cards });

  const claimed = lines.flatMap(({ bonuses }) => bonuses);
  for (const kind of BONUS_KINDS) {
    if (countOf(kind, claimed) > maxBonuses(kind, variant)) warnings.push({ about: 'bonus', kind });
  }
  if (alliances.length > maxAlliances(variant)) warnings.push({ about: 'bonus', kind: 'alliance' });
  for (const [seat, { tricks, bonuses }] of lines.entries()) {
    if (tricks === 0 && bonuses.length > 0) warnings.push({ about: 'bonus-without-trick', seat });
  }
  return warnings;
}
