import { itemAt } from '@three-skulls/shared/engine/lists';
import { nameOf, type Company } from '../../../kit/naming';
import { listOf } from '../../../ui/text/lists';
import { inProse, labelOf, ruleOf } from '../cards/phrases';
import type { Board, Crew, Token } from './board';
import type { Spot } from './choice';
import { t } from './words';

function sentences(...parts: (string | false)[]): string {
  return parts.filter((part) => part !== false).join(' ');
}

export function describeCrew({ chests, ship, cursed }: Crew): string {
  return sentences(
    t('chests', { count: chests.length }),
    ship === null ? t('unguarded') : t('guardedBy', { ship: inProse(ship) }),
    cursed && t('cursed'),
  );
}

function describeHand(hand: readonly Token[]): string {
  return t('holds', { cards: listOf(hand.flatMap(({ card }) => (card === null ? [] : inProse(card)))) });
}

export function nameSpot(spot: Spot, company: Company): string {
  if (spot.kind === 'card') return labelOf(spot.card);
  if (!('seat' in spot)) return t(`spot.${spot.kind}`);
  return spot.seat === company.seat ? t('spot.ownBerth') : t(`spot.${spot.kind}`, { name: nameOf(spot.seat, company) });
}

/** What there is to see at a spot. */
export function describeSpot(spot: Spot, board: Board): string {
  switch (spot.kind) {
    case 'card':
      return ruleOf(spot.card);
    case 'berth':
      return describeCrew(itemAt(board.crews, spot.seat));
    case 'open-hand':
      return describeHand(itemAt(board.crews, spot.seat).hand);
    case 'draw-pile':
      return t('cards', { count: board.drawPileSize });
    case 'treasure':
      return t('chests', { count: board.treasure.length });
    case 'discards': {
      const top = board.discards.at(-1)?.card ?? null;
      return sentences(t('cards', { count: board.discardCount }), top !== null && t('onTop', { card: inProse(top) }));
    }
    case 'played':
      return sentences(...board.played.map(({ card }) => card !== null && `${labelOf(card)}: ${ruleOf(card)}`));
  }
}
