import type { Cards } from '@three-skulls/shared/games/skull-tales/pack/cards';
import type { EnemyCard, PirateCard } from '@three-skulls/shared/games/skull-tales/pack/types';
import type { JSX } from 'preact';
import { Painting } from '../../../kit/components';
import { cardWindowOf } from '../art/portraits';
import { enemySheet, pirateSheet } from './sheet';
import { SheetView } from './sheet-view';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

/** A whole card, as printed. */
export function Card({ cards, card }: { readonly cards: Cards; readonly card: PirateCard | EnemyCard }): JSX.Element {
  const isPirate = 'cost' in card;
  return (
    <div class="tales-card">
      <div class="tales-card-head">
        <Painting picture={cardWindowOf(card.look)} />
        <p class="tales-card-name">
          <strong>{wordsOf(card).name}</strong> <span>{isPirate ? wordsOf(card).title : t('cards.enemy')}</span>
        </p>
        {isPirate && card.role === 'pirate' && (
          <p class="tales-cost">
            <small>{t('cards.cost')}</small> {card.cost}
          </p>
        )}
      </div>
      <SheetView sheet={isPirate ? pirateSheet(cards, card) : enemySheet(card)} />
    </div>
  );
}
