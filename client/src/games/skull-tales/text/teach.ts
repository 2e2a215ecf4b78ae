import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { GOAL, type Battle } from '@three-skulls/shared/games/skull-tales/state';
import type { Lesson, Prompt } from '../../../kit';
import type { TalesContext } from '../feed';
import type english from '../../../locales/en/skull-tales/text.json';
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

/** The prepared fight keeps to these, in this order. The rest wait for the full game. */
const FIRST_FIGHT: readonly LessonId[] = [
  'boost',
  'rescue',
  'move',
  'escape',
  'destiny',
  'attack',
  'carrier',
  'goal',
  'engaged',
  'undo',
  'enemies',
];

const SUBJECTS: Readonly<Record<LessonId, string>> = {
  draft: 'cards',
  cost: 'cost',
  scenario: 'cards',
  area: 'map',
  place: 'map',
  move: 'map',
  goal: 'map',
  carrier: 'map',
  attack: 'tool-attack',
  engaged: 'tool-move',
  items: 'tool-items',
  bury: 'tool-items',
  escape: 'tool-escape',
  jump: 'tool-jump',
  push: 'tool-push',
  skill: 'tool-skill',
  insult: 'tool-insult',
  destiny: 'choices',
  boost: 'answers',
  rescue: 'answers',
  coin: 'answers',
  undo: 'undo',
  enemies: 'threats',
};

/** Every lesson is about the question in hand, and goes with it. */
export function teach(prompt: Prompt<Action> | null, { view, seat }: TalesContext): Lesson[] {
  if (prompt === null) return [];
  const offered = new Set(prompt.actions.map(({ type }) => type));
  const byAction = BY_ACTION.filter(([type]) => offered.has(type)).map(([, id]) => id);
  const ids = new Set([...byAction, ...byPosition(view.shared, seat, offered)]);
  if (view.own?.canUndo) ids.add('undo');
  const taught = view.shared.lesson ? FIRST_FIGHT.filter((id) => ids.has(id)) : [...ids];
  return taught.map((id) => ({ id, text: t(`text.lesson.${id}`), subject: SUBJECTS[id], fleeting: true }));
}

function byPosition(
  { phase, round, figures, loot, lesson, turn }: Battle,
  seat: TalesContext['seat'],
  offered: Set<Action['type']>,
): LessonId[] {
  if (phase.kind === 'draft') return phase.pick > 0 ? ['cost'] : [];
  if (phase.kind !== 'turn') return [];
  const lessons: LessonId[] = [];
  const actor = turn?.kind === 'pirate' && turn.seat === seat ? turn.leader : null;
  if (figures.some(({ leader, goals }) => leader === actor && goals > 0)) lessons.push('carrier');
  if (lesson && offered.has('move') && loot.some(({ item }) => item === GOAL)) lessons.push('goal');
  // The lesson opens one Move from its Redcoat, who already wears the tag that this tip explains.
  if (lesson && round === 1 && turn?.kind === 'pirate' && turn.leader === 0 && turn.takenBy.length === 0)
    lessons.push('attack');
  if (round > 1) lessons.push('enemies');
  if (round > 2 && offered.has('insult')) lessons.push('insult');
  return lessons;
}
