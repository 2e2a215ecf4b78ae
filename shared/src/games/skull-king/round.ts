import type { Seat } from '../../engine/game';
import { itemAt, range } from '../../engine/lists';
import { shuffle, type Random } from '../../engine/random';
import { sortHand, type Card } from './cards';
import type { SeatRound, Round } from './scoring';
import { standingOf } from './standing';
import { after, bidOf, withTable, type Step } from './steps';
import { lootGoesBeside, openerOf, spoilsOf } from './table';
import type { Event, Secrets, State, Table } from './types';
import { deckOf, handsIn, scheduleOf, type Variant } from './variant';

/** What one round hands on to the next. */
type CarriedOver = Pick<Table, 'variant' | 'dealer' | 'closingTrick' | 'history' | 'totals'>;

export function startFirstRound(variant: Variant, random: Random): Step {
  const dealer = random.below(variant.seats);
  const totals = range(variant.seats).map(() => 0);
  return deal({ variant, dealer, closingTrick: null, history: [], totals }, itemAt(scheduleOf(variant), 0), random);
}

function deal(carriedOver: CarriedOver, cards: number, random: Random): Step {
  const { variant, dealer, history } = carriedOver;
  const deck = shuffle(deckOf(variant), random);
  const secrets = range(variant.seats).map(() => takeHand(deck, cards, variant));
  const pile = variant.graybeard ? deck.splice(0, cards) : [];
  const round = history.length + 1;
  const table: Table = {
    ...carriedOver,
    round,
    cards,
    phase: { name: 'bidding', hasBid: secrets.map(() => false) },
    bids: null,
    cannonballs: [],
    tricks: [],
    won: range(handsIn(variant)).map(() => 0),
    wager: null,
    draw: null,
    peeker: null,
  };
  return { state: { table, secrets, pile, undealt: deck }, events: [{ type: 'dealt', round, cards, dealer }] };
}

/** Takes a hand off the top of `deck`. Loot that goes beside a card is set apart, and replaced at once. */
function takeHand(deck: Card[], cards: number, variant: Variant): Secrets {
  const hand: Card[] = [];
  let loot = 0;
  while (hand.length < cards) {
    const card = itemAt(deck.splice(0, 1), 0);
    if (card === 'loot' && lootGoesBeside(variant)) loot++;
    else hand.push(card);
  }
  return { hand: sortHand(hand), loot, sealed: null, discarded: [], peeked: null };
}

/** Scores the round, then deals the next one or ends the match. */
export function endRound(state: State, random: Random): Step {
  const { table } = state;
  const history = [...table.history, recordOf(table)];
  const { scores, totals, tied, nextCards, result } = standingOf(table.variant, history);
  const points = itemAt(scores, history.length - 1).map((score) => score.points);
  const events: Event[] = [{ type: 'round-scored', round: table.round, points }];

  if (nextCards === null) {
    events.push({ type: 'ended', winners: result?.winners ?? [] });
    return { state: withTable(state, { history, totals, phase: { name: 'over' } }), events };
  }
  if (tied.length > 0) events.push({ type: 'tied', seats: tied });
  const closingTrick = itemAt(table.tricks, table.cards - 1);
  const carriedOver = { variant: table.variant, dealer: openerOf(table), closingTrick, history, totals };
  return after(events, deal(carriedOver, nextCards, random));
}

function recordOf(table: Table): Round {
  const { cards, won, cannonballs, wager } = table;
  const { bonuses, alliances } = spoilsOf(table);
  const lineOf = (seat: Seat): SeatRound => ({
    bid: bidOf(table, seat),
    tricks: itemAt(won, seat),
    bonuses: itemAt(bonuses, seat),
    ...(cannonballs.includes(seat) && { cannonball: true }),
    ...(wager?.seat === seat && { wager: wager.points }),
  });
  return { cards, lines: range(table.variant.seats).map(lineOf), ...(alliances.length > 0 && { alliances }) };
}
