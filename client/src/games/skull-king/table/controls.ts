import type { Signal } from '@preact/signals';
import type { Action, SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { Layout } from './layout/layout';
import { sheetOnShow, type Picks, type ScreenState } from './screen-state';
import { playSound, type MatchFeed, type Player } from '../../../kit';
import type { KeyedCard } from './card-keys';
import { movesOffered } from './moves';

/** What a player can do at the table. Only `confirm`, and a second press of a card for one prompt, send anything. */
export interface Controls {
  readonly pressCard: (card: KeyedCard) => void;
  readonly hoverCard: (card: KeyedCard, isOver: boolean) => void;
  readonly pickOption: (value: number) => void;
  readonly confirm: (action: Action) => void;
  readonly putBack: () => void;
  readonly dismissSheet: () => void;
  readonly skip: () => void;
}

const EMPTY_HANDED = { card: null, loot: [], option: null };

export function controlsFor(
  feed: Pick<MatchFeed<SkullKingTypes>, 'act' | 'skip'>,
  picks: Signal<Picks>,
  state: ScreenState,
): Controls {
  const sheet = sheetOnShow(state);
  const change = (changes: Partial<Picks>): void => void (picks.value = { ...picks.peek(), ...changes });
  const dismissSheet = (): void => change({ dismissed: sheet?.id ?? picks.peek().dismissed });

  function pick(changes: Partial<Picks>): void {
    playSound('select');
    change(changes);
  }

  function confirm(action: Action): void {
    feed.act(action);
    change({ ...EMPTY_HANDED, hovered: null });
  }

  function pressCard({ key, apart }: KeyedCard): void {
    const { card, cardPrompt, loot } = picks.peek();
    const prompt = state.prompt?.id ?? null;
    dismissSheet();
    if (apart) return pick({ loot: loot.includes(key) ? loot.filter((laid) => laid !== key) : [...loot, key] });
    if (card !== key || cardPrompt !== prompt) return pick({ card: key, cardPrompt: prompt });

    const [move, otherWay] = movesOffered({ ...state, picks: picks.peek() });
    if (move === undefined || !('card' in move.action)) change({ card: null });
    else if (otherWay === undefined) confirm(move.action);
  }

  return {
    pressCard,
    confirm,
    dismissSheet,
    hoverCard({ key }, isOver) {
      if (isOver || picks.peek().hovered === key) change({ hovered: isOver ? key : null });
    },
    pickOption: (value) => pick({ card: null, option: state.prompt && { prompt: state.prompt.id, value } }),
    putBack: () => (sheet ? dismissSheet() : change(EMPTY_HANDED)),
    skip: () => feed.skip(),
  };
}

/** What each part of the overlay is drawn from. */
export interface OverlayProps {
  readonly state: ScreenState;
  readonly layout: Layout;
  readonly controls: Controls;
  readonly players: readonly Player[];
}
