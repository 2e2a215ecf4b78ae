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

export function attack(working: WorkingState, card: Attack | 'skullywugs', defender: Seat): void {
  if (card === 'skullywugs') rob(working, card, defender);
  else openWindow(working, { kind: 'ghost-ship', defender, card });
}

/** The defender plays the green card that the window waits for. Each of them ends the attack. */
export function defend(working: WorkingState, window: Window): void {
  const { defender, kind } = window;
  const attacker = working.active;
  discardFromHand(working, defender, kind);
  working.events.push({ type: 'defended', seat: defender, card: kind, attacker });
  refill(working, defender);

  if (kind === 'fools-gold') moveChest(working, attacker, defender);
  if (kind === 'return-fire' && fire(working, kind, defender, attacker).hit) {
    sink(working, attacker, kind);
    plunder(working, defender, attacker);
  }
  endAttack(working, window.card);
}

export function pass(working: WorkingState, window: Window): void {
  working.events.push({ type: 'passed', seat: window.defender, window: window.kind });
  closeWindow(working, window);
}

/** Whether a window opens depends on the deck, which everyone knows, and never on the defender's hand. */
function openWindow(working: WorkingState, window: Window): void {
  if (working.options.deck[DECK_COUNTS[window.kind]] > 0) working.phase = window;
  else closeWindow(working, window);
}

function closeWindow(working: WorkingState, window: Window): void {
  if (window.kind === 'ghost-ship') strike(working, window.card, window.defender);
  else endAttack(working, window.card);
}

function strike(working: WorkingState, card: Attack, defender: Seat): void {
  if (card !== 'slippery-squid') {
    const { dice, hit } = fire(working, card, working.active, defender);
    if (!hit) return openWindow(working, { kind: 'return-fire', defender, card, dice });
  }
  sink(working, defender, card);
  rob(working, card, defender);
}

function rob(working: WorkingState, card: Attack | 'skullywugs', defender: Seat): void {
  if (plunder(working, working.active, defender)) openWindow(working, { kind: 'fools-gold', defender, card });
  else endAttack(working, card);
}

function fire(working: WorkingState, shot: Shot, seat: Seat, target: Seat): { dice: number[]; hit: boolean } {
  const dice = [rollDie(working.random)];
  if (diceOf(shot) === 2) dice.push(rollDie(working.random));
  const strength = strengthOf(playerAt(working, target).ship);
  const hit = sinks(shot, dice, strength);
  working.events.push({ type: 'fired', seat, target, shot, dice, strength, hit });
  return { dice, hit };
}

function sink(working: WorkingState, seat: Seat, by: Attack | 'return-fire'): void {
  const player = playerAt(working, seat);
  const { ship } = player;
  if (ship === null) throw new RangeError(`Seat ${seat} has no ship to sink.`);
  player.ship = null;
  working.discards.push(ship);
  working.events.push({ type: 'sunk', seat, ship, by });
}

/** Takes a chest if the victim has one, and tells whether they had. */
function plunder(working: WorkingState, seat: Seat, victim: Seat): boolean {
  if (playerAt(working, victim).chests === 0) return false;
  moveChest(working, victim, seat);
  working.events.push({ type: 'plundered', seat, victim });
  return true;
}

function moveChest(working: WorkingState, from: Seat, to: Seat): void {
  playerAt(working, from).chests--;
  playerAt(working, to).chests++;
}

function endAttack(working: WorkingState, card: Attack | 'skullywugs'): void {
  working.discards.push(card);
  working.events.push({ type: 'spent', seat: working.active, card });
  endTurn(working);
}
