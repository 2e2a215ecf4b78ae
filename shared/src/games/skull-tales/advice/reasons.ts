import { tellingReason, type Candidate } from '../../../engine/choices';
import type { Seat } from '../../../engine/game';
import { bestBy, itemAt, sum } from '../../../engine/lists';
import type { Action, Deed } from '../actions';
import { walkBetween } from '../board/distances';
import type { Square } from '../board/types';
import { distanceToAction, edgeOf, meanWounds } from '../bots/recruiting';
import { cardsOf, pirateCard } from '../pack/cards';
import type { Pack } from '../pack/types';
import { effectOf } from '../rules/contests';
import { isAttack } from '../rules/dice';
import { areaOf, fieldOf, figureOf, figureOn, foesOf, gangOf, touches, type Field } from '../rules/field';
import { healthLeft } from '../rules/stats';
import { foesInReach, foesToShoot } from '../rules/targets';
import { GOAL, type Battle, type Figure, type FigureId, type Own } from '../state';
import { threatsTo } from './danger';
import { oddsOf, supposing } from './odds';

type PlainCode =
  | 'escapes'
  | 'takes-goal'
  | 'takes-gear'
  | 'on-goal'
  | 'beside-goal'
  | 'nearer-goal'
  | 'nearer-home'
  | 'insults'
  | 'extra-action'
  | 'survives'
  | 'returns'
  | 'keeps-destiny'
  | 'keeps-coin'
  | 'less-danger'
  | 'stays-safe'
  | 'is-lost'
  | 'plays-on'
  | 'any-area'
  | 'holds';

type FigureCode =
  | 'safe-by-goal'
  | 'out-of-reach'
  | 'lines-up'
  | 'closes-in'
  | 'breaks-free'
  | 'nearer-carrier'
  | 'nearer-foe'
  | 'shields'
  | 'hooks'
  | 'stays-down';

/** Why an answer is good. */
export type Reason =
  | { readonly code: PlainCode }
  | {
      readonly code: FigureCode;
      readonly figure: FigureId;
    }
  | {
      readonly code: 'hits-carrier' | 'may-defeat' | 'may-wound' | 'may-push';
      readonly figure: FigureId;
      readonly chance: number;
    }
  | { readonly code: 'heals'; readonly figure: FigureId; readonly count: number }
  | { readonly code: 'boosts' | 'deploys'; readonly count: number }
  | { readonly code: 'recruits'; readonly wounds: number; readonly health: number }
  | { readonly code: 'suits-gang'; readonly speed: number; readonly might: number };

/** A smaller chance to defeat a foe is not the point of an attack. */
const FAIR_CHANCE = 0.25;
/** In mean Wounds: less than this is no difference in danger. */
const SAFER_BY = 0.5;
const SPENDS_DESTINY: readonly Action['type'][] = ['heal', 'extra-action', 'boost', 'rescue'];

/** Why `choice` is better than `other`, or with no other, why it is good. `null` if there is no simple thing to say. */
export function reasonFor(
  pack: Pack,
  { shared, own }: { readonly shared: Battle; readonly own: Own },
  choice: Candidate<Action>,
  other: Candidate<Action> | null,
): Reason | null {
  const { action } = choice;
  if (action.type === 'scenario') return { code: 'suits-gang', ...edgeOf(cardsOf(pack), shared, own.seat) };
  if (action.type === 'draft') {
    const card = pirateCard(cardsOf(pack), action.card);
    return { code: 'recruits', wounds: meanWounds(card), health: card.health };
  }
  const field = fieldOf(pack, shared);
  return tellingReason((one, rival) => reasonsFor(field, own.seat, one.action, rival?.action ?? null), choice, other);
}

