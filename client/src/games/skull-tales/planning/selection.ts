import { sameJson } from '@three-skulls/shared/engine/json';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { whyNot, type WhyNot } from '@three-skulls/shared/games/skull-tales/advice/why-not';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { figureOn } from '@three-skulls/shared/games/skull-tales/rules/field';
import { isEngaged } from '@three-skulls/shared/games/skull-tales/rules/movement';
import { attributesOf } from '@three-skulls/shared/games/skull-tales/rules/stats';
import { stepTowards, stepsToLandmarks } from './routes';
import { attackOffers, offersAt } from './square-offers';
import { directOffers, isDeed, keyOf, type Offer, type Situation } from './offers';
import { toolFor, whyNotTool, type Refusal, type Tool } from './tools';

/** What the player has selected so far. None of it has been sent. */
export interface Selection {
  readonly tool: Tool | null;
  /** The square that was tapped. */
  readonly square: Square | null;
  readonly choices: readonly Offer[];
  /** The choice that a confirmation would carry out. */
  readonly plan: Offer | null;
  /** Why the tool has no choices, or the square cannot be acted on. */
  readonly refusal: Refusal | null;
}

export const NOTHING: Selection = { tool: null, square: null, choices: [], plan: null, refusal: null };

/** With more choices than this, they are picked on the map instead of from a list. */
const MAX_CHOICES_LISTED = 12;

export function offersWith(situation: Situation, tool: Tool): Offer[] {
  const direct = directOffers(situation).filter(({ action }) => sameJson(tool, toolFor(action)));
  if (tool.kind !== 'attack') return direct;
  return [...direct, ...attackOffers(situation).filter(({ approach }) => approach.length > 0)];
}

/** What is offered before any tap: the choices of a deployment, or Destiny when no action is left. */
export function opening(situation: Situation): Selection {
  const offers = directOffers(situation);
  const kind = situation.field.battle.phase.kind;
  if (kind === 'place') return { ...NOTHING, plan: offers[0] ?? null };
  if (kind === 'area') {
    const choices = [...new Map(offers.map((offer) => [keyOf(offer), offer])).values()];
    return { ...NOTHING, choices, plan: choices[0] ?? null };
  }
  const isSpent = offers.length > 0 && !situation.actions.some(isDeed);
  return isSpent ? { ...NOTHING, choices: offers } : NOTHING;
}

export function withTool(situation: Situation, tool: Tool): Selection {
  const { field, figure } = situation;
  const choices = offersWith(situation, tool);
  if (choices.length === 0) return { ...NOTHING, refusal: figure && whyNotTool(field, figure, tool) };
  const isPickedOnMap = tool.kind === 'move' || choices.length > MAX_CHOICES_LISTED;
  return { ...NOTHING, tool, choices, plan: isPickedOnMap ? null : (choices[0] ?? null) };
}

/** The choices that are worth a button each. */
export function listedChoices(situation: Situation, { tool, square, choices }: Selection): readonly Offer[] {
  if (tool?.kind === 'move' && square === null) return stepsToLandmarks(situation);
  return choices.length > MAX_CHOICES_LISTED ? [] : choices;
}

export function withAction(situation: Situation, action: Action): Selection {
  const plan = directOffers(situation).find((offer) => sameJson(offer.action, action));
  return plan === undefined ? opening(situation) : { ...NOTHING, choices: [plan], plan };
}

/** Whether a tap on a square is the second on the plan, which confirms it. */
export function confirms({ plan, square: tapped }: Selection, square: Square): boolean {
  if (plan === null) return false;
  return square === tapped || (square === plan.square && (tapped === null || plan.towards !== undefined));
}

export function withSquare(situation: Situation, selection: Selection, square: Square): Selection {
  const shove = pushesLike(selection).find(({ action }) => 'to' in action && action.to === square);
  if (shove !== undefined) return { ...selection, square, plan: shove };

  const offers = offersAt(situation, square, plannedMove(selection));
  const aimed = offers.filter(({ action }) => selection.tool !== null && sameJson(selection.tool, toolFor(action)));
  if (aimed[0] !== undefined) return { ...selection, square, choices: aimed, plan: aimed[0] };

  const { field, figure } = situation;
  const { kind } = field.battle.phase;
  if (kind !== 'turn') {
    const refusal = kind === 'area' ? 'not-a-free-area' : kind === 'place' ? 'not-your-area' : null;
    return { ...selection, square, plan: offers[0] ?? null, refusal: offers.length > 0 ? null : refusal };
  }
  // A tap on one's own figure usually just inspects it, so a second tap must not confirm an action.
  const isFriend = figure !== null && figureOn(field, square)?.seat === figure.seat;
  if (isFriend) return { ...NOTHING, square, choices: offers };
  if (offers[0] !== undefined) return { ...NOTHING, square, choices: offers, plan: offers[0] };
  const refusal = whyNotSquare(situation, square);
  return { ...NOTHING, square, refusal, plan: DISTANCE_REFUSALS.has(refusal) ? stepTowards(situation, square) : null };
}

const DISTANCE_REFUSALS = new Set<WhyNot | null>([
  'too-far',
  'other-level',
  'long-way-round',
  'way-blocked',
  'out-of-reach',
  'out-of-range',
  'out-of-sight',
]);

/** The pushes on the planned target, which differ in where it lands. */
export function pushesLike({ plan, choices }: Selection): Offer[] {
  if (plan?.action.type !== 'push') return [];
  return choices.filter(({ action, square }) => action.type === 'push' && square === plan.square);
}

function plannedMove({ plan }: Selection): Square | null {
  const isChosenSquare = plan?.approach.length === 0 && plan.towards === undefined;
  return isChosenSquare && plan.action.type === 'move' ? plan.action.to : null;
}

function whyNotSquare({ field, figure }: Situation, square: Square): WhyNot | null {
  if (figure === null) return null;
  if (figureOn(field, square) === null) {
    return whyNot(field, figure, isEngaged(field, figure) ? 'disengage' : 'move', square);
  }
  return whyNot(field, figure, attributesOf(field, figure).ranged === null ? 'melee' : 'shoot', square);
}
