import { facesOf, partOf, suitOf, TRUMP, type Card, type PlayedCard, type Suit } from './cards';
import { EDITIONS, type EditionName } from './editions';

/** Why a card may not be played: its holder has the led suit. The second code is for a special card. */
export interface Objection {
  readonly code: 'must-follow-suit' | 'special-must-wait';
  readonly suit: Suit;
}

/** The suit that must be followed, or `null` while there is none. */
export function ledSuit(trick: readonly PlayedCard[], edition: EditionName): Suit | null {
  const lead = EDITIONS[edition].escapeDefersLead ? trick.find((card) => !partOf(card).defersLead) : trick[0];
  return lead === undefined ? null : suitOf(lead);
}

/** `null` when the card may be played. */
export function objectionTo(
  card: Card,
  hand: readonly Card[],
  trick: readonly PlayedCard[],
  edition: EditionName,
): Objection | null {
  const suit = suitOwed(hand, trick, edition);
  if (suit === null || answers(card, suit, edition)) return null;
  return { code: suitOf(card) === null && card !== 'monkey' ? 'special-must-wait' : 'must-follow-suit', suit };
}

export function playableCards(hand: readonly Card[], trick: readonly PlayedCard[], edition: EditionName): Card[] {
  const suit = suitOwed(hand, trick, edition);
  return hand.filter((card) => suit === null || answers(card, suit, edition));
}

/** What a card may be declared as. The Monkey takes the suit led; under trumps its colour can decide nothing. */
export function waysToPlay(card: Card, led: Suit | null): readonly PlayedCard[] {
  if (card !== 'monkey' || led === null) return facesOf(card);
  return [led === 'black' ? 'monkey-green' : `monkey-${led}`];
}

/** Whether someone who holds the led suit may play this card. If not, playing it shows that they hold none. */
export function answers(card: Card | PlayedCard, led: Suit, edition: EditionName): boolean {
  if (card === 'monkey') return led !== TRUMP;
  const suit = suitOf(card);
  return suit === null ? EDITIONS[edition].specialsAlwaysLegal : suit === led;
}

function suitOwed(hand: readonly Card[], trick: readonly PlayedCard[], edition: EditionName): Suit | null {
  const led = ledSuit(trick, edition);
  return led !== null && hand.some((card) => suitOf(card) === led) ? led : null;
}
