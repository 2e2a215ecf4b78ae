import { itemAt } from '@three-skulls/shared/engine/lists';
import {
  heldAs,
  isNumber,
  NUMBER_CARDS,
  PLAYED_CARDS,
  rankOf,
  suitOf,
  SUITS,
  type PlayedCard,
  type Suit,
} from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import { outcomeOf } from '@three-skulls/shared/games/skull-king/trick';
import { deckOf, variantOf } from '@three-skulls/shared/games/skull-king/variant';
import { MAX_SEATS } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Painting } from '../../../../kit/components';
import { faceOf } from '../../art/faces';
import { JudgedTrick } from '../../cards/judged-trick';
import { SuitMark } from '../../cards/card-list';
import { cardName, suitName } from '../../phrases';
import { t } from '../words';

/** Says who wins a trick whose cards are tapped in, using the game's own rules. */
export function TrickJudge({ edition }: { readonly edition: EditionName }): ComponentChildren {
  const [cards, setCards] = useState<readonly PlayedCard[]>([]);
  const [suit, setSuit] = useState<Suit>(SUITS[0]);
  const loot = EDITIONS[edition].loot === 'alliance';
  const deck = deckOf(variantOf({ edition, loot, kraken: true, whale: true }, MAX_SEATS));
  const copiesIn = (pile: readonly string[], card: PlayedCard): number =>
    pile.filter((other) => other === heldAs(card)).length;
  const specials = PLAYED_CARDS.filter((card) => !isNumber(card) && copiesIn(deck, card) > 0).toReversed();

  function adder(card: PlayedCard, face: ComponentChildren): ComponentChildren {
    const isLeft = cards.length < MAX_SEATS && copiesIn(cards.map(heldAs), card) < copiesIn(deck, card);
    return (
      <Button
        key={card}
        label={face}
        aria-label={cardName(card)}
        aria-disabled={!isLeft}
        onClick={() => isLeft && setCards([...cards, card])}
      />
    );
  }

  return (
    <section class="panel stack king-trick-judge">
      <h2>{t('pad.judge.title')}</h2>
      <p class="soft">{t('pad.judge.how', { edition: t(`edition.${edition}`) })}</p>
      <div class="suits" role="group" aria-label={t('pad.judge.suit')}>
        {SUITS.map((name) => (
          <Button key={name} aria-pressed={name === suit} onClick={() => setSuit(name)}>
            <SuitMark suit={name} /> {suitName(name)}
          </Button>
        ))}
      </div>
      <div class="ranks">
        {NUMBER_CARDS.filter((card) => suitOf(card) === suit).map((card) => adder(card, rankOf(card)))}
      </div>
      <div class="specials">{specials.map((card) => adder(card, <Painting picture={faceOf(card, edition)} />))}</div>
      {cards.length > 0 && (
        <>
          <JudgedTrick
            edition={edition}
            headline={verdictOn(cards, edition)}
            plays={cards.map((card, place) => ({ card, caption: t('pad.judge.place', { number: place + 1 }) }))}
          />
          <div class="row king-pad-foot">
            <Button label={t('pad.judge.undo')} onClick={() => setCards(cards.slice(0, -1))} />
            <Button label={t('pad.judge.clear')} onClick={() => setCards([])} />
          </div>
        </>
      )}
    </section>
  );
}

function verdictOn(cards: readonly PlayedCard[], edition: EditionName): string {
  const { winner, nextLead } = outcomeOf(cards, edition);
  return t(winner === null ? 'pad.judge.nobody' : 'pad.judge.wins', {
    number: nextLead + 1,
    card: cardName(itemAt(cards, nextLead)),
  });
}
