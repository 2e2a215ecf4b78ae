import type { Seat } from '../../../engine/game';
import type { Action } from '../actions';
import { deedsOf } from '../rules/deeds';
import { figureOf, gangOf, type Field } from '../rules/field';
import { healthLeft } from '../rules/stats';
import { actionsLeft, actorsOf, destinyActions } from '../rules/turns';
import type { Figure, PirateTurn } from '../state';
import { deedWorth } from './deed-worth';
import { outlookOf, squareWorth } from './outlook';
import { OWN_WOUND, timeLeft } from './worth';

/** What a point of Destiny is worth keeping: at the start of a match, and at least. */
const DESTINY_PRICE = 1.3;
const LAST_DESTINY_PRICE = 0.3;
/** The worth of ending the turn, so that bots skip actions that gain next to nothing. */
const MIN_WORTH = 0.05;

/** An answer, and what it gains over doing nothing. */
export interface RatedAction {
  readonly action: Action;
  readonly worth: number;
}

/** Every answer open in a Pirate's turn, with what it is worth. */
export function rateTurnActions(field: Field, turn: PirateTurn): RatedAction[] {
  const actors = actorsOf(field.battle, turn.leader);
  const candidates: RatedAction[] = [{ action: { type: 'end-turn' }, worth: MIN_WORTH }];
  for (const actor of actors) {
    const actions = actionsLeft(field.battle, actor);
    if (actions > 0) candidates.push(...rateDeeds(field, actor, turn.seat, actions > 1));
  }
  for (const action of destinyActions(field, turn)) {
    const gain =
      action.type === 'heal'
        ? healingWorth(field, figureOf(field, action.target))
        : extraWorth(field, actors, turn.seat);
    candidates.push({ action, worth: gain - destinyPrice(field, turn.seat) });
  }
  return candidates;
}

/** What keeping a point of Destiny is worth. It falls as the match runs out, and as the gang has more. */
export function destinyPrice(field: Field, seat: Seat): number {
  const scarcity = 1 + 1 / (1 + gangOf(field, seat).destiny);
  return LAST_DESTINY_PRICE + DESTINY_PRICE * scarcity * Math.sqrt(timeLeft(field) - 1 / field.scenario.rounds);
}

function rateDeeds(field: Field, figure: Figure, seat: Seat, hasMore: boolean): RatedAction[] {
  const outlook = outlookOf(field, figure, seat, hasMore);
  const here = squareWorth(outlook, figure.square);
  return deedsOf(field, figure).map((deed) => ({ action: deed, worth: deedWorth(outlook, deed, here) }));
}

/** The extra action is bought last, once it is known what the others have left to do. */
function extraWorth(field: Field, actors: readonly Figure[], seat: Seat): number {
  if (actors.some((actor) => actionsLeft(field.battle, actor) > 0)) return 0;
  let best = 0;
  for (const actor of actors)
    for (const { worth } of rateDeeds(field, actor, seat, false)) best = Math.max(best, worth);
  return best;
}

/** Healing can wait for the blow that would defeat, so it is seldom worth its price beforehand. */
function healingWorth(field: Field, figure: Figure): number {
  return OWN_WOUND / healthLeft(field, figure);
}
