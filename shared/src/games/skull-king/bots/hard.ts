import type { Advice, Question } from '../../../engine/bots';
import { bestBy, itemAt, sum } from '../../../engine/lists';
import { chooserOf, rateOptions } from '../../../engine/network';
import { pick, type Random } from '../../../engine/random';
import { estimateOf, halvingStages, search, type Playout, type SearchModel, type Trial } from '../../../engine/search';
import { imagine } from '../imagine';
import { ALLIANCE_POINTS, pointsForBid, shareEarned } from '../scoring';
import type { Action, SkullKingTypes, Table } from '../types';
import { giveLead, playoutRoundOf, removeFromHand, type PlayoutRound, type Player } from './playout-round';
import { boldnessOf } from './clues';
import { dealer } from './deals';
import { instinctiveBid, tricksExpected, worthDiscarding } from './instinct';
import { PLAYER } from './networks';
import { putOverboard } from './fast-trick';
import { finishTrick, snapshot, playOut, playFromHand } from './playout';
import { RIVAL_STYLES, type Style } from './styles';
import { optionsOf, situationOf, styleOf } from './tactics';

const STAGES = 2;
const MAX_PLAYOUTS_PER_STAGE = 400;
/** A crowded table has longer playouts, so it gets fewer, and an answer takes no longer than with four seats. */
const MAX_CARDS_PER_STAGE = 11_000;
/** A point lost by the average rival counts as this much of a point of one's own. */
const RIVAL_WEIGHT = 0.7;
/** What an exact bid is worth beyond its points: it breaks ties, and a hint that makes its bid is one people trust. */
const EXACT_BID_WORTH = 25;
/** Each point of the rating of a bid or a card counts as this many points. */
const RATING_WEIGHT = 4;
/** A trick is easier to lose than to win, so the best bid is about this far below what a hand is worth. */
const MODESTY = 0.3;
/** No more bids, or cards, than this are searched. */
const SHORTLIST = 3;

export function hard(question: Question<SkullKingTypes>, random: Random, effort?: number): Advice<Action> {
  const { actions } = question;
  if (actions.length === 1) return { action: itemAt(actions, 0), reason: { kind: 'forced', figures: {} } };
  return adviceFrom(question, search(model(question, random), effort));
}

export function adviceFrom(_question: Question<SkullKingTypes>, trials: readonly Trial<Action>[]): Advice<Action> {
  const best = itemAt(trials, 0);
  const figures = { made: estimateOf(best, 'made').mean, points: estimateOf(best).mean, deals: best.playouts.length };
  return { action: best.action, reason: { kind: best.action.type, figures } };
}

/** A playout is the rest of the round, on a deal that fits what has been seen. Its value is the seat's points. */
export function model({ view, actions }: Question<SkullKingTypes>, random: Random): SearchModel<Action> {
  const { shared: table, own } = view;
  if (own === null) throw new RangeError('A spectator has nothing to decide.');
  const state = imagine(view, random);
  const round = playoutRoundOf(table, [...state.secrets.map(({ hand }) => hand), state.pile]);
  const me = itemAt(round.players, own.seat);
  me.forced = own.forced ? round.rate(own.forced) : null;
  const redeal = dealer(round, state, own, random);
  const restore = snapshot(round);
  const cardsLeft = sum(round.players.map(({ size }) => size));
  const boldness = round.players.map(({ seat }) => boldnessOf(table, seat));
  const ownStyle = styleOf(chooserOf(PLAYER));
  // Tricks that timid rivals leave must fall to someone, and bold ones take more than their share.
  const windfall = -sum(boldness.toSpliced(own.seat, 1)) / round.players.length;
  const ratingOf = raterOf(actions, round, me, tricksExpected(me) - MODESTY + windfall);
  const candidates = shortlist(actions, ratingOf);

  function play(action: Action, styles: readonly Style[]): Playout {
    if (action.type === 'bid') for (const each of round.players) each.bid = instinctiveBid(each, boldness[each.seat]);
    applyAction(action, round, me, table, random);
    playOut(round, styles);
    const playout = { value: pointsOf(me, round, table), worth: worthOf(me, round, table), made: Number(isExact(me)) };
    restore();
    return playout;
  }

  const playoutsPerStage = Math.min(MAX_PLAYOUTS_PER_STAGE, MAX_CARDS_PER_STAGE / cardsLeft);
  return {
    candidates,
    stages: halvingStages(candidates.length, STAGES, playoutsPerStage),
    prior: (action) => RATING_WEIGHT * ratingOf(action),
    draw() {
      redeal();
      const styles = round.players.map((player) => (player === me ? ownStyle : pick(RIVAL_STYLES, random)));
      return { play: (action) => play(action, styles) };
    },
  };
}

