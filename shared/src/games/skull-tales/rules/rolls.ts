import { tileAt } from '../board/squares';
import type { Square } from '../board/types';
import type { Gait } from '../events';
import type { Figure, Roll } from '../state';
import type { Contest } from './contests';
import { isAttack, netSuccesses, rollDice, SUCCESS_FACE, woundsFrom } from './dice';
import { destinyOf, figureOf, type Field, type Play } from './field';
import { pathWithin, reachFor, type Walk } from './reach';
import { healthLeft } from './stats';
import { raiseGuard, dealBlow } from './wounds';

export type Side = 'roller' | 'target';

/** Throws both sides' dice. The roller's gang may then boost, then the target's, and then the roll takes effect. */
export function rollContest(play: Play, contest: Contest): void {
  const dice = rollDice(contest.dice, play.random);
  const against = rollDice(contest.against, play.random);
  const { test, figure, target, need, damage, to } = contest;
  const roll = { test, figure, target, dice, boost: 0, against, againstBoost: 0, need, damage, to };
  play.emit({ type: 'rolled', roll });
  if (target !== null) raiseAlarm(play, figureOf(play, figure), figureOf(play, target));
  if (!askForBoost(play, roll, 'roller')) afterBoost(play, roll, 'roller');
}

export function afterBoost(play: Play, roll: Roll, side: Side): void {
  if (side === 'target' || !askForBoost(play, roll, 'target')) settle(play, roll);
}

export function boosted(roll: Roll, side: Side, amount: number): Roll {
  return side === 'roller' ? { ...roll, boost: amount } : { ...roll, againstBoost: amount };
}

/** The amounts that this side can afford, and that each change the outcome from the amount below. */
export function boostAmounts(field: Field, roll: Roll, side: Side): number[] {
  const id = side === 'roller' ? roll.figure : roll.target;
  const most = id === null ? 0 : Math.min(destinyOf(field, figureOf(field, id)), SUCCESS_FACE - 1);
  const outcomeAt = (amount: number): number => outcomeOf(field, boosted(roll, side, amount), side);
  const amounts = [];
  for (let amount = 1; amount <= most; amount++) if (outcomeAt(amount) !== outcomeAt(amount - 1)) amounts.push(amount);
  return amounts;
}

export function travel({ emit }: Play, figure: Figure, path: readonly Square[], gait: Gait): void {
  figure.square = path.at(-1) ?? figure.square;
  emit({ type: 'moved', figure: figure.id, path, gait });
}

export function walkTo(play: Play, figure: Figure, to: Square, walk: Walk): void {
  travel(play, figure, pathWithin(reachFor(play, figure, walk), to), walk);
}

/** Sleeping Enemies all wake at any fighting on the alarm tile, or when one of them is attacked. */
export function raiseAlarm({ battle, board, scenario, emit }: Play, attacker: Figure, target: Figure): void {
  if (scenario.sleepers === null) return;
  const { alarm } = scenario.sleepers;
  const sleepers = battle.figures.filter(({ asleep }) => asleep);
  const isOnAlarm = ({ square }: Figure): boolean => tileAt(scenario, board, square)?.name === alarm;
  if (sleepers.length === 0 || !(target.asleep || isOnAlarm(attacker) || isOnAlarm(target))) return;
  for (const sleeper of sleepers) sleeper.asleep = false;
  emit({ type: 'woke', figures: sleepers.map(({ id }) => id) });
}

function askForBoost(play: Play, roll: Roll, side: Side): boolean {
  const id = side === 'roller' ? roll.figure : roll.target;
  const seat = id === null ? null : figureOf(play, id).seat;
  if (seat === null || boostAmounts(play, roll, side).length === 0) return false;
  play.battle.phase = { kind: 'boost', seat, side, roll };
  return true;
}

/** A number that is the same for two rolls when nothing of consequence differs between them. */
function outcomeOf(field: Field, roll: Roll, side: Side): number {
  const successes = netSuccesses(roll);
  if (roll.test === 'insult') return Math.max(successes, figureOf(field, roll.figure).guard);
  if (roll.target === null || !isAttack(roll.test)) return successes >= roll.need ? 1 : 0;
  const target = figureOf(field, roll.target);
  const destiny = destinyOf(field, target);
  const wounds = woundsFrom(roll, successes);
  // Wounds beyond a defeat count for as long as the target's Destiny could undo them.
  if (side === 'roller' && destiny > 0 && roll.against.length > 0) return wounds;
  return Math.min(wounds, healthLeft(field, target) + Math.min(destiny, target.wounds));
}

function settle(play: Play, roll: Roll): void {
  const figure = figureOf(play, roll.figure);
  const successes = netSuccesses(roll);
  const passed = successes >= roll.need;
  play.emit({ type: 'settled', roll, successes, passed });
  if (passed) succeed(play, roll, figure, successes);

  const wounds = woundsFrom(roll, successes);
  if (roll.target === null) {
    dealBlow(play, { target: figure.id, wounds, by: null, cause: roll.test === 'disengage' ? 'disengage' : 'fall' });
  } else {
    dealBlow(play, { target: roll.target, wounds, by: figure.id, cause: roll.test === 'push' ? 'push' : 'attack' });
  }
}

function succeed(play: Play, { test, target, to }: Roll, figure: Figure, successes: number): void {
  if (test === 'insult') raiseGuard(play, figure, successes);
  if (test === 'disengage') walkTo(play, figure, to, 'disengage');
  if (test === 'jump' || test === 'climb') travel(play, figure, [figure.square, to], test);
  if (test === 'push' && target !== null) {
    const pushed = figureOf(play, target);
    travel(play, pushed, [pushed.square, to], 'pushed');
  }
}
