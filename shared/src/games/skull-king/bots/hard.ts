import type { Advice, Question } from '../../../engine/bots';
import { bestBy, itemAt } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import { imagine } from '../imagine';
import { ALLIANCE_POINTS, pointsForBid, shareEarned } from '../scoring';
import type { Action, SkullKingTypes, Table } from '../types';
import { boardOf, release, type Board, type Player } from './board';
import { dealer } from './deals';
import { instinctiveBid, tricksExpected } from './instinct';
import { kitFor, type Kit } from './pieces';
import { bookmark, playOut, playPiece } from './playout';

export const SEARCH = {
  playouts: 1500,
  /** How much a point lost by the average rival is worth, beside a point won. */
  spite: 0.7,
  /** What an exact bid is worth beyond its points. */
  pride: 20,
  warmUp: 20,
  stages: 3,
};

/** An action, and what its playouts have come to so far. */
interface Trial {
  readonly action: Action;
  deals: number;
  made: number;
  points: number;
  worth: number;
}

/** Tries every action on the same sampled deals, dropping the worse half after each stage. */
export function hard({ view, actions }: Question<SkullKingTypes>, random: Random): Advice<Action> {
  const { shared: table, own } = view;
  if (actions.length === 1 || own === null)
    return { action: itemAt(actions, 0), reason: { kind: 'forced', figures: {} } };

  const state = imagine(view, random);
  const board = boardOf(table, [...state.secrets.map(({ hand }) => hand), state.pile]);
  const me = itemAt(board.players, own.seat);
  const kit = kitFor(table.variant, table.cards);
  const redeal = dealer(board, state, own, random);
  const rewind = bookmark(board);
  for (let deal = 0; deal < SEARCH.warmUp; deal++) redeal();

  let trials = actions.map((action): Trial => ({ action, deals: 0, made: 0, points: 0, worth: 0 }));
  for (let stage = 0; stage < SEARCH.stages; stage++) {
    for (let spent = 0; spent < SEARCH.playouts / SEARCH.stages; spent += trials.length) {
      redeal();
      for (const trial of trials) {
        begin(board, me, trial.action, table, kit);
        playOut(board);
        tally(trial, board, me, table);
        rewind();
      }
    }
    trials = trials
      .toSorted((one, other) => other.worth - one.worth)
      .slice(0, Math.max(2, Math.ceil(trials.length / 2)));
  }

  const { action, deals, made, points } = itemAt(trials, 0);
  return { action, reason: { kind: action.type, figures: { made: made / deals, points: points / deals, deals } } };
}

function begin(board: Board, me: Player, action: Action, { phase }: Table, { pieceOf }: Kit): void {
  switch (action.type) {
    case 'bid':
      for (const player of board.players) player.bid = player === me ? action.bid : instinctiveBid(player);
      return;
    case 'play':
      board.laid += (action.loot ?? 0) * board.edition.bonuses.loot;
      return playPiece(board, me, pieceOf(action.card));
    case 'choose-leader':
      board.leader = action.leader;
      return;
    case 'discard':
      release(me, pieceOf(action.card));
      if (phase.name === 'bendt' && phase.discardsLeft > 1) discardAnother(me);
      return;
    case 'change-bid':
      me.bid = action.bid;
      return;
    case 'wager':
      return;
  }
}

function discardAnother(me: Player): void {
  const shortfall = me.bid - me.won - tricksExpected(me);
  release(
    me,
    bestBy(me.hand.slice(0, me.size), ({ power, doubt }) => doubt - (shortfall + power) ** 2),
  );
}

function tally(trial: Trial, board: Board, me: Player, table: Table): void {
  const { action } = trial;
  const made = me.won === me.bid ? 1 : 0;
  let points = 0;
  let rivalPoints = 0;
  for (const player of board.players) {
    if (player.isGraybeard) continue;
    const chosen = player === me ? action : null;
    const cannonball = chosen?.type === 'bid' ? chosen.cannonball === true : table.cannonballs.includes(player.seat);
    const wager = chosen?.type === 'wager' ? chosen.points : table.wager?.seat === player.seat ? table.wager.points : 0;
    const scored = pointsOf(player, board, table, cannonball, wager);
    if (player === me) points = scored;
    else rivalPoints += scored;
  }
  trial.deals++;
  trial.made += made;
  trial.points += points;
  trial.worth += points + SEARCH.pride * made - (SEARCH.spite * rivalPoints) / (table.variant.seats - 1);
}

function pointsOf(player: Player, board: Board, { variant, cards }: Table, cannonball: boolean, wager: number): number {
  const { bid, won, bonus, allies } = player;
  const share = shareEarned(variant.scoring, bid, won, cannonball);
  let points = pointsForBid(variant.scoring, cards, bid, won, cannonball) + bonus * share;
  if (bid !== won) return points - wager;
  if (allies !== 0) {
    for (const ally of board.players) if (allies & (1 << ally.seat) && ally.bid === ally.won) points += ALLIANCE_POINTS;
  }
  return points + wager;
}
