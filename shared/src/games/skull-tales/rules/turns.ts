import type { Action } from '../actions';
import { pirateCard } from '../pack/cards';
import type { Battle, Figure, FigureId, PirateTurn } from '../state';
import { deedsOf } from './deeds';
import { gangOf, isStanding, type Field, type Play } from './field';
import { hasTalent } from './stats';
import { heal } from './wounds';

export const ACTIONS = 2;
const TWIN_ACTIONS = 3;

/** The standing figures that act on a leader's Initiative. */
export function actorsOf(battle: Battle, leader: FigureId): Figure[] {
  return battle.figures.filter((figure) => figure.leader === leader && isStanding(figure));
}

/** How many more actions this figure could take in the turn under way, if its companion took none. */
export function actionsLeft({ turn }: Battle, figure: Figure): number {
  if (turn?.kind !== 'pirate' || turn.leader !== figure.leader || !isStanding(figure)) return 0;
  return ordinaryActionsLeft(turn, figure.id) + (turn.extra === 'bought' ? 1 : 0);
}

export function beginPirateTurn(play: Play, leader: FigureId, seat: number): void {
  const actors = actorsOf(play.battle, leader);
  const twins = actors.length > 1 && actors.some(({ card }) => pirateCard(play.cards, card).role === 'twin');
  const actions = twins ? TWIN_ACTIONS : ACTIONS;
  play.battle.turn = { kind: 'pirate', seat, leader, actions, takenBy: [], extra: 'unbought' };
  for (const actor of actors) actor.guard = 0;
  play.emit({ type: 'turn-began', seat, figure: actors[0]?.id ?? leader });
  for (const actor of actors) if (hasTalent(play, actor, 'hardy')) heal(play, actor, 1, 0);
}

export function spendAction(turn: PirateTurn, figure: FigureId): PirateTurn {
  if (ordinaryActionsLeft(turn, figure) === 0) return { ...turn, extra: 'spent' };
  return { ...turn, actions: turn.actions - 1, takenBy: [...turn.takenBy, figure] };
}

export function turnActions(field: Field, turn: PirateTurn): Action[] {
  const actions: Action[] = [];
  for (const actor of actorsOf(field.battle, turn.leader)) {
    if (actionsLeft(field.battle, actor) > 0) actions.push(...deedsOf(field, actor));
  }
  actions.push(...destinyActions(field, turn), { type: 'end-turn' });
  return actions;
}

export function hasAnythingLeft(field: Field, turn: PirateTurn): boolean {
  const actors = actorsOf(field.battle, turn.leader);
  if (actors.some((actor) => actionsLeft(field.battle, actor) > 0)) return true;
  return actors.length > 0 && destinyActions(field, turn).length > 0;
}

function ordinaryActionsLeft(turn: PirateTurn, figure: FigureId): number {
  return Math.min(turn.actions, ACTIONS - turn.takenBy.filter((id) => id === figure).length);
}

export function destinyActions(field: Field, turn: PirateTurn): Action[] {
  if (gangOf(field, turn.seat).destiny === 0) return [];
  const actions = field.battle.figures
    .filter(({ seat, wounds }) => seat === turn.seat && wounds > 0)
    .map(({ id }): Action => ({ type: 'heal', target: id }));
  // Bought any sooner, it could only be wasted.
  const hasRunOut = actorsOf(field.battle, turn.leader).some(({ id }) => ordinaryActionsLeft(turn, id) === 0);
  if (turn.extra === 'unbought' && hasRunOut) actions.push({ type: 'extra-action' });
  return actions;
}
