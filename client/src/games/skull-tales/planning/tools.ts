import type { Action, Deed } from '@three-skulls/shared/games/skull-tales/actions';
import { whyNot, type WhyNot } from '@three-skulls/shared/games/skull-tales/advice/why-not';
import { pirateCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { destinyOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { isEngaged } from '@three-skulls/shared/games/skull-tales/rules/movement';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import { abilityOf } from '../figures';

const BASIC_TOOLS = ['move', 'attack', 'jump', 'push', 'insult', 'items', 'destiny'] as const;

/** A button of the action bar. It stands for every action of one kind. */
export type Tool =
  | { readonly kind: (typeof BASIC_TOOLS)[number] | 'escape' }
  | { readonly kind: 'skill' | 'gear'; readonly ability: string };

export type Refusal = WhyNot | 'no-destiny' | 'destiny-can-wait' | 'not-your-area' | 'not-a-free-area';

export function toolFor(action: Action): Tool | null {
  switch (action.type) {
    case 'move':
    case 'disengage':
      return { kind: 'move' };
    case 'melee':
    case 'shoot':
      return { kind: 'attack' };
    case 'escape':
    case 'jump':
    case 'push':
    case 'insult':
      return { kind: action.type };
    case 'pick-up':
    case 'drop':
    case 'trade':
    case 'bury':
      return { kind: 'items' };
    case 'skill':
      return { kind: 'skill', ability: action.ability };
    case 'use':
      return { kind: 'gear', ability: action.ability };
    case 'heal':
    case 'extra-action':
      return { kind: 'destiny' };
    default:
      return null;
  }
}

/** The basic actions, and then each Skill and gear card of the figure's that takes one. */
export function toolsOf(field: Field, figure: Figure): Tool[] {
  const abilities = [
    ...pirateCard(field.cards, figure.card).skills.map((ability) => ({ kind: 'skill', ability }) as const),
    ...figure.gear.map((ability) => ({ kind: 'gear', ability }) as const),
  ];
  return [
    ...(field.battle.scenario === 1 && figure.goals > 0 ? [{ kind: 'escape' } as const] : []),
    ...BASIC_TOOLS.map((kind) => ({ kind })),
    ...abilities.filter(({ ability }) => abilityOf(field.cards, ability).action !== null),
  ];
}

const DEED_TYPES: Readonly<Record<Exclude<Tool['kind'], 'destiny'>, Deed['type']>> = {
  move: 'move',
  attack: 'melee',
  jump: 'jump',
  push: 'push',
  insult: 'insult',
  items: 'pick-up',
  escape: 'escape',
  skill: 'skill',
  gear: 'use',
};

/** Why a tool has nothing to offer. */
export function whyNotTool(field: Field, figure: Figure, tool: Tool): Refusal {
  if (tool.kind === 'destiny') return destinyOf(field, figure) === 0 ? 'no-destiny' : 'destiny-can-wait';
  const type = tool.kind === 'move' && isEngaged(field, figure) ? 'disengage' : DEED_TYPES[tool.kind];
  return whyNot(field, figure, type) ?? 'no-target';
}
