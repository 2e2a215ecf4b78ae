import type { Seat } from '../../../engine/game';
import { bestBy } from '../../../engine/lists';
import { fastRandom, type Random } from '../../../engine/random';
import type { Action } from '../actions';
import { startPlay, type Field, type Play } from '../rules/field';
import { answer, seatsAsked } from '../rules/questions';
import type { Battle } from '../state';
import { winChance } from './chances';
import { rateFightActions } from './rate-actions';

/** A playout is cut off at the start of the first turn after this many Pirates' turns. */
const TURNS_PLAYED = 4;
/** More than any match has, which keeps the seeds of turns apart. */
const MAX_TURNS = 1024;

/**
 * Gives a function that takes an action, lets the heuristics play on for every gang, and judges where that leaves the
 * seat. Most of the time goes on choosing, and playouts keep meeting the same positions, so choices are remembered.
 */
export function playoutsFrom(field: Field, seat: Seat): (first: Action, seed: number) => number {
  const stopAt = turnCount(field) + Math.min(turnsInRound(field), TURNS_PLAYED);
  const remembered = new Map<string, Action>();

  function choiceOf(play: Field, asked: Seat): Action {
    if (play.battle.phase.kind !== 'turn') return bestAction(play, asked);
    const key = keyOf(play.battle);
    const action = remembered.get(key) ?? bestAction(play, asked);
    remembered.set(key, action);
    return action;
  }

  return (first, seed) => {
    let dice = evenDice(seed * MAX_TURNS);
    // Each turn has dice of its own, so that an action which rolls more of them does not change everyone else's luck.
    const play: Play = startPlay(field, { below: (bound) => dice.below(bound) }, ({ type }) => {
      if (type === 'turn-began' || type === 'enemies-began') dice = evenDice(seed * MAX_TURNS + turnCount(play));
    });
    const { battle } = play;
    answer(play, seat, first);
    for (let [asked] = seatsAsked(battle); asked !== undefined; [asked] = seatsAsked(battle)) {
      if (turnCount(play) > stopAt && battle.phase.kind === 'turn') break;
      answer(play, asked, choiceOf(play, asked));
    }
    return winChance(play, seat);
  };
}

function bestAction(field: Field, seat: Seat): Action {
  return bestBy(rateFightActions(field, seat), ({ worth }) => worth).action;
}

/** All that can change during a fight, and that a choice in a Pirate's turn depends on. */
function keyOf({ round, turn, gangs, figures, loot }: Battle): string {
  const numbers = [round];
  let names = JSON.stringify(turn);
  for (const { destiny } of gangs) numbers.push(destiny);
  for (const figure of figures) {
    const { square, wounds, guard, goals, status, asleep, paid, gear, used } = figure;
    numbers.push(square, wounds, guard, goals, Number(status === 'standing'), Number(asleep), Number(paid));
    if (gear.length + used.length > 0) names += `${figure.id}:${gear.join()}:${used.join()};`;
  }
  for (const { square, item } of loot) names += `${square}${item}`;
  return String.fromCharCode(...numbers) + names;
}

function turnsInRound({ battle }: Field): number {
  return battle.figures.filter(({ seat }) => seat !== null).length;
}

function turnCount(field: Field): number {
  const { round, turn } = field.battle;
  const turns = turnsInRound(field);
  return round * turns + (turn?.kind === 'pirate' ? turn.leader : turns);
}

/**
 * Dice that come in opposite pairs, a 2 with a 5. Each is fair, but a handful is never far from its mean, so a few
 * playouts tell a good action from a lucky one.
 */
function evenDice(seed: number): Random {
  const random = fastRandom(seed);
  let owed: number | null = null;
  return {
    below(bound) {
      const drawn = owed ?? random.below(bound);
      owed = owed === null ? bound - 1 - drawn : null;
      return drawn;
    },
  };
}
