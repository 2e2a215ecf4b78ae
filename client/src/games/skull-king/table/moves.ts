import { heldAs, isNumber, rankOf, suitOf, type Card } from '@three-skulls/shared/games/skull-king/cards';
import { pointsForBid } from '@three-skulls/shared/games/skull-king/scoring';
import { whyNot } from '@three-skulls/shared/games/skull-king/table';
import type { Action, Play } from '@three-skulls/shared/games/skull-king/types';
import { cardName, signed, suitName } from '../phrases';
import { about, nameOf } from '../text/naming';
import { askedFor, pickedCard, pickedLoot, pickedOption, type ScreenState } from './screen-state';
import { t } from '../words';

/** An answer that is ready to be confirmed, in the words of its button. */
export interface Move {
  readonly action: Action;
  readonly label: string;
  readonly detail?: string;
}

/** The number or seat that an answer chooses; `null` for an answer that is a card, or that chooses nobody. */
export function optionOf(action: Action): number | null {
  switch (action.type) {
    case 'bid':
    case 'change-bid':
      return action.bid;
    case 'wager':
      return action.points;
    case 'choose-leader':
      return action.leader;
    case 'plank':
    case 'mark':
      return action.victim;
    case 'play':
    case 'discard':
      return null;
  }
}

export function optionsOffered({ prompt }: ScreenState): number[] {
  return [...new Set(prompt?.actions.map(optionOf))].filter((option) => option !== null);
}

/** Whether the answer wanted now is a seat. */
export function asksForSeat(state: ScreenState): boolean {
  const asked = askedFor(state);
  return asked === 'choose-leader' || asked === 'mark' || asked === 'plank';
}

/** A question takes the middle of the table, unless it is about the cards that lie there. */
export function pickerCoversTrick(state: ScreenState): boolean {
  return optionsOffered(state).length > 0 && askedFor(state) !== 'plank';
}

/** The answers that fit what has been picked: several for a card that is declared, or a bid that may be a Cannonball. */
export function movesOffered(state: ScreenState): Move[] {
  const [card, loot, option] = [pickedCard(state)?.card, pickedLoot(state), pickedOption(state)];
  const fits = (action: Action): boolean => {
    if (action.type === 'play') return heldAs(action.card) === card && (action.loot ?? 0) === loot;
    return action.type === 'discard' ? action.card === card : optionOf(action) === option;
  };
  return (state.prompt?.actions ?? []).filter(fits).map((action) => ({ action, ...wordsFor(action, state) }));
}

/** Why a card of the hand cannot be played now that it is its holder's turn, or `null`. */
export function refusalOf(card: Card, state: ScreenState): string | null {
  const { display, own } = state;
  if (own === null || askedFor(state) !== 'play') return null;
  const objection = whyNot(display.table, own, card);
  if (objection?.code === 'marked') return t('table.whyNot.marked', { card: cardName(own.forced ?? card) });
  return objection && t(`table.whyNot.${objection.code}`, { suit: suitName(objection.suit) });
}

function wordsFor(action: Action, state: ScreenState): Omit<Move, 'action'> {
  const { variant, cards, bids } = state.display.table;
  switch (action.type) {
    case 'bid': {
      const { bid, cannonball = false } = action;
      const points = signed(pointsForBid(variant.scoring, cards, bid, bid, cannonball));
      if (cannonball)
        return { label: t('table.move.cannonball', { bid }), detail: t('table.move.orNothing', { points }) };
      return { label: t('table.move.bid', { bid }), detail: t('table.move.ifExact', { points }) };
    }
    case 'play':
      return playWords(action, state);
    case 'plank':
      return { label: t('table.move.overboard'), detail: t('table.move.pirateOf', about(action.victim, state)) };
    case 'mark':
      if (action.victim === null) return { label: t('table.move.markNobody') };
      return { label: t('table.move.mark'), detail: t('table.move.from', about(action.victim, state)) };
    case 'discard':
      return { label: t('table.move.discard'), detail: cardName(action.card) };
    case 'wager':
      return { label: t(action.points > 0 ? 'table.move.wager' : 'table.move.noWager', { points: action.points }) };
    case 'change-bid': {
      const isSame = state.seat !== null && bids?.[state.seat] === action.bid;
      return { label: t(isSame ? 'table.move.keepBid' : 'table.move.changeBid', { bid: action.bid }) };
    }
    case 'choose-leader':
      if (action.leader === state.seat) return { label: t('table.move.keepLead') };
      return {
        label: t('table.move.giveLead'),
        detail: t('table.move.to', { name: nameOf(action.leader, state) }),
      };
  }
}

/** How many ways there are to declare a card of the hand. */
export function waysOffered(card: Card, { prompt }: ScreenState): number {
  return new Set(
    prompt?.actions.flatMap((action) => (action.type === 'play' && heldAs(action.card) === card ? action.card : [])),
  ).size;
}

function playWords({ card, loot = 0 }: Play, state: ScreenState): Omit<Move, 'action'> {
  const label = loot > 0 ? t('table.move.playWithLoot', { count: loot }) : t('table.move.play');
  const [held, suit] = [heldAs(card), suitOf(card)];
  if (card === 'tigress-pirate' || card === 'tigress-escape') return { label, detail: t(`table.move.${card}`) };
  if (waysOffered(held, state) === 1 || suit === null) return { label, detail: cardName(held) };
  // The Monkey's three buttons have room for a word each.
  return isNumber(card) ? { label, detail: t('table.move.asRank', { rank: rankOf(card) }) } : { label: suitName(suit) };
}
