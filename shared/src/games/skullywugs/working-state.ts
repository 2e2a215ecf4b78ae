import type { Seat, Step } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { shuffle, type Random } from '../../engine/random';
import { HAND_SIZE, type Card, type Ship } from './cards';
import type { Event, Options, Phase, Skullywugs, State } from './types';

interface WorkingPlayer {
  hand: Card[];
  ship: Ship | null;
  chests: number;
  cursed: boolean;
}

/**
 * A working copy of a state, which the rules change in place. A decision copies the state once, and a bot's playout
 * copies it once for a whole match.
 */
export interface WorkingState {
  readonly players: readonly WorkingPlayer[];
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

export function startStep(state: State, options: Options, random: Random): WorkingState {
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

export function finishStep(working: WorkingState): Step<Skullywugs> {
  const { players, drawPile, discards, treasure, active, turn, phase, events } = working;
  return { state: { players, drawPile, discards, treasure, active, turn, phase }, events };
}

export function playerAt(working: WorkingState, seat: Seat): WorkingPlayer {
  return itemAt(working.players, seat);
}

export function takeFromHand(working: WorkingState, seat: Seat, card: Card): void {
  const { hand } = playerAt(working, seat);
  hand.splice(hand.lastIndexOf(card), 1);
}

export function discardFromHand(working: WorkingState, seat: Seat, card: Card): void {
  takeFromHand(working, seat, card);
  working.discards.push(card);
}

export function draw(working: WorkingState, seat: Seat, reason: 'deal' | 'swap' | 'refill'): void {
  if (working.drawPile.length === 0) turnOverDiscards(working);
  const card = working.drawPile.pop();
  if (card === undefined) throw new RangeError('Both piles are empty, which no accepted deck allows.');
  playerAt(working, seat).hand.push(card);
  working.events.push({ type: 'drew', seat, card, reason });
}

export function refill(working: WorkingState, seat: Seat): void {
  while (playerAt(working, seat).hand.length < HAND_SIZE) draw(working, seat, 'refill');
}

function turnOverDiscards(working: WorkingState): void {
  const shuffled = working.options.shuffleDiscards;
  working.drawPile = shuffled ? shuffle(working.discards, working.random) : working.discards.toReversed();
  working.discards = [];
  working.events.push({ type: 'discards-turned', count: working.drawPile.length, shuffled });
}
