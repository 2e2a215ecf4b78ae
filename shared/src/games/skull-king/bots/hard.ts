import type { Advice, Question } from '../../../engine/bots';
import { bestBy, itemAt, sum } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import { imagine } from '../imagine';
import { ALLIANCE_POINTS, pointsForBid, shareEarned } from '../scoring';
import type { Action, SkullKingTypes, Table } from '../types';
import { playoutRoundOf, removeFromHand, type PlayoutRound, type Player } from './playout-round';
import { dealer } from './deals';
import { instinctiveBid, worthDiscarding } from './instinct';
import { snapshot, playOut, playFromHand } from './playout';

const STAGES = 3;
const MAX_PLAYOUTS_PER_STAGE = 1000;
/** A crowded table has longer playouts, so it gets fewer, and an answer takes no longer than with four seats. */
const MAX_CARDS_PER_STAGE = 40_000;
/** A point lost by the average rival counts as this much of a point of one's own. */
const RIVAL_WEIGHT = 0.7;
/** What an exact bid is worth beyond its points: it breaks ties, and a hint that makes its bid is one people trust. */
const EXACT_BID_WORTH = 20;

/** An action, and the totals of its playouts. */
interface Trial {
  readonly action: Action;
  deals: number;
  made: number;
  points: number;
  worth: number;
}

/** Plays every action out on the same sampled deals, and drops the worse half after each stage. */
export function hard({ view, actions }: Question<SkullKingTypes>, random: Random): Advice<Action> {
  const { shared: table, own } = view;
  if (own === null) throw new RangeError('A spectator has nothing to decide.');
  if (actions.length === 1) return { action: itemAt(actions, 0), reason: { kind: 'forced', figures: {} } };

  const state = imagine(view, random);
  const round = playoutRoundOf(table, [...state.secrets.map(({ hand }) => hand), state.pile]);
  const me = itemAt(round.players, own.seat);
  const redeal = dealer(round, state, own, random);
  const restore = snapshot(round);
  const cardsLeft = sum(round.players.map(({ size }) => size));
  const playouts = Math.min(MAX_PLAYOUTS_PER_STAGE, MAX_CARDS_PER_STAGE / cardsLeft);

  let trials = actions.map((action): Trial => ({ action, deals: 0, made: 0, points: 0, worth: 0 }));
  for (let stage = 0; stage < STAGES; stage++) {
    for (let spent = 0; spent < playouts; spent += trials.length) {
      redeal();
      for (const trial of trials) {
        runTrial(trial, round, me, table);
        restore();
      }
    }
    trials = betterHalf(trials);
  }
  return adviceFrom(itemAt(trials, 0));
}

function runTrial(trial: Trial, round: PlayoutRound, me: Player, table: Table): void {
  applyAction(trial.action, round, me, table);
  playOut(round);
  trial.deals++;
  trial.made += isExact(me) ? 1 : 0;
  trial.points += pointsOf(me, round, table);
  trial.worth += worthOf(me, round, table);
}

/** Best first, and never fewer than two. */
function betterHalf(trials: readonly Trial[]): Trial[] {
  return trials.toSorted((one, other) => other.worth - one.worth).slice(0, Math.max(2, Math.ceil(trials.length / 2)));
}

function adviceFrom({ action, deals, made, points }: Trial): Advice<Action> {
  return { action, reason: { kind: action.type, figures: { made: made / deals, points: points / deals, deals } } };
}

function applyAction(action: Action, round: PlayoutRound, me: Player, { phase }: Table): void {
  switch (action.type) {
    case 'bid':
      for (const player of round.players) player.bid = player === me ? action.bid : instinctiveBid(player);
      me.cannonball = action.cannonball ?? false;
      return;
    case 'play':
      round.laid += (action.loot ?? 0) * round.edition.bonuses.loot;
      playFromHand(round, me, round.rate(action.card));
      return;
    case 'choose-leader':
      round.leader = action.leader;
      return;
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
  const spare = bestBy(me.hand.slice(0, me.size), (rated) => worthDiscarding(me, rated));
  removeFromHand(me, spare);
}

/** A seat's score for a round that has been played out. */
export function pointsOf(player: Player, { players }: PlayoutRound, { variant, cards }: Table): number {
  const { bid, won, bonus, allies, cannonball, wager } = player;
  const share = shareEarned(variant.scoring, bid, won, cannonball);
  let points = pointsForBid(variant.scoring, cards, bid, won, cannonball) + bonus * share;
  if (won !== bid) return points - wager;
  if (allies.length > 0) points += ALLIANCE_POINTS * allies.filter((ally) => isExact(players[ally])).length;
  return points + wager;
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
