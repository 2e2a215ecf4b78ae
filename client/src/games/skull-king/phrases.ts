import { sum } from '@three-skulls/shared/engine/lists';
import {
  heldAs,
  isDeclared,
  isNumber,
  partOf,
  rankOf,
  suitOf,
  TRUMP,
  type Card,
  type PlayedCard,
  type Suit,
} from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, type BonusKind, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import type { Extra } from '@three-skulls/shared/games/skull-king/scoring';
import type { WonBy } from '@three-skulls/shared/games/skull-king/standing';
import type { TrickReason } from '@three-skulls/shared/games/skull-king/trick';
import type { Table } from '@three-skulls/shared/games/skull-king/types';
import { scheduleOf } from '@three-skulls/shared/games/skull-king/variant';
import { formatNumber } from '../../kit';
import { t } from './words';

export function signed(points: number): string {
  return points > 0 ? `+${points}` : formatNumber(points);
}

export function suitName(suit: Suit): string {
  return t(`suit.${suit}`);
}

export function cardName(card: Card | PlayedCard): string {
  if (!isNumber(card)) return t(`card.${card}`);
  const values = { rank: rankOf(card), suit: suitName(suitOf(card)) };
  if (!isDeclared(card)) return t('zeroFourteen', values);
  if (heldAs(card) !== card) return t('declaredCard', values);
  return t(card.includes('-extra-') ? 'extraCard' : 'numberCard', values);
}

/** What a card does, in one line. */
export function cardPower(card: Card | PlayedCard, edition: EditionName): string {
  if (isNumber(card)) {
    if (!isDeclared(card)) return t('power.zeroFourteen');
    const { pays, suit } = partOf(card);
    return t(pays === 'seven' || pays === 'eight' ? `power.${pays}` : suit === TRUMP ? 'power.trump' : 'power.suit');
  }
  if (card === 'mermaid') return t(`power.mermaid-${edition}`);
  if (card === 'loot') return t(`power.loot-${EDITIONS[edition].loot}`);
  return t(`power.${card}`);
}

/** Why a trick went as it did. `card` is the one that won. */
export function reasonFor(reason: TrickReason, card: PlayedCard, edition: EditionName): string {
  return t(reason === 'mermaid' ? `reason.mermaid-${edition}` : `reason.${reason}`, { card: cardName(card) });
}

export function times(name: string, count: number): string {
  return count > 1 ? t('times', { name, count }) : name;
}

export function extraName(kind: Extra['kind'], count = 1): string {
  return times(t(`extra.${kind}`), count);
}

/** Such as "Pirate captured × 2 +60", once for each kind. */
export function bonusPhrases(bonuses: readonly BonusKind[], edition: EditionName): string[] {
  return [...new Set(bonuses)].map((kind) => {
    const count = bonuses.filter((found) => found === kind).length;
    return `${extraName(kind, count)} ${signed(count * EDITIONS[edition].bonuses[kind])}`;
  });
}

/** The bids set against the tricks there are. */
export function bidTotal(bids: readonly number[], cards: number): string {
  return t('bidTotal.line', { total: sum(bids), count: cards });
}

/** Whether the bids add up to more or fewer tricks than there are, in words. */
export function bidForecast(bids: readonly number[], cards: number): string {
  const total = sum(bids);
  if (total === cards) return t('bidTotal.even');
  return t(total > cards ? 'bidTotal.over' : 'bidTotal.under');
}

export function tieBreakNote(wonBy: WonBy | null): string | null {
  return wonBy === null || wonBy === 'points' ? null : t(`wonBy.${wonBy}`);
}

/** Such as "Round 3 of 10". */
export function roundLabel({ round, variant }: Pick<Table, 'round' | 'variant'>): string {
  const rounds = scheduleOf(variant).length;
  return round > rounds ? t('extraRound') : t('roundOf', { round, rounds });
}
