import { itemAt } from '@three-skulls/shared/engine/lists';
import {
  heldAs,
  isNumber,
  partOf,
  PLAYED_CARDS,
  rankOf,
  suitOf,
  SUITS,
  type Card,
  type PlayedCard,
  type Suit,
} from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, isOfExpansion, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import { outcomeOf, piratesAtRisk } from '@three-skulls/shared/games/skull-king/trick';
import { ledSuit, waysToPlay } from '@three-skulls/shared/games/skull-king/following';
import {
  deckOf,
  hasExpansion,
  seatRangeOf,
  variantOf,
  type Options,
} from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Choice, Painting } from '../../../../kit/components';
import { faceOf } from '../../art/faces';
import { JudgedTrick } from '../../cards/judged-trick';
import { shortName, SuitMark } from '../../cards/card-list';
import { cardName, signed, suitName } from '../../phrases';
import { t } from '../words';

/** Says who wins a trick whose cards are tapped in, using the game's own rules. */
export function TrickJudge({ options }: { readonly options: Options }): ComponentChildren {
  const [cards, setCards] = useState<readonly PlayedCard[]>([]);
  const [suit, setSuit] = useState<Suit>(SUITS[0]);
  const [victim, setVictim] = useState<number>();
  const { edition, expansion = false } = options;
  const loot = EDITIONS[edition].loot === 'alliance';
  const seats = seatRangeOf(options).max;
  const deck = deckOf(variantOf({ edition, expansion, loot, kraken: true, whale: true }, seats));
  const copiesIn = (pile: readonly Card[], card: PlayedCard): number =>
    pile.filter((other) => other === heldAs(card)).length;
  const offered = PLAYED_CARDS.filter((card) => copiesIn(deck, card) > 0);
  const specials = offered.filter((card) => !isNumber(card)).toReversed();
  const most = hasExpansion(options) ? seats + Number(cards.includes('volley')) : EDITIONS.publisher.seats.max;
  const atRisk = piratesAtRisk(cards);
  const chosen = atRisk.find((place) => place === victim);

  function adder(card: PlayedCard, face: ComponentChildren): ComponentChildren {
    const fitsLead = waysToPlay(heldAs(card), ledSuit(cards, edition)).includes(card);
    const isLeft = fitsLead && cards.length < most && copiesIn(cards.map(heldAs), card) < copiesIn(deck, card);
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
        {offered
          .filter((card) => isNumber(card) && suitOf(card) === suit)
          .sort((one, other) => rankOf(one) - rankOf(other))
          .map((card) => adder(card, <Rank card={card} />))}
      </div>
      <div class="specials">{specials.map((card) => adder(card, <Painting picture={faceOf(card, edition)} />))}</div>
      {cards.length > 0 && (
        <>
          <JudgedTrick
            edition={edition}
            headline={verdictOn(cards, edition, chosen)}
            chosen={chosen}
            plays={cards.map((card, place) => ({ card, caption: t('pad.judge.place', { number: place + 1 }) }))}
          />
          {atRisk.length > 1 && (
            <Choice
              label={t('pad.judge.overboard')}
              value={chosen ?? atRisk[0]}
              choices={atRisk.map((value) => ({ value, label: t('pad.judge.place', { number: value + 1 }) }))}
              onChange={setVictim}
            />
          )}
          <div class="row king-pad-foot">
            <Button label={t('pad.judge.undo')} onClick={() => setCards(cards.slice(0, -1))} />
            <Button label={t('pad.judge.clear')} onClick={() => setCards([])} />
          </div>
        </>
      )}
    </section>
  );
}

/** A number, with a small line under it for a card of the expansion. */
function Rank({ card }: { readonly card: PlayedCard }): ComponentChildren {
  const { rank, pays } = partOf(card);
  const note =
    heldAs(card) !== card
      ? shortName(heldAs(card))
      : pays && isOfExpansion(pays) && signed(EDITIONS.publisher.bonuses[pays]);
  return (
    <>
      {rank} {note && <small>{note}</small>}
    </>
  );
}

function verdictOn(cards: readonly PlayedCard[], edition: EditionName, overboard?: number): string {
  const { winner, nextLead } = outcomeOf(cards, edition, overboard);
  return t(winner === null ? 'pad.judge.nobody' : 'pad.judge.wins', {
    number: nextLead + 1,
    card: cardName(itemAt(cards, nextLead)),
  });
}