function reasonsFor(field: Field, seat: Seat, action: Action, other: Action | null): Reason[] {
  if ('figure' in action) return deedReasons(field, action, other);
  switch (action.type) {
    case 'area':
      return [{ code: 'any-area' }];
    case 'concede':
      return isBehind(field, seat) ? [{ code: 'is-lost' }] : [];
    case 'place':
      return [{ code: 'deploys', count: distanceToAction(field, action.to) }];
    case 'heal':
      return [{ code: 'heals', figure: action.target, count: healthLeft(field, figureOf(field, action.target)) }];
    case 'boost':
      if (other?.type === 'boost' && other.amount > action.amount) return [{ code: 'keeps-destiny' }];
      return [{ code: 'boosts', count: action.amount }];
    case 'extra-action':
      return [{ code: 'extra-action' }];
    case 'rescue':
      return [{ code: 'survives' }];
    case 'pay-coin':
      return [{ code: 'returns' }];
    case 'pass':
      if (field.battle.phase.kind === 'concede') return [{ code: 'plays-on' }];
      return [{ code: field.battle.phase.kind === 'coin' ? 'keeps-coin' : 'keeps-destiny' }];
    case 'end-turn':
      return restReasons(field, other);
    default:
      return [];
  }
}

/** On points, behind the last gang standing. */
function isBehind(field: Field, seat: Seat): boolean {
  const { phase } = field.battle;
  return phase.kind === 'concede' && gangOf(field, phase.survivor).points > gangOf(field, seat).points;
}

function restReasons(field: Field, other: Action | null): Reason[] {
  const { turn } = field.battle;
  const isSpent = turn?.kind === 'pirate' && turn.actions === 0 && turn.extra !== 'bought';
  if (other === null ? isSpent : SPENDS_DESTINY.includes(other.type)) return [{ code: 'keeps-destiny' }];
  const figure = turn?.kind === 'pirate' ? figureOf(field, turn.leader) : null;
  if (figure?.status !== 'standing') return [];
  if (other !== null) return squareReasons(field, figure, figure.square, endOf(field, figure, other));
  if (threatsTo(field, figure).length === 0) return [{ code: 'stays-safe' }];
  return foesInReach(field, figure).length === 0 ? [{ code: 'holds' }] : [];
}

function deedReasons(field: Field, deed: Deed, other: Action | null): Reason[] {
  const figure = figureOf(field, deed.figure);
  switch (deed.type) {
    case 'escape':
      return [{ code: 'escapes' }];
    case 'pick-up':
      return [{ code: deed.item === GOAL ? 'takes-goal' : 'takes-gear' }];
    case 'insult':
      return [{ code: 'insults' }];
    case 'bury':
      return [{ code: 'stays-down', figure: deed.target }];
    default:
      return [
        ...('ability' in deed ? abilityReasons(field, deed.ability, figureOn(field, deed.at) ?? figure) : []),
        ...rollReasons(field, deed, other),
        ...squareReasons(field, figure, endOf(field, figure, deed), endOf(field, figure, other)),
      ];
  }
}

/** A strike is explained by its odds, and a leap by where it lands. */
function abilityReasons(field: Field, ability: string, target: Figure): Reason[] {
  const action = effectOf(field, ability);
  if (action?.effect === 'guard' && action.dice > target.guard) return [{ code: 'shields', figure: target.id }];
  if (action?.effect === 'hook') return [{ code: 'hooks', figure: target.id }];
  if (action?.effect !== 'heal' || target.wounds === 0) return [];
  return [{ code: 'heals', figure: target.id, count: healthLeft(field, target) }];
}

/** Odds are a reason only where the other answer's are worse. */
function rollReasons(field: Field, deed: Deed, other: Action | null): Reason[] {
  const odds = oddsOf(field, deed);
  if (odds === null || odds.target === null || odds.success === 0) return [];
  const { target: figure, success, defeat } = odds;
  if (!isAttack(odds.test)) return [{ code: 'may-push', figure, chance: success }];

  const rivalOdds = other !== null && 'figure' in other ? oddsOf(field, other) : null;
  const rival = rivalOdds !== null && isAttack(rivalOdds.test) ? rivalOdds : { target: null, success: 0, defeat: 0 };
  const reasons: Reason[] = [];
  if (figureOf(field, figure).goals > 0 && rival.target !== figure)
    reasons.push({ code: 'hits-carrier', figure, chance: success });
  if (defeat >= FAIR_CHANCE && defeat > rival.defeat) reasons.push({ code: 'may-defeat', figure, chance: defeat });
  if (success > rival.success) reasons.push({ code: 'may-wound', figure, chance: success });
  return reasons;
}

/** Where an answer leaves a figure, if any roll for it succeeds. */
function endOf(field: Field, figure: Figure, action: Action | null): Square {
  if (action === null || !('figure' in action) || action.figure !== figure.id) return figure.square;
  if ('ability' in action) return effectOf(field, action.ability)?.effect === 'leap' ? action.at : figure.square;
  return 'to' in action && action.type !== 'push' ? action.to : figure.square;
}

