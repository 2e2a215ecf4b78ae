import {
  heldAs,
  isNamedPirate,
  isNumber,
  rankOf,
  suitOf,
  isDeclared,
  partOf,
  TOP_RANK,
  TRUMP,
  type Card,
  type NumberCard,
  type PlayedCard,
} from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, isOfExpansion, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import type { Picture } from '../../../kit/art';
import { cardName, cardPower, signed } from '../phrases';
import { t } from '../words';
import { PIRATE_LOOKS, TIGRESS_LOOKS } from './crew';
import { characterPicture, numberPicture, type Figures } from './frame';
import { SEA_LOOKS } from './high-seas';
import { LEGEND_LOOKS } from './legends';
import { NEWCOMER_LOOKS } from './newcomers';
import { PERIL_LOOKS } from './perils';
import { SUIT_LOOKS } from './suits';

const CHARACTER_LOOKS = {
  ...PIRATE_LOOKS,
  ...TIGRESS_LOOKS,
  ...LEGEND_LOOKS,
  ...SEA_LOOKS,
  ...NEWCOMER_LOOKS,
  ...PERIL_LOOKS,
};

/** A card's face. It says what the card does in this edition. */
export function faceOf(card: Card | PlayedCard, edition: EditionName): Picture {
  const id = `skull-king/${edition}/${card}`;
  if (isNumber(card)) return numberPicture(id, SUIT_LOOKS[suitOf(card)], figuresOn(card, edition));
  const name = isNamedPirate(card) || card === 'pirate-mary' ? t(`pirate.${card}`) : cardName(heldAs(card));
  return characterPicture(id, CHARACTER_LOOKS[card], name, cardPower(card, edition));
}

function figuresOn(card: NumberCard, edition: EditionName): Figures {
  const isTrump = suitOf(card) === TRUMP;
  if (!isDeclared(card)) return { ranks: [0, TOP_RANK], isTrump };
  const plain = { ranks: [rankOf(card)], isTrump } as const;
  if (heldAs(card) !== card) return { ...plain, tag: { text: `0/${TOP_RANK}`, isLoss: false } };
  const { pays } = partOf(card);
  const points = pays ? EDITIONS[edition].bonuses[pays] : 0;
  if (!pays || points === 0) return plain;
  return isOfExpansion(pays)
    ? { ...plain, tag: { text: signed(points), isLoss: points < 0 } }
    : { ...plain, bonus: signed(points) };
}
