import {
  heldAs,
  isNamedPirate,
  isNumber,
  rankOf,
  suitOf,
  TOP_RANK,
  TRUMP,
  type Card,
  type NumberCard,
  type PlayedCard,
} from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import type { Picture } from '../../../kit/art';
import { cardName, cardPower, signed } from '../phrases';
import { t } from '../words';
import { PIRATE_LOOKS, TIGRESS_LOOKS } from './crew';
import { characterPicture, numberPicture } from './frame';
import { SEA_LOOKS } from './high-seas';
import { LEGEND_LOOKS } from './legends';
import { SUIT_LOOKS } from './suits';

const CHARACTER_LOOKS = { ...PIRATE_LOOKS, ...TIGRESS_LOOKS, ...LEGEND_LOOKS, ...SEA_LOOKS };

/** A card's face. It says what the card does in this edition. */
export function faceOf(card: Card | PlayedCard, edition: EditionName): Picture {
  const id = `skull-king/${edition}/${card}`;
  if (isNumber(card)) return numberFace(id, card, edition);
  const name = isNamedPirate(card) ? t(`pirate.${card}`) : cardName(heldAs(card));
  return characterPicture(id, CHARACTER_LOOKS[card], name, cardPower(card, edition));
}

function numberFace(id: string, card: NumberCard, edition: EditionName): Picture {
  const [suit, rank] = [suitOf(card), rankOf(card)];
  const bonus = rank === TOP_RANK ? EDITIONS[edition].bonuses[suit === TRUMP ? 'black-fourteen' : 'fourteen'] : 0;
  return numberPicture(id, SUIT_LOOKS[suit], rank, suit === TRUMP, bonus > 0 ? signed(bonus) : null);
}
