import { itemAt } from '@three-skulls/shared/engine/lists';
import { CHESTS_TO_WIN, isDefence, isGun, type Card } from '@three-skulls/shared/games/skullywugs/cards';
import type { Action, OwnView, SharedView, Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { Lesson, Prompt, TextContext } from '../../../kit';
import type english from './en.json';
import { t } from '../words';

type Topic = keyof typeof english.lesson;

function aboutTurn(actions: readonly Action[], { seats }: SharedView, { seat, hand }: OwnView): Topic[] {
  const playable: Card[] = actions.flatMap((action) => ('card' in action ? action.card : []));
  const topics: [Topic, boolean][] = [
    ['goal', true],
    ['guard', itemAt(seats, seat).ship === null && actions.some(({ type }) => type === 'guard')],
    ['map', playable.includes('treasure-map')],
    ['skullywugs', playable.includes('skullywugs')],
    ['gun', playable.some(isGun)],
    ['squid', playable.includes('slippery-squid')],
    ['swap', playable.length === 0],
    ['spot', playable.includes('black-spot')],
    ['green', hand.some(isDefence)],
    ['danger', seats.some(({ chests }, rival) => rival !== seat && chests === CHESTS_TO_WIN - 1)],
  ];
  return topics.filter(([, applies]) => applies).map(([topic]) => topic);
}

function topicsFor(actions: readonly Action[], shared: SharedView, own: OwnView): Topic[] {
  const { kind } = shared.phase;
  if (kind === 'over') return [];
  if (kind === 'turn') return aboutTurn(actions, shared, own);
  return [kind === 'swap' ? 'discard' : kind];
}

export function teach(prompt: Prompt<Action> | null, { view }: TextContext<Skullywugs>): readonly Lesson[] {
  if (prompt === null || view.own === null) return [];
  return topicsFor(prompt.actions, view.shared, view.own).map((id) => ({ id, text: t(`text.lesson.${id}`) }));
}
