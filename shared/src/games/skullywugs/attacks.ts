import type { Seat } from '../../engine/game';
import { rollDie } from '../../engine/random';
import { discardFromHand, playerAt, refill, type WorkingState } from './working-state';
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

export function attack(table: WorkingState, card: Attack | 'skullywugs', defender: Seat): void {
  if (card === 'skullywugs') rob(table, card, defender);
  else openWindow(table, { kind: 'ghost-ship', defender, card });
}

/** The defender plays the green card that the window waits for. Each of them ends the attack. */
export function defend(table: WorkingState, window: Window): void {
  const { defender, kind } = window;
  const attacker = table.active;
  discardFromHand(table, defender, kind);
  table.events.push({ type: 'defended', seat: defender, card: kind, attacker });
  refill(table, defender);

  if (kind === 'fools-gold') moveChest(table, attacker, defender);
  if (kind === 'return-fire' && fire(table, kind, defender, attacker).hit) {
    sink(table, attacker, kind);
    plunder(table, defender, attacker);
  }
  endAttack(table, window.card);
}

export function pass(table: WorkingState, window: Window): void {
  table.events.push({ type: 'passed', seat: window.defender, window: window.kind });
  closeWindow(table, window);
}

/** Whether a window opens depends on the deck, which everyone knows, and never on the defender's hand. */
function openWindow(table: WorkingState, window: Window): void {
  if (table.options.deck[DECK_COUNTS[window.kind]] > 0) table.phase = window;
  else closeWindow(table, window);
}

function closeWindow(table: WorkingState, window: Window): void {
  if (window.kind === 'ghost-ship') strike(table, window.card, window.defender);
  else endAttack(table, window.card);
}

function strike(table: WorkingState, card: Attack, defender: Seat): void {
  if (card !== 'slippery-squid') {
    const { dice, hit } = fire(table, card, table.active, defender);
    if (!hit) return openWindow(table, { kind: 'return-fire', defender, card, dice });
  }
  sink(table, defender, card);
  rob(table, card, defender);
}

function rob(table: WorkingState, card: Attack | 'skullywugs', defender: Seat): void {
  if (plunder(table, table.active, defender)) openWindow(table, { kind: 'fools-gold', defender, card });
  else endAttack(table, card);
}

function fire(table: WorkingState, shot: Shot, seat: Seat, target: Seat): { dice: number[]; hit: boolean } {
  const dice = [rollDie(table.random)];
  if (diceOf(shot) === 2) dice.push(rollDie(table.random));
  const strength = strengthOf(playerAt(table, target).ship);
  const hit = sinks(shot, dice, strength);
  table.events.push({ type: 'fired', seat, target, shot, dice, strength, hit });
  return { dice, hit };
}

function sink(table: WorkingState, seat: Seat, by: Attack | 'return-fire'): void {
  const player = playerAt(table, seat);
  const { ship } = player;
  if (ship === null) throw new RangeError(`Seat ${seat} has no ship to sink.`);
  player.ship = null;
  table.discards.push(ship);
  table.events.push({ type: 'sunk', seat, ship, by });
}

/** Takes a chest if the victim has one, and tells whether they had. */
function plunder(table: WorkingState, seat: Seat, victim: Seat): boolean {
  if (playerAt(table, victim).chests === 0) return false;
  moveChest(table, victim, seat);
  table.events.push({ type: 'plundered', seat, victim });
  return true;
}

function moveChest(table: WorkingState, from: Seat, to: Seat): void {
  playerAt(table, from).chests--;
  playerAt(table, to).chests++;
}

function endAttack(table: WorkingState, card: Attack | 'skullywugs'): void {
  table.discards.push(card);
  table.events.push({ type: 'spent', seat: table.active, card });
  endTurn(table);
}
