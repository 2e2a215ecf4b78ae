import { bestBy, itemAt } from '@three-skulls/shared/engine/lists';
import { CHESTS_TO_WIN, isDefence, isGun, strengthOf, type Card } from '@three-skulls/shared/games/skullywugs/cards';
import type { Action, Deck, OwnView, SharedView, Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { Lesson, Prompt, TextContext } from '../../../kit';
import type english from '../../../locales/en/skullywugs/text.json';
import { t } from '../words';

type Topic = keyof typeof english.lesson;
/** A topic and what it points at, or nothing where it does not apply. */
type Point = readonly [Topic, subject: string | undefined];

function aboutTurn(actions: readonly Action[], { seats }: SharedView, { seat, hand }: OwnView, deck: Deck): Point[] {
  const playable: Card[] = actions.flatMap((action) => ('card' in action ? action.card : []));
  const inHand = (card: Card | undefined): string | undefined => card && `card-${card}`;
  const ifPlayable = (card: Card): string | undefined => inHand(playable.find((each) => each === card));
  const ships = itemAt(seats, seat).ship === null ? actions.filter((action) => action.type === 'guard') : [];
  const ship = ships.length > 0 ? bestBy(ships, ({ card }) => strengthOf(card)) : undefined;
  const leader = seats.findIndex(({ chests }, rival) => rival !== seat && chests === CHESTS_TO_WIN - 1);
  return [
    ['goal', 'hand'],
    [deck.skullywugs > 0 ? 'guard' : 'guardForGuns', inHand(ship?.card)],
    ['map', ifPlayable('treasure-map')],
    ['skullywugs', ifPlayable('skullywugs')],
    ['gun', inHand(playable.find(isGun))],
    ['squid', ifPlayable('slippery-squid')],
    ['swap', playable.length === 0 ? 'moves' : undefined],
    ['spot', ifPlayable('black-spot')],
    ['green', inHand(hand.find(isDefence))],
    ['danger', leader < 0 ? undefined : `seat-${leader}`],
  ];
}

function pointsFor(actions: readonly Action[], { view: { shared, own }, options }: TextContext<Skullywugs>): Point[] {
  const { kind } = shared.phase;
  if (kind === 'over' || own === null) return [];
  if (kind === 'turn') return aboutTurn(actions, shared, own, options.deck);
  return [kind === 'swap' ? ['discard', 'hand'] : [kind, 'moves']];
}

export function teach(prompt: Prompt<Action> | null, context: TextContext<Skullywugs>): readonly Lesson[] {
  if (prompt === null) return [];
  return pointsFor(prompt.actions, context).flatMap(([id, subject]) =>
    subject === undefined ? [] : { id, text: t(`text.lesson.${id}`), subject, fleeting: id !== 'goal' },
  );
}
