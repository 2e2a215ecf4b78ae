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

export function finishStep(table: WorkingState): Step<Skullywugs> {
  const { players, drawPile, discards, treasure, active, turn, phase, events } = table;
  return { state: { players, drawPile, discards, treasure, active, turn, phase }, events };
}

export function playerAt(table: WorkingState, seat: Seat): WorkingPlayer {
  return itemAt(table.players, seat);
}

export function takeFromHand(table: WorkingState, seat: Seat, card: Card): void {
  const { hand } = playerAt(table, seat);
  hand.splice(hand.lastIndexOf(card), 1);
}

export function discardFromHand(table: WorkingState, seat: Seat, card: Card): void {
  takeFromHand(table, seat, card);
  table.discards.push(card);
}

export function draw(table: WorkingState, seat: Seat, reason: 'deal' | 'swap' | 'refill'): void {
  if (table.drawPile.length === 0) turnOverDiscards(table);
  const card = table.drawPile.pop();
  if (card === undefined) throw new RangeError('Both piles are empty, which no accepted deck allows.');
  playerAt(table, seat).hand.push(card);
  table.events.push({ type: 'drew', seat, card, reason });
}

export function refill(table: WorkingState, seat: Seat): void {
  while (playerAt(table, seat).hand.length < HAND_SIZE) draw(table, seat, 'refill');
}

function turnOverDiscards(table: WorkingState): void {
  const shuffled = table.options.shuffleDiscards;
  table.drawPile = shuffled ? shuffle(table.discards, table.random) : table.discards.toReversed();
  table.discards = [];
  table.events.push({ type: 'discards-turned', count: table.drawPile.length, shuffled });
}
