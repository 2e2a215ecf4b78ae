import type { Advice } from '../../../engine/bots';
import type { Seat } from '../../../engine/game';
import { itemAt } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import type { Action } from '../actions';
import { oddsOf } from '../advice/odds';
import { rangeBetween } from '../board/squares';
import { cardsOf, pirateCard } from '../pack/cards';
import type { Pack } from '../pack/types';
import { fieldOf, type Field } from '../rules/field';
import { gangValue } from '../rules/gangs';
import type { RatedAction } from './turn-worth';
import { rateActions, ownOf, type TalesQuestion } from './rate-actions';
import { playOut } from './playout';
import { distanceToAction, edgeOf, meanWounds } from './recruiting';

/** The search runs in stages. Each keeps this many of the best actions, and gives each this many more playouts. */
const STAGES = [
  { actions: 10, playouts: 4 },
  { actions: 5, playouts: 8 },
  { actions: 2, playouts: 16 },
] as const;
const MAX_OF_A_KIND = 5;
/** Two destinations nearer than this to each other are much the same plan. */
const SPACING = 2;
/** Each unit of an action's heuristic worth counts as this much chance to win. */
const HEURISTIC_WEIGHT = 0.004;
const SEED_RANGE = 2 ** 30;

interface Trial extends RatedAction {
  total: number;
  playouts: number;
}

export function hard(pack: Pack, question: TalesQuestion, random: Random): Advice<Action> {
  const battle = question.view.shared;
  const candidates = rateActions(pack, question).sort((one, other) => other.worth - one.worth);
  const { action } = itemAt(candidates, 0);
  const isSearched = candidates.length > 1 && battle.round > 0 && !['place', 'concede'].includes(battle.phase.kind);
  if (!isSearched) return { action, reason: reasonFor(pack, question, action) };
  return search(fieldOf(pack, battle), ownOf(question).seat, candidates, random.below(SEED_RANGE));
}

/** Every action meets the same dice in its nth playout, so that luck cancels out of the comparison. */
function search(field: Field, seat: Seat, candidates: readonly RatedAction[], seed: number): Advice<Action> {
  const trials = shortlist(field, candidates).map((candidate): Trial => ({ ...candidate, total: 0, playouts: 0 }));
  let left = trials;
  for (const stage of STAGES) {
    left = left.slice(0, stage.actions);
    for (const trial of left) {
      for (let count = 0; count < stage.playouts; count++) {
        trial.total += playOut(field, seat, trial.action, seed + trial.playouts++);
      }
    }
    left.sort((one, other) => scoreOf(other) - scoreOf(one));
  }
  const [best, runnerUp] = [itemAt(left, 0), itemAt(left, 1)];
  const odds = 'figure' in best.action ? oddsOf(field, best.action) : null;
  const figures = {
    playouts: trials.reduce((count, { playouts }) => count + playouts, 0),
    choices: trials.length,
    win: best.total / best.playouts,
    nextBest: runnerUp.total / runnerUp.playouts,
    ...(odds && { success: odds.success, defeat: odds.defeat }),
  };
  return { action: best.action, reason: { kind: 'playouts', figures } };
}

function scoreOf({ total, playouts, worth }: Trial): number {
  return total / playouts + worth * HEURISTIC_WEIGHT;
}

/** The best actions that differ enough to be worth a search each. */
function shortlist(field: Field, candidates: readonly RatedAction[]): RatedAction[] {
  const chosen: RatedAction[] = [];
  for (const candidate of candidates) {
    if (chosen.length === STAGES[0].actions) break;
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
