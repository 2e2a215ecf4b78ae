import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import type { Battle } from '@three-skulls/shared/games/skull-tales/state';
import type { Lesson, Prompt } from '../../../kit';
import type { TalesContext } from '../feed';
import type english from './en.json';
import { t } from '../words';

type LessonId = keyof typeof english.lesson;

/** Each is taught the first time that a prompt has such an action. The most pressing come first. */
const BY_ACTION: readonly (readonly [Action['type'], LessonId])[] = [
  ['draft', 'draft'],
  ['scenario', 'scenario'],
  ['area', 'area'],
  ['place', 'place'],
  ['boost', 'boost'],
  ['rescue', 'rescue'],
  ['pay-coin', 'coin'],
  ['move', 'move'],
  ['escape', 'escape'],
  ['extra-action', 'destiny'],
  ['disengage', 'engaged'],
  ['melee', 'attack'],
  ['shoot', 'attack'],
  ['pick-up', 'items'],
  ['bury', 'bury'],
  ['jump', 'jump'],
  ['push', 'push'],
  ['skill', 'skill'],
];

export function teach(prompt: Prompt<Action> | null, { view, seat }: TalesContext): Lesson[] {
  if (prompt === null) return [];
  const offered = new Set(prompt.actions.map(({ type }) => type));
  const byAction = BY_ACTION.filter(([type]) => offered.has(type)).map(([, id]) => id);
  const ids = new Set([...byAction, ...byPosition(view.shared, seat, offered)]);
  return [...ids].map((id) => ({ id, text: t(`text.lesson.${id}`) }));
}

function byPosition(
  { phase, round, figures }: Battle,
  seat: TalesContext['seat'],
  offered: Set<Action['type']>,
): LessonId[] {
  if (phase.kind === 'draft') return phase.pick > 0 ? ['cost'] : [];
  if (phase.kind !== 'turn') return [];
  const lessons: LessonId[] = [];
  if (figures.some((figure) => figure.seat === seat && figure.goals > 0)) lessons.push('carrier');
  if (round > 1) lessons.push('enemies');
  if (round > 2 && offered.has('insult')) lessons.push('insult');
  return lessons;
}
