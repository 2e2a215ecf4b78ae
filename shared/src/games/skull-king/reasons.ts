import { tellingReason, type Candidate } from '../../engine/choices';
import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { facesOf, rankOf, roleOf, suitOf, TRUMP, type Card, type PlayedCard } from './cards';
import { EDITIONS } from './editions';
import { playableCards } from './following';
import { cardsToCome, heldCards, openTrick, readTrick } from './table';
import { bonusPoints } from './trick';
import type { Action, Own, Play, Table } from './types';

/** Why an answer is good. `count` is the tricks still needed, or in a bid the strong cards held. */
export type Reason =
  | { readonly code: 'ducks' | 'stays-under' | 'over-bid' | 'sheds' | 'leads-low' }
  | { readonly code: 'takes' | 'goes-ahead' | 'saves' | 'leads-high'; readonly count: number }
  | { readonly code: 'takes-bonus'; readonly points: number }
  | { readonly code: 'spoils'; readonly seat: Seat }
  | { readonly code: 'fits-hand' | 'fits-better'; readonly count: number; readonly made: number; readonly than: number }
  | { readonly code: 'makes-bid' | 'likelier'; readonly made: number; readonly than: number };

/** Where each kind of card ranks. A number card ranks by its number, and a trump above every other number. */
const HEIGHT = { escape: 0, trump: 20, mermaid: 40, pirate: 50, con: 55, 'skull-king': 60 };
const STRONG_FROM = { suit: 13, trump: 9 };

interface Seated {
  readonly table: Table;
  readonly own: Own;
}

/** Why `choice` is better than `other`, or with no other, why it is good. `null` if there is no simple thing to say. */
export function reasonFor(
  table: Table,
  own: Own,
  choice: Candidate<Action>,
  other: Candidate<Action> | null,
): Reason | null {
  return tellingReason((one, rival) => reasonsFor({ table, own }, one, rival), choice, other);
}

function reasonsFor(seated: Seated, choice: Candidate<Action>, other: Candidate<Action> | null): Reason[] {
  const { action } = choice;
  const rival = other?.action.type === 'play' ? other.action : null;
  return [...(action.type === 'play' ? playReasons(seated, action, rival) : []), ...bidOdds(seated, choice, other)];
}

function playReasons({ table, own }: Seated, play: Play, other: Play | null): Reason[] {
  const trick = openTrick(table);
  if (trick === null || table.bids === null) return [];
  const needOf = (seat: Seat): number => (table.bids?.[seat] ?? Infinity) - itemAt(table.won, seat);
  const count = needOf(own.seat);
  const standing = standingOf({ table, own }, play, other);
  if (trick.cards.length === 0) {
    if (count > 0 && standing === 'higher') return [{ code: 'leads-high', count }];
    if (standing !== 'lower') return [];
    return count > 0 ? [{ code: 'saves', count }] : count === 0 ? [{ code: 'leads-low' }] : [];
  }

  const cards = [...trick.cards, play.card];
  const { winner, bonuses } = readTrick(table, { ...trick, cards });
  const isLast = cardsToCome(table.variant, trick) === 1 && play.card !== 'volley';
  const points = bonusPoints(bonuses, table.variant.edition);
  const isKept = own.hand.length > 1;
  const reasons: Reason[] = [];
  if (winner === own.seat && count > 0) {
    if (isLast && points > 0) reasons.push({ code: 'takes-bonus', points });
    reasons.push({ code: isLast ? 'takes' : 'goes-ahead', count });
  }
  if (winner !== own.seat && (isLast || winner !== null)) {
    if (count === 0) reasons.push({ code: isLast ? 'ducks' : 'stays-under' });
    if (count < 0 && isLast) reasons.push({ code: 'over-bid' });
    if (count <= 0 && standing === 'higher' && isKept) reasons.push({ code: 'sheds' });
    if (isLast && winner !== null && needOf(winner) === 0) reasons.push({ code: 'spoils', seat: winner });
  }
  const stillNeeded = count - Number(winner === own.seat);
  if (stillNeeded > 0 && standing === 'lower') reasons.push({ code: 'saves', count });
  return reasons;
}

/** How a card ranks against the other, or with no other, against all that could be played instead. */
function standingOf({ table, own }: Seated, { card }: Play, other: Play | null): 'higher' | 'lower' | null {
  const playable = playableCards(heldCards(own), openTrick(table)?.cards ?? [], table.variant.edition);
  const rivals = other ? [other.card] : playable.flatMap(facesOf).filter((rival) => rival !== card);
  const leads = rivals.map((rival) => heightOf(card, table) - heightOf(rival, table));
  if (leads.length === 0) return null;
  return leads.every((lead) => lead > 0) ? 'higher' : leads.every((lead) => lead < 0) ? 'lower' : null;
}

/** `NaN` for a card that has no one place in the order, so that it is never called higher or lower. */
function heightOf(card: PlayedCard, { variant }: Table): number {
  if (roleOf(card) === 'number') return rankOf(card) + (suitOf(card) === TRUMP ? HEIGHT.trump : 0);
  if (card.startsWith('tigress')) return NaN;
  const role = roleOf(card);
  if (role === 'mermaid') return EDITIONS[variant.edition].mermaidBeatsNumbers ? HEIGHT.mermaid : NaN;
  return role === 'escape' || role === 'pirate' || role === 'con' || role === 'skull-king' ? HEIGHT[role] : NaN;
}

function isStrong(card: Card, table: Table): boolean {
  if (card === 'tigress') return true;
  const least = suitOf(card) === TRUMP ? HEIGHT.trump + STRONG_FROM.trump : STRONG_FROM.suit;
  return facesOf(card).some((way) => heightOf(way, table) >= least);
}

/** How often the bid is made, in a hundred deals. Against another answer, it counts only if it is made more often. */
function bidOdds({ table, own }: Seated, choice: Candidate<Action>, other: Candidate<Action> | null): Reason[] {
  const inHundred = ({ figures }: Candidate<Action>): number => Math.round(100 * (figures.made ?? NaN));
  const [made, than] = [inHundred(choice), other ? inHundred(other) : 0];
  if (!(made > than)) return [];
  if (choice.action.type !== 'bid') return [{ code: other ? 'likelier' : 'makes-bid', made, than }];
  const count = heldCards(own).filter((card) => isStrong(card, table)).length;
  return [{ code: other ? 'fits-better' : 'fits-hand', count, made, than }];
}
