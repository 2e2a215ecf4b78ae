import type { Seat } from '../../engine/game';
import { rollDie } from '../../engine/random';
import { discardFromHand, playerAt, refill, type Board } from './board';
import { diceOf, strengthOf, type Attack } from './cards';
import { sinks, type Shot } from './odds';
import { endTurn } from './turns';
import type { Window } from './types';

/*
 * red card → [Ghost Ship?] → roll (the Squid needs none) → sunk → chest taken, if any → [Fools Gold?]
 *                                                        → missed → [Return Fire?]
 * Skullywugs → chest taken → [Fools Gold?]
 */

const DECK_COUNTS = { 'ghost-ship': 'ghostShips', 'fools-gold': 'foolsGold', 'return-fire': 'returnFire' } as const;

export function attack(board: Board, card: Attack | 'skullywugs', defender: Seat): void {
  if (card === 'skullywugs') rob(board, card, defender);
  else openWindow(board, { kind: 'ghost-ship', defender, card });
}

/** The defender plays the green card that the window waits for. Each of them ends the attack. */
export function defend(board: Board, window: Window): void {
  const { defender, kind } = window;
  const attacker = board.active;
  discardFromHand(board, defender, kind);
  board.events.push({ type: 'defended', seat: defender, card: kind, attacker });
  refill(board, defender);

  if (kind === 'fools-gold') moveChest(board, attacker, defender);
  if (kind === 'return-fire' && fire(board, kind, defender, attacker).hit) {
    sink(board, attacker, kind);
    plunder(board, defender, attacker);
  }
  endAttack(board, window.card);
}

export function pass(board: Board, window: Window): void {
  board.events.push({ type: 'passed', seat: window.defender, window: window.kind });
  closeWindow(board, window);
}

/** Whether a window opens depends on the deck, which everyone knows, and never on the defender's hand. */
function openWindow(board: Board, window: Window): void {
  if (board.options.deck[DECK_COUNTS[window.kind]] > 0) board.phase = window;
  else closeWindow(board, window);
}

function closeWindow(board: Board, window: Window): void {
  if (window.kind === 'ghost-ship') strike(board, window.card, window.defender);
  else endAttack(board, window.card);
}

function strike(board: Board, card: Attack, defender: Seat): void {
  if (card !== 'slippery-squid') {
    const { dice, hit } = fire(board, card, board.active, defender);
    if (!hit) return openWindow(board, { kind: 'return-fire', defender, card, dice });
  }
  sink(board, defender, card);
  rob(board, card, defender);
}

function rob(board: Board, card: Attack | 'skullywugs', defender: Seat): void {
  if (plunder(board, board.active, defender)) openWindow(board, { kind: 'fools-gold', defender, card });
  else endAttack(board, card);
}

function fire(board: Board, shot: Shot, seat: Seat, target: Seat): { dice: number[]; hit: boolean } {
  const dice = [rollDie(board.random)];
  if (diceOf(shot) === 2) dice.push(rollDie(board.random));
  const strength = strengthOf(playerAt(board, target).ship);
  const hit = sinks(shot, dice, strength);
  board.events.push({ type: 'fired', seat, target, shot, dice, strength, hit });
  return { dice, hit };
}

function sink(board: Board, seat: Seat, by: Attack | 'return-fire'): void {
  const player = playerAt(board, seat);
  const { ship } = player;
  if (ship === null) throw new RangeError(`Seat ${seat} has no ship to sink.`);
  player.ship = null;
  board.discards.push(ship);
  board.events.push({ type: 'sunk', seat, ship, by });
}

/** Takes a chest if the victim has one, and tells whether they had. */
function plunder(board: Board, seat: Seat, victim: Seat): boolean {
  if (playerAt(board, victim).chests === 0) return false;
  moveChest(board, victim, seat);
  board.events.push({ type: 'plundered', seat, victim });
  return true;
}

function moveChest(board: Board, from: Seat, to: Seat): void {
  playerAt(board, from).chests--;
  playerAt(board, to).chests++;
}

function endAttack(board: Board, card: Attack | 'skullywugs'): void {
  board.discards.push(card);
  board.events.push({ type: 'spent', seat: board.active, card });
  endTurn(board);
}
