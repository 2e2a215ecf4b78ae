import type { Seat, Step } from '../../engine/game';
import { range } from '../../engine/lists';
import { shuffle, type Random } from '../../engine/random';
import { attack, defend, pass } from './attacks';
import { closeBoard, discardFromHand, draw, openBoard, playerAt, takeFromHand, type Board } from './board';
import { HAND_SIZE, type Aimed, type Card, type Ship } from './cards';
import { cardsOf } from './deck';
import { endTurn } from './turns';
import type { Action, Options, Skullywugs, State } from './types';

export function deal(seats: number, options: Options, random: Random): Step<Skullywugs> {
  const undealt: State = {
    players: range(seats).map(() => ({ hand: [], ship: null, chests: 1, cursed: false })),
    drawPile: shuffle(cardsOf(options.deck), random),
    discards: [],
    treasure: options.deck.chests - seats,
    active: random.below(seats),
    turn: 1,
    phase: { kind: 'turn' },
  };
  const board = openBoard(undealt, options, random);
  for (const dealt of range(seats * HAND_SIZE)) draw(board, dealt % seats, 'deal');
  board.events.push({ type: 'turn-began', seat: board.active });
  return closeBoard(board);
}

/** Carries out a listed action, and all that follows until somebody has to choose again. */
export function perform(board: Board, seat: Seat, action: Action): void {
  const { phase } = board;
  switch (action.type) {
    case 'swap':
      draw(board, seat, 'swap');
      board.phase = { kind: 'swap' };
      return;
    case 'discard':
      return endSwap(board, seat, action.card);
    case 'guard':
      return guard(board, seat, action.card);
    case 'hunt':
      return hunt(board, seat, action.ship, action.from);
    case 'aim':
      return aim(board, seat, action.card, action.target);
    case 'defend':
    case 'pass':
      if (!('defender' in phase)) throw new RangeError('No window is open.');
      return action.type === 'defend' ? defend(board, phase) : pass(board, phase);
  }
}

function endSwap(board: Board, seat: Seat, card: Card): void {
  discardFromHand(board, seat, card);
  board.events.push({ type: 'discarded', seat, card });
  endTurn(board);
}

function guard(board: Board, seat: Seat, ship: Ship): void {
  const player = playerAt(board, seat);
  const replaced = player.ship;
  takeFromHand(board, seat, ship);
  player.ship = ship;
  if (replaced !== null) board.discards.push(replaced);
  board.events.push({ type: 'guarded', seat, ship, replaced });
  endTurn(board);
}

function hunt(board: Board, seat: Seat, ship: Ship, from: 'hand' | 'guard'): void {
  const player = playerAt(board, seat);
  discardFromHand(board, seat, 'treasure-map');
  if (from === 'hand') takeFromHand(board, seat, ship);
  else player.ship = null;
  board.discards.push(ship);
  board.treasure--;
  player.chests++;
  board.events.push({ type: 'hunted', seat, ship, from });
  endTurn(board);
}

function aim(board: Board, seat: Seat, card: Aimed, target: Seat): void {
  takeFromHand(board, seat, card);
  board.events.push({ type: 'aimed', seat, card, target });
  if (card !== 'black-spot') return attack(board, card, target);
  playerAt(board, target).cursed = true;
  endTurn(board);
}
