import {
  isDeclared,
  isNumber,
  partOf,
  rankOf,
  suitOf,
  SUITS,
  TOP_RANK,
  type Card,
  type PlayedCard,
  type Suit,
} from '@three-skulls/shared/games/skull-king/cards';
import type { ComponentChildren } from 'preact';
import { cardName, suitName, times } from '../phrases';
import { t } from '../words';
import { formatSeries } from '../../../kit';
import { Icon } from '../../../kit/components';
import { SUIT_LOOKS } from '../art/suits';
import './cards.css';

/** Up to a whole deck, suit by suit, in little room. */
export function CardList({ cards }: { readonly cards: readonly Card[] }): ComponentChildren {
  const specials = cards.filter((card) => !isNumber(card));
  const kinds = [...new Set(specials)].map((kind) =>
    times(cardName(kind), specials.filter((card) => card === kind).length),
  );
  return (
    <dl class="king-card-list">
      {SUITS.map((suit) => {
        const ranks = cards.filter((card) => suitOf(card) === suit).map(shortName);
        return (
          <div key={suit}>
            <dt>
              <SuitMark suit={suit} /> {suitName(suit)}
            </dt>
            <dd>{formatSeries(ranks) || t('none')}</dd>
          </div>
        );
      })}
      <div>
        <dt>{t('specials')}</dt>
        <dd>{formatSeries(kinds) || t('none')}</dd>
      </div>
    </dl>
  );
}

/** A number as it is listed under its suit. */
export function shortName(card: Card | PlayedCard): string {
  if (!isDeclared(card)) return `0/${TOP_RANK}`;
  const { pays } = partOf(card);
  return pays === 'seven' || pays === 'eight' ? t(`short.${pays}`) : String(rankOf(card));
}

/** A suit's symbol in its colour, to go beside its name. */
export function SuitMark({ suit }: { readonly suit: Suit }): ComponentChildren {
  const { symbol, colours } = SUIT_LOOKS[suit];
  return (
    <span class={`king-suit-mark ${suit}`} style={{ background: colours[0] }}>
      <Icon glyph={symbol} />
    </span>
  );
}
