import { tellingReason, type Candidate } from '../../engine/choices';
import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { facesOf, heldAs, rankOf, roleOf, suitOf, TRUMP, type Card, type PlayedCard } from './cards';
import { EDITIONS } from './editions';
import { heldCards, openTrick, readTrick, tricksWith, tricksWithout, whyNot } from './table';
import { bonusPoints, piratesAtRisk } from './trick';
import type { Action, Own, Play, Table, Trick } from './types';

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

type Standing = 'higher' | 'lower' | null;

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
  const { table, own } = seated;
  const { action } = choice;
  const odds = bidOdds(seated, choice, other);
  if (action.type === 'plank') return [...trickReasons(seated, tricksWithout(table, action.victim)), ...odds];
  if (action.type !== 'play') return odds;
  const tricks = tricksWith(table, own.seat, action);
  const standing = standingOf(seated, action, other?.action.type === 'play' ? other.action : null);
  return [...trickReasons(seated, tricks), ...heightReasons(seated, tricks, standing), ...odds];
}

/** The tricks that a seat lacks for its bid. Graybeard has no bid. */
function needOf({ bids, won }: Table, seat: Seat): number {
  return (bids?.[seat] ?? Infinity) - itemAt(won, seat);
}

/** What becomes of the trick, where that is known. `tricks` are the round's, with the answer given. */
function trickReasons({ table, own }: Seated, tricks: readonly Trick[]): Reason[] {
  const trick = itemAt(tricks, tricks.length - 1);
  const { winner, bonuses, decider } = readTrick(table, trick);
  const count = needOf(table, own.seat);
  if (openTrick({ ...table, tricks }) !== null) {
    // Until the Plank's player has chosen, nobody can be said to be winning.
    if (trick.cards.length === 1 || winner === null || piratesAtRisk(trick.cards).length > 1) return [];
    if (winner !== own.seat) return count === 0 ? [{ code: 'stays-under' }] : [];
    return count > 0 && decider === trick.cards.length - 1 ? [{ code: 'goes-ahead', count }] : [];
  }

  const points = bonusPoints(bonuses, table.variant.edition);
  const reasons: Reason[] = [];
  if (winner === own.seat) {
    if (count > 0 && points > 0) reasons.push({ code: 'takes-bonus', points });
    if (count > 0) reasons.push({ code: 'takes', count });
    return reasons;
  }
  if (count <= 0) reasons.push({ code: count === 0 ? 'ducks' : 'over-bid' });
  const mayChangeBid = trick.cards.includes('pirate-harry');
  if (winner !== null && needOf(table, winner) === 0 && !mayChangeBid) reasons.push({ code: 'spoils', seat: winner });
  return reasons;
}

/** What a higher or a lower card does for the tricks to come. */
function heightReasons({ table, own }: Seated, tricks: readonly Trick[], standing: Standing): Reason[] {
  const trick = itemAt(tricks, tricks.length - 1);
  const isLead = trick.cards.length === 1;
  const isWinning = !isLead && readTrick(table, trick).winner === own.seat;
  const count = needOf(table, own.seat);
  if (standing === 'lower' && count > Number(isWinning)) return [{ code: 'saves', count }];
  if (standing === 'lower' && isLead && count === 0) return [{ code: 'leads-low' }];
  if (standing === 'higher' && isLead && count > 0) return [{ code: 'leads-high', count }];
  return standing === 'higher' && !isLead && !isWinning && count <= 0 ? [{ code: 'sheds' }] : [];
}

/** How a card ranks against the other, or with no other, against every other card that could be played. */
function standingOf({ table, own }: Seated, { card }: Play, other: Play | null): Standing {
  const playable = heldCards(own).filter((held) => whyNot(table, own, held) === null);
  const rivals = (other ? [other.card] : playable.flatMap(facesOf)).filter((rival) => heldAs(rival) !== heldAs(card));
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