/** What a figure has on one square that it would not have on another. */
function squareReasons(field: Field, figure: Figure, square: Square, instead: Square): Reason[] {
  if (square === instead) return [];
  const [here, there] = [prospectOf(field, figure, square), prospectOf(field, figure, instead)];
  const escaped = there.attackers.find((foe) => !here.dangers.includes(foe));
  const target = here.targets.find((foe) => !there.targets.includes(foe));
  const quarry = here.neighbours.find((foe) => !there.neighbours.includes(foe));
  const isByGoal = here.isByGoal && !there.isByGoal && there.toGoal > 0;

  const reasons: Reason[] = [];
  if (figure.goals > 0 && here.toHome < there.toHome) reasons.push({ code: 'nearer-home' });
  if (here.toGoal === 0 && there.toGoal > 0) reasons.push({ code: 'on-goal' });
  if (isByGoal)
    reasons.push(escaped === undefined ? { code: 'beside-goal' } : { code: 'safe-by-goal', figure: escaped });
  if (escaped !== undefined) reasons.push({ code: 'out-of-reach', figure: escaped });
  if (target !== undefined) reasons.push({ code: 'lines-up', figure: target });
  if (quarry !== undefined) reasons.push({ code: 'closes-in', figure: quarry });
  if (figure.goals === 0 && here.toGoal < there.toGoal) reasons.push({ code: 'nearer-goal' });
  if (here.wounds <= there.wounds - SAFER_BY) reasons.push({ code: 'less-danger' });
  const left = there.neighbours.find((foe) => !here.neighbours.includes(foe));
  if (left !== undefined) reasons.push({ code: 'breaks-free', figure: left });
  return [...reasons, ...approachReasons(field, figure, square, instead)];
}

/** It is about whoever carries a Goal, or else the nearest foe. */
function approachReasons(field: Field, figure: Figure, square: Square, instead: Square): Reason[] {
  const foes = foesOf(field, figure);
  if (foes.length === 0 || figure.goals > 0) return [];
  const walkTo = (foe: Figure, from: Square): number => walkBetween(field.board, from, foe.square);
  const foe = foes.find(({ goals }) => goals > 0) ?? bestBy(foes, (each) => -walkTo(each, square));
  if (walkTo(foe, square) >= walkTo(foe, instead)) return [];
  return [{ code: foe.goals > 0 ? 'nearer-carrier' : 'nearer-foe', figure: foe.id }];
}

interface Prospect {
  /** Who could attack as things stand, the hardest hitter first. */
  readonly attackers: readonly FigureId[];
  /** Those, and whoever could with luck or Destiny. */
  readonly dangers: readonly FigureId[];
  /** The mean Wounds of all the attackers together. */
  readonly wounds: number;
  readonly targets: readonly FigureId[];
  readonly neighbours: readonly FigureId[];
  readonly isByGoal: boolean;
  readonly toGoal: number;
  readonly toHome: number;
}

function prospectOf(before: Field, figure: Figure, square: Square): Prospect {
  const field = supposing(before, figure, square);
  const moved = itemAt(field.battle.figures, figure.id);
  const threats = threatsTo(field, moved);
  const home = figure.seat === null ? [] : areaOf(field, figure.seat);
  const isWanted = (at: Square): boolean => field.battle.scenario !== 2 || !home.includes(at);
  const goals = field.battle.loot.flatMap((loot) => (loot.item === GOAL && isWanted(loot.square) ? [loot.square] : []));
  const nearest = (squares: readonly Square[]): number =>
    Math.min(...squares.map((to) => walkBetween(field.board, square, to)));
  return {
    attackers: threats.filter(({ proviso }) => proviso === null).map(({ foe }) => foe),
    dangers: threats.map(({ foe }) => foe),
    wounds: sum(threats.map(({ proviso, wounds }) => (proviso === null ? (wounds ?? 0) : 0))),
    targets: foesToShoot(field, moved).map(({ id }) => id),
    neighbours: foesInReach(field, moved).map(({ id }) => id),
    isByGoal: goals.some((goal) => touches(field, square, goal)),
    toGoal: nearest(goals),
    toHome: nearest(home),
  };
}
