import type { Suit } from '@three-skulls/shared/games/skull-king/cards';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../../kit/components';
import { SUIT_LOOKS } from '../art/suits';
import './cards.css';

/** A suit's symbol in its colour, to go beside its name. */
export function SuitMark({ suit }: { readonly suit: Suit }): ComponentChildren {
  const { symbol, colours } = SUIT_LOOKS[suit];
  return (
    <span class={`king-suit-mark ${suit}`} style={{ background: colours[0] }}>
      <Icon glyph={symbol} />
    </span>
  );
}
