import { itemAt } from '@three-skulls/shared/engine/lists';
import { formatList, nameOf, type Roster } from '../../../kit';
import { inProse, labelOf, ruleOf } from '../cards/phrases';
import type { Display, Crew, Token } from './display';
import type { Spot } from './selection';
import { t } from '../words';

function sentences(...parts: (string | false)[]): string {
  return parts.filter((part) => part !== false).join(' ');
}

export function describeCrew({ chests, ship, cursed }: Crew): string {
  return sentences(
    t('table.chests', { count: chests.length }),
    ship === null ? t('table.unguarded') : t('table.guardedBy', { ship: inProse(ship) }),
    cursed && t('table.cursed'),
  );
}

function describeHand(hand: readonly Token[]): string {
  return t('table.holds', { cards: formatList(hand.flatMap(({ card }) => (card === null ? [] : inProse(card)))) });
}

export function nameSpot(spot: Spot, company: Roster): string {
  if (spot.kind === 'card') return labelOf(spot.card);
  if (!('seat' in spot)) return t(`table.spot.${spot.kind}`);
  return spot.seat === company.seat
    ? t('table.spot.ownBerth')
    : t(`table.spot.${spot.kind}`, { name: nameOf(spot.seat, company) });
}

/** What there is to see at a spot. */
export function describeSpot(spot: Spot, display: Display): string {
  switch (spot.kind) {
    case 'card':
      return ruleOf(spot.card);
    case 'berth':
      return describeCrew(itemAt(display.crews, spot.seat));
    case 'open-hand':
      return describeHand(itemAt(display.crews, spot.seat).hand);
    case 'draw-pile':
      return t('table.cards', { count: display.drawPileSize });
    case 'treasure':
      return t('table.chests', { count: display.treasure.length });
    case 'discards': {
      const top = display.discards.at(-1)?.card ?? null;
      return sentences(
        t('table.cards', { count: display.discardCount }),
        top !== null && t('table.onTop', { card: inProse(top) }),
      );
    }
    case 'played':
      return sentences(
        ...display.played.map(
          ({ card }) => card !== null && sentences(t('table.label', { name: labelOf(card) }), ruleOf(card)),
        ),
      );
  }
}
