import type { Advice, Question } from '../../../engine/bots';
import { bestBy, itemAt, sum } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import { imagine } from '../imagine';
import type { Action, SkullKingTypes, Table } from '../types';
import { boardOf, release, type Board, type Player } from './board';
import { dealer } from './deals';
import { instinctiveBid, worthDiscarding } from './instinct';
import { bookmark, playOut, playPiece } from './playout';
import { isExact, pointsOf, worthOf } from './worth';

const STAGES = 3;
const MOST_PLAYOUTS_PER_STAGE = 1000;
/** A crowded table has longer playouts, so it gets fewer, and an answer takes no longer than with four seats. */
const MOST_CARDS_PER_STAGE = 40_000;

/** An action, and the sums of what its playouts have come to. */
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
  const board = boardOf(table, [...state.secrets.map(({ hand }) => hand), state.pile]);
  const me = itemAt(board.players, own.seat);
  const redeal = dealer(board, state, own, random);
  const rewind = bookmark(board);
  const cardsLeft = sum(board.players.map(({ size }) => size));
  const playouts = Math.min(MOST_PLAYOUTS_PER_STAGE, MOST_CARDS_PER_STAGE / cardsLeft);

  let trials = actions.map((action): Trial => ({ action, deals: 0, made: 0, points: 0, worth: 0 }));
  for (let stage = 0; stage < STAGES; stage++) {
    for (let spent = 0; spent < playouts; spent += trials.length) {
      redeal();
      for (const trial of trials) {
        runTrial(trial, board, me, table);
        rewind();
      }
    }
    trials = betterHalf(trials);
  }
  return adviceFrom(itemAt(trials, 0));
}

function runTrial(trial: Trial, board: Board, me: Player, table: Table): void {
  take(trial.action, board, me, table);
  playOut(board);
  trial.deals++;
  trial.made += isExact(me) ? 1 : 0;
  trial.points += pointsOf(me, board, table);
  trial.worth += worthOf(me, board, table);
}

/** Best first, and never fewer than two. */
function betterHalf(trials: readonly Trial[]): Trial[] {
  return trials.toSorted((one, other) => other.worth - one.worth).slice(0, Math.max(2, Math.ceil(trials.length / 2)));
}

function adviceFrom({ action, deals, made, points }: Trial): Advice<Action> {
  return { action, reason: { kind: action.type, figures: { made: made / deals, points: points / deals, deals } } };
}

function take(action: Action, board: Board, me: Player, { phase }: Table): void {
  switch (action.type) {
    case 'bid':
      for (const player of board.players) player.bid = player === me ? action.bid : instinctiveBid(player);
      me.cannonball = action.cannonball ?? false;
      return;
    case 'play':
      board.laid += (action.loot ?? 0) * board.edition.bonuses.loot;
      playPiece(board, me, board.pieceOf(action.card));
      return;
    case 'choose-leader':
      board.leader = action.leader;
      return;
    case 'discard':
      release(me, board.pieceOf(action.card));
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
  const spare = bestBy(me.hand.slice(0, me.size), (piece) => worthDiscarding(me, piece));
  release(me, spare);
}
