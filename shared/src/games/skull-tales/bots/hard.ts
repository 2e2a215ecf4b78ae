import type { Advice } from '../../../engine/bots';
import { bestBy, itemAt, sum } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import { estimateOf, search, type SearchModel, type Trial } from '../../../engine/search';
import type { Action } from '../actions';
import { oddsOf } from '../advice/odds';
import { rangeBetween } from '../board/squares';
import { cardsOf, pirateCard } from '../pack/cards';
import type { Pack } from '../pack/types';
import { fieldOf, type Field } from '../rules/field';
import { gangValue } from '../rules/gangs';
import type { RatedAction } from './turn-worth';
import { rateActions, ownOf, type TalesQuestion } from './rate-actions';
import { playoutsFrom } from './playout';
import { distanceToAction, edgeOf, meanWounds } from './recruiting';
import { chanceInScenario, recruitWorth } from './scouting';

const STAGES = [
  { keep: 7, playouts: 3 },
  { keep: 4, playouts: 5 },
  { keep: 2, playouts: 12 },
] as const;
const MAX_OF_A_KIND = 4;
/** Two destinations nearer than this to each other are much the same plan. */
const SPACING = 2;
/** Each unit of an action's heuristic worth counts as this much chance to win. */
const HEURISTIC_WEIGHT = 0.006;
/** An action that the heuristics put this far behind their best is searched only if there is no other. */
const HOPELESS = 3;
const SEED_RANGE = 2 ** 21;

export function hard(pack: Pack, question: TalesQuestion, random: Random, effort?: number): Advice<Action> {
  const searchable = model(pack, question, random);
  if (!searchable) {
    const { action } = bestBy(rateActions(pack, question), (rated) => worthUnsearched(pack, question, rated));
    return { action, reason: reasonFor(pack, question, action) };
  }
  return adviceFrom(pack, question, search(searchable, effort));
}

function worthUnsearched(pack: Pack, question: TalesQuestion, { action, worth }: RatedAction): number {
  if (action.type === 'draft') return recruitWorth(cardsOf(pack), action.card);
  if (action.type !== 'scenario') return worth;
  return chanceInScenario(cardsOf(pack), question.view.shared, ownOf(question).seat, action.scenario);
}

export function adviceFrom(pack: Pack, question: TalesQuestion, trials: readonly Trial<Action>[]): Advice<Action> {
  const [best, runnerUp = best] = [itemAt(trials, 0), trials[1]];
  const odds = 'figure' in best.action ? oddsOf(fieldOf(pack, question.view.shared), best.action) : null;
  const figures = {
    playouts: sum(trials.map(({ playouts }) => playouts.length)),
    choices: trials.length,
    win: estimateOf(best).mean,
    nextBest: estimateOf(runnerUp).mean,
    ...(odds && { success: odds.success, defeat: odds.defeat }),
  };
  return { action: best.action, reason: { kind: 'playouts', figures } };
}

/** Only the fight is played out. A playout is a few turns, and its value the chance to win from where it ends. */
export function model(pack: Pack, question: TalesQuestion, random: Random): SearchModel<Action> | null {
  const battle = question.view.shared;
  if (battle.round === 0 || ['place', 'concede'].includes(battle.phase.kind)) return null;
  const rated = rateActions(pack, question).sort((one, other) => other.worth - one.worth);
  if (rated.length < 2) return null;
  const [field, { seat }] = [fieldOf(pack, battle), ownOf(question)];
  const playOut = playoutsFrom(field, seat);
  let seed = random.below(SEED_RANGE);
  return {
    candidates: shortlist(field, rated).map(({ action }) => action),
    stages: STAGES,
    prior: (action) => (rated.find((one) => one.action === action)?.worth ?? 0) * HEURISTIC_WEIGHT,
    draw() {
      const dice = seed++;
      return { play: (action) => ({ value: playOut(action, dice) }) };
    },
  };
}

/** The best actions that differ enough to be worth a search each. */
function shortlist(field: Field, candidates: readonly RatedAction[]): RatedAction[] {
  const chosen: RatedAction[] = [];
  for (const candidate of candidates) {
    const isHopeless = chosen.length > 1 && candidate.worth < itemAt(chosen, 0).worth - HOPELESS;
    if (isHopeless || chosen.length === STAGES[0].keep) break;
    const kin = chosen.filter(({ action }) => action.type === candidate.action.type);
    if (kin.length < MAX_OF_A_KIND && !kin.some(({ action }) => isAlike(field, action, candidate.action)))
      chosen.push(candidate);
  }
  return chosen;
}

function isAlike({ board }: Field, one: Action, other: Action): boolean {
  if (one.type === 'push' && other.type === 'push') return one.target === other.target;
  if (!('to' in one && 'to' in other && 'figure' in one && 'figure' in other)) return false;
  return one.figure === other.figure && rangeBetween(board, one.to, other.to) < SPACING;
}

function reasonFor(pack: Pack, question: TalesQuestion, action: Action): Advice['reason'] {
  const [cards, battle] = [cardsOf(pack), question.view.shared];
  const { seat, picks } = ownOf(question);
  switch (action.type) {
    case 'draft': {
      const card = pirateCard(cards, action.card);
      const value = gangValue(cards, [...picks, card.id]);
      return {
        kind: 'draft',
        figures: { cost: card.cost, gangValue: value, wounds: meanWounds(card), health: card.health },
      };
    }
    case 'scenario':
      return { kind: 'scenario', figures: { ...edgeOf(cards, battle, seat) } };
    case 'place':
      return { kind: 'deploy', figures: { distance: distanceToAction(fieldOf(pack, battle), action.to) } };
    default:
      return { kind: 'plain', figures: {} };
  }
}
