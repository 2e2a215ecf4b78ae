import type { Seat, Step } from '../../engine/game';
import { range } from '../../engine/lists';
import { shuffle, type Random } from '../../engine/random';
import { attack, defend, pass } from './attacks';
import {
  finishStep,
  discardFromHand,
  draw,
  startStep,
  playerAt,
  takeFromHand,
  type WorkingState,
} from './working-state';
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
  const table = startStep(undealt, options, random);
  for (const dealt of range(seats * HAND_SIZE)) draw(table, dealt % seats, 'deal');
  table.events.push({ type: 'turn-began', seat: table.active });
  return finishStep(table);
}

/** Carries out a listed action, and all that follows until somebody has to choose again. */
export function perform(table: WorkingState, seat: Seat, action: Action): void {
  const { phase } = table;
  switch (action.type) {
    case 'swap':
      draw(table, seat, 'swap');
      table.phase = { kind: 'swap' };
      return;
    case 'discard':
      return endSwap(table, seat, action.card);
    case 'guard':
      return guard(table, seat, action.card);
    case 'hunt':
      return hunt(table, seat, action.ship, action.from);
    case 'aim':
      return aim(table, seat, action.card, action.target);
    case 'defend':
    case 'pass':
      if (!('defender' in phase)) throw new RangeError('No window is open.');
      return action.type === 'defend' ? defend(table, phase) : pass(table, phase);
  }
}

function endSwap(table: WorkingState, seat: Seat, card: Card): void {
  discardFromHand(table, seat, card);
  table.events.push({ type: 'discarded', seat, card });
  endTurn(table);
}

function guard(table: WorkingState, seat: Seat, ship: Ship): void {
  const player = playerAt(table, seat);
  const replaced = player.ship;
  takeFromHand(table, seat, ship);
  player.ship = ship;
  if (replaced !== null) table.discards.push(replaced);
  table.events.push({ type: 'guarded', seat, ship, replaced });
  endTurn(table);
}

function hunt(table: WorkingState, seat: Seat, ship: Ship, from: 'hand' | 'guard'): void {
  const player = playerAt(table, seat);
  discardFromHand(table, seat, 'treasure-map');
  if (from === 'hand') takeFromHand(table, seat, ship);
  else player.ship = null;
  table.discards.push(ship);
  table.treasure--;
  player.chests++;
  table.events.push({ type: 'hunted', seat, ship, from });
  endTurn(table);
}

function aim(table: WorkingState, seat: Seat, card: Aimed, target: Seat): void {
  takeFromHand(table, seat, card);
  table.events.push({ type: 'aimed', seat, card, target });
  if (card !== 'black-spot') return attack(table, card, target);
  playerAt(table, target).cursed = true;
  endTurn(table);
}