/** Rates bids and cards at a glance. The network knows only how to make a bid, so it is silent once that is lost. */
function raterOf(
  actions: readonly Action[],
  round: PlayoutRound,
  me: Player,
  likelyBid: number,
): (action: Action) => number {
  const cards = actions.flatMap((action) =>
    action.type === 'play' && me.won <= me.bid ? round.rate(action.card) : [],
  );
  const ratings = rateOptions(PLAYER, situationOf(round, me), optionsOf(round, me, cards));
  return (action) => {
    // Nil pays so well that it is always worth a search.
    if (action.type === 'bid') return -Math.min(Math.abs(action.bid - likelyBid), action.bid === 0 ? 1 : Infinity);
    return action.type === 'play' ? (ratings[cards.indexOf(round.rate(action.card))] ?? 0) : 0;
  };
}

/** Actions that are rated alike stay or go together, such as a bid with and without a Cannonball. */
function shortlist(actions: readonly Action[], ratingOf: (action: Action) => number): Action[] {
  const ratings = [...new Set(actions.map(ratingOf))].sort((one, other) => other - one);
  return actions.filter((action) => ratings.indexOf(ratingOf(action)) < SHORTLIST);
}

function applyAction(action: Action, round: PlayoutRound, me: Player, { phase }: Table, random: Random): void {
  switch (action.type) {
    case 'bid':
      me.bid = action.bid;
      me.cannonball = action.cannonball ?? false;
      return;
    case 'play':
      round.laid += (action.loot ?? 0) * round.edition.bonuses.loot;
      playFromHand(round, me, round.rate(action.card));
      return;
    case 'choose-leader':
      giveLead(round, action.leader);
      return;
    case 'plank':
      putOverboard(
        round.trick,
        round.order.findLastIndex(({ seat }) => seat === action.victim),
      );
      finishTrick(round);
      return;
    case 'mark': {
      const victim = round.players.find(({ seat, size }) => seat === action.victim && size > 0);
      if (victim) victim.forced = pick(victim.hand.slice(0, victim.size), random);
      return;
    }
    case 'discard':
      removeFromHand(me, round.rate(action.card));
      if (phase.name === 'bendt' && phase.discardsLeft > 1) discardByInstinct(me);
      return;
    case 'wager':
      me.wager = action.points;
      return;
    case 'change-bid':
      me.bid = action.bid;
      return;
  }
}

function discardByInstinct(me: Player): void {
  const spare = bestBy(me.hand.slice(0, me.size), (rated) =>
    rated === me.forced ? -Infinity : worthDiscarding(me, rated),
  );
  removeFromHand(me, spare);
}

/** A seat's score for a round that has been played out. */
export function pointsOf(player: Player, { players }: PlayoutRound, { variant, cards }: Table): number {
  const { bid, won, bonus, allies, cannonball, wager } = player;
  const share = shareEarned(variant.scoring, bid, won, cannonball);
  let points = pointsForBid(variant.scoring, cards, bid, won, cannonball) + bonus * share;
  if (won !== bid) return points - wager;
  if (allies.length > 0) points += ALLIANCE_POINTS * allies.filter((ally) => isExact(players[ally])).length;
  return points + wager + player.exactBonus;
}

/** What a played-out round is worth to a seat: its own points, less a share of its rivals'. */
function worthOf(me: Player, round: PlayoutRound, table: Table): number {
  let rivalPoints = 0;
  for (const player of round.players) {
    if (player !== me && !player.isGraybeard) rivalPoints += pointsOf(player, round, table);
  }
  return (
    pointsOf(me, round, table) +
    (isExact(me) ? EXACT_BID_WORTH : 0) -
    (RIVAL_WEIGHT * rivalPoints) / (table.variant.seats - 1)
  );
}

function isExact(player: Player | undefined): boolean {
  return player !== undefined && player.won === player.bid;
}
