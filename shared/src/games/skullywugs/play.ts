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
  const working = startStep(undealt, options, random);
  for (const dealt of range(seats * HAND_SIZE)) draw(working, dealt % seats, 'deal');
  working.events.push({ type: 'turn-began', seat: working.active });
  return finishStep(working);
}

/** Carries out a listed action, and all that follows until somebody has to choose again. */
export function perform(working: WorkingState, seat: Seat, action: Action): void {
  const { phase } = working;
  switch (action.type) {
    case 'swap':
      draw(working, seat, 'swap');
      working.phase = { kind: 'swap' };
      return;
    case 'discard':
      return endSwap(working, seat, action.card);
    case 'guard':
      return guard(working, seat, action.card);
    case 'hunt':
      return hunt(working, seat, action.ship, action.from);
    case 'aim':
      return aim(working, seat, action.card, action.target);
    case 'defend':
    case 'pass':
      if (!('defender' in phase)) throw new RangeError('No window is open.');
      return action.type === 'defend' ? defend(working, phase) : pass(working, phase);
  }
}

function endSwap(working: WorkingState, seat: Seat, card: Card): void {
  discardFromHand(working, seat, card);
  working.events.push({ type: 'discarded', seat, card });
  endTurn(working);
}

function guard(working: WorkingState, seat: Seat, ship: Ship): void {
  const player = playerAt(working, seat);
  const replaced = player.ship;
  takeFromHand(working, seat, ship);
  player.ship = ship;
  if (replaced !== null) working.discards.push(replaced);
  working.events.push({ type: 'guarded', seat, ship, replaced });
  endTurn(working);
}

function hunt(working: WorkingState, seat: Seat, ship: Ship, from: 'hand' | 'guard'): void {
  const player = playerAt(working, seat);
  discardFromHand(working, seat, 'treasure-map');
  if (from === 'hand') takeFromHand(working, seat, ship);
  else player.ship = null;
  working.discards.push(ship);
  working.treasure--;
  player.chests++;
  working.events.push({ type: 'hunted', seat, ship, from });
  endTurn(working);
}

function aim(working: WorkingState, seat: Seat, card: Aimed, target: Seat): void {
  takeFromHand(working, seat, card);
  working.events.push({ type: 'aimed', seat, card, target });
  if (card !== 'black-spot') return attack(working, card, target);
  playerAt(working, target).cursed = true;
  endTurn(working);
}
