import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { chanceIn, type Chooser, type Network } from '../../engine/network';
import type { Random } from '../../engine/random';
import { actionsOf, askedSeat } from './actions';
import { heuristicChoice } from './heuristics';
import { perform } from './play';
import { optionOf, positionOf, situationOf } from './tactics';
import { mostChests } from './turns';
import type { Action } from './types';
import { playerAt, type WorkingState } from './working-state';

const MAX_STEPS = 120;

export interface Lookahead {
  readonly choose: Chooser;
  readonly judge: Network;
  /** How many whole turns the seat takes before its position is judged. */
  readonly turns: number;
}

/** Plays on for a few turns, and gives the seat's chance to win from there. */
export function playOut(table: WorkingState, seat: Seat, { choose, judge, turns }: Lookahead, random: Random): number {
  for (let taken = 0; playToTurnOf(table, seat, choose, random); taken++) {
    if (taken === turns) return chanceIn(judge, positionOf(table, seat));
    playOne(table, seat, choose, random);
  }
  return shareOfWin(table, seat);
}

/**
 * Plays on until a seat's next turn begins, and says whether it did before the match was over. `choose` decides for
 * that seat and Normal for the others, each seeing only its own hand.
 */
export function playToTurnOf(table: WorkingState, seat: Seat, choose: Chooser, random: Random): boolean {
  for (let asked = askedSeat(table); asked !== null; asked = askedSeat(table)) {
    if (asked === seat && table.phase.kind === 'turn') return true;
    playOne(table, asked, asked === seat ? choose : null, random);
  }
  return false;
}

/** Plays to the end of the match, or for so long that it may as well be judged by its chests. */
export function playAsNormals(table: WorkingState, random: Random): void {
  for (let step = 0; step < MAX_STEPS; step++) {
    const asked = askedSeat(table);
    if (asked === null) return;
    playOne(table, asked, null, random);
  }
}

export function playOne(table: WorkingState, seat: Seat, choose: Chooser | null, random: Random): void {
  perform(table, seat, choice(table, seat, choose, random));
}

export function shareOfWin(table: WorkingState, seat: Seat): number {
  const most = mostChests(table.players);
  return playerAt(table, seat).chests < most ? 0 : 1 / table.players.filter(({ chests }) => chests === most).length;
}

function choice(table: WorkingState, seat: Seat, choose: Chooser | null, random: Random): Action {
  const actions = actionsOf(table, seat);
  if (choose === null || actions.length === 1) {
    const outlook = { berths: table.players, treasure: table.treasure, seat, hand: playerAt(table, seat).hand };
    return heuristicChoice(outlook, actions, random);
  }
  const options = actions.map((action) => optionOf(action, table, seat));
  return itemAt(actions, choose(situationOf(table, seat), options));
}
