import type { Seat } from '../../../engine/game';
import { bestBy } from '../../../engine/lists';
import { fastRandom, type Random } from '../../../engine/random';
import type { Action } from '../actions';
import { startPlay, type Field } from '../rules/field';
import { answer, seatsAsked } from '../rules/questions';
import { winChance } from './chances';
import { rateFightActions } from './rate-actions';

/** A playout is cut off at the start of the first turn after this many Pirates' turns. */
const TURNS_PLAYED = 6;

/** Takes an action, lets the heuristics play on for every gang, and judges where that leaves the seat. */
export function playOut(field: Field, seat: Seat, first: Action, seed: number): number {
  const play = startPlay(field, evenDice(seed));
  const { battle } = play;
  const stopAt = turnCount(field) + Math.min(turnsInRound(field), TURNS_PLAYED * 2);
  answer(play, seat, first);
  for (let [asked] = seatsAsked(battle); asked !== undefined; [asked] = seatsAsked(battle)) {
    if (turnCount(play) > stopAt && battle.round < play.scenario.rounds) break;
    answer(play, asked, bestBy(rateFightActions(play, asked), ({ worth }) => worth).action);
  }
  return winChance(play, seat);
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
