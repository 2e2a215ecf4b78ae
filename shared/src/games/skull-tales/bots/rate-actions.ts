import type { Question } from '../../../engine/bots';
import type { Seat } from '../../../engine/game';
import type { Action } from '../actions';
import { cardsOf } from '../pack/cards';
import type { Pack } from '../pack/types';
import { fieldOf, type Field } from '../rules/field';
import { answersOn } from '../rules/questions';
import type { Drafter } from '../state';
import type { SkullTalesTypes } from '../types';
import { rateTurnActions, type RatedAction } from './turn-worth';
import { rateBoosts, rateCoin, rateConcession, rateRescue } from './reactions';
import { distanceToAction, edgeOf, pickWorth, scenarioWorth } from './recruiting';

export type TalesQuestion = Question<SkullTalesTypes>;

/** Every answer to a question, with what the heuristics make of it. */
export function rateActions(pack: Pack, question: TalesQuestion): RatedAction[] {
  const { view, actions } = question;
  const { seat, picks } = ownOf(question);
  if (view.shared.scenario !== null) return rateFightActions(fieldOf(pack, view.shared), seat);
  const cards = cardsOf(pack);
  const worthOf = (action: Action): number => {
    if (action.type === 'draft') return pickWorth(cards, picks, action.card);
    return action.type === 'scenario' ? scenarioWorth(edgeOf(cards, view.shared, seat), action.scenario) : 0;
  };
  return actions.map((action) => ({ action, worth: worthOf(action) }));
}

/** `rateActions`, once the scenario is set and nothing is hidden any more. */
export function rateFightActions(field: Field, seat: Seat): RatedAction[] {
  const { phase, turn } = field.battle;
  if (phase.kind === 'turn' && turn?.kind === 'pirate') return rateTurnActions(field, turn);
  if (phase.kind === 'boost') return rateBoosts(field, phase);
  if (phase.kind === 'rescue') return rateRescue(field, phase);
  if (phase.kind === 'coin') return rateCoin(field, phase);
  if (phase.kind === 'concede') return rateConcession(field, seat, phase);
  return answersOn(field).map((action) => ({
    action,
    worth: action.type === 'place' ? -distanceToAction(field, action.to) : 0,
  }));
}

export function ownOf({ view }: TalesQuestion): Drafter {
  if (view.own === null) throw new RangeError('A spectator is never asked to choose.');
  return view.own;
}
