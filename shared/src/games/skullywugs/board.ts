import type { Seat, Step } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { shuffle, type Random } from '../../engine/random';
import { HAND_SIZE, type Card, type Ship } from './cards';
import type { Event, Options, Phase, Skullywugs, State } from './types';

interface BoardPlayer {
  hand: Card[];
  ship: Ship | null;
  chests: number;
  cursed: boolean;
}

/**
 * A working copy of a state, which the rules change in place. A decision copies the state once, and a bot's playout
 * copies it once for a whole match.
 */
export interface Board {
  readonly players: readonly BoardPlayer[];
  drawPile: Card[];
  discards: Card[];
  treasure: number;
  active: Seat;
  turn: number;
  phase: Phase;
  readonly events: Event[];
  readonly options: Options;
  readonly random: Random;
}

export function openBoard(state: State, options: Options, random: Random): Board {
  return {
    players: state.players.map(({ hand, ship, chests, cursed }) => ({ hand: [...hand], ship, chests, cursed })),
    drawPile: [...state.drawPile],
    discards: [...state.discards],
    treasure: state.treasure,
    active: state.active,
    turn: state.turn,
    phase: state.phase,
    events: [],
    options,
    random,
  };
}

export function closeBoard(board: Board): Step<Skullywugs> {
  const { players, drawPile, discards, treasure, active, turn, phase, events } = board;
  return { state: { players, drawPile, discards, treasure, active, turn, phase }, events };
}

export function playerAt(board: Board, seat: Seat): BoardPlayer {
  return itemAt(board.players, seat);
}

export function takeFromHand(board: Board, seat: Seat, card: Card): void {
  const { hand } = playerAt(board, seat);
  hand.splice(hand.lastIndexOf(card), 1);
}

export function discardFromHand(board: Board, seat: Seat, card: Card): void {
  takeFromHand(board, seat, card);
  board.discards.push(card);
}

export function draw(board: Board, seat: Seat, reason: 'deal' | 'swap' | 'refill'): void {
  if (board.drawPile.length === 0) turnOverDiscards(board);
  const card = board.drawPile.pop();
  if (card === undefined) throw new RangeError('Both piles are empty, which no accepted deck allows.');
  playerAt(board, seat).hand.push(card);
  board.events.push({ type: 'drew', seat, card, reason });
}

export function refill(board: Board, seat: Seat): void {
  while (playerAt(board, seat).hand.length < HAND_SIZE) draw(board, seat, 'refill');
}

function turnOverDiscards(board: Board): void {
  const shuffled = board.options.shuffleDiscards;
  board.drawPile = shuffled ? shuffle(board.discards, board.random) : board.discards.toReversed();
  board.discards = [];
  board.events.push({ type: 'discards-turned', count: board.drawPile.length, shuffled });
}
