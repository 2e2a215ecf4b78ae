import type { Viewer } from '@three-skulls/shared/engine/game';
import { lastTrick, openTrick } from '@three-skulls/shared/games/skull-king/table';
import type { Action, Own } from '@three-skulls/shared/games/skull-king/types';
import type { Prompt } from '../../../kit';
import type { Display } from './display';
import { keyedHand, type KeyedCard } from './card-keys';

/** The player's selection and dismissed sheets. None of it is sent to the server. */
export interface Picks {
  /** Cards go by their keys, which no later round reuses. */
  readonly card: string | null;
  /** The prompt that was open when the card was picked. One picked earlier may have been picked only to be read. */
  readonly cardPrompt: string | null;
  readonly loot: readonly string[];
  readonly hovered: string | null;
  /** A bid, a wager or a seat, and the prompt that it was picked for. */
  readonly option: { readonly prompt: string; readonly value: number } | null;
  /** The last sheet that was put away. */
  readonly dismissed: string | null;
}

export const NO_PICKS: Picks = { card: null, cardPrompt: null, loot: [], hovered: null, option: null, dismissed: null };

/** All that the table is drawn from. */
export interface ScreenState {
  readonly display: Display;
  readonly seat: Viewer;
  readonly isReplay?: true | undefined;
  readonly names: readonly string[];
  readonly own: Own | null;
  readonly prompt: Prompt<Action> | null;
  readonly advised: Action | null;
  readonly picks: Picks;
}

export function handOf({ display, seat }: ScreenState): KeyedCard[] {
  return seat === null ? [] : keyedHand(display, seat);
}

export function pickedCard(state: ScreenState): KeyedCard | null {
  return handOf(state).find(({ key }) => key === state.picks.card) ?? null;
}

export function pickedLoot(state: ScreenState): number {
  return handOf(state).filter(({ key }) => state.picks.loot.includes(key)).length;
}

export function pickedOption({ picks, prompt }: ScreenState): number | null {
  return picks.option && picks.option.prompt === prompt?.id ? picks.option.value : null;
}

/** What kind of answer is wanted now. One prompt never mixes kinds. */
export function askedFor({ prompt }: ScreenState): Action['type'] | null {
  return prompt?.actions[0]?.type ?? null;
}

/** Something to read, which lies over the table until it is put away or the match moves on. */
export interface Sheet {
  readonly id: string;
  readonly kind: 'scores' | 'undealt';
}

export function sheetOnShow(state: ScreenState): Sheet | null {
  // A hint points at what the sheet would cover.
  if (state.advised) return null;
  const kind = isBetweenRounds(state) ? 'scores' : hasJustPeeked(state) ? 'undealt' : null;
  const id = `${kind}/${state.display.table.history.length}`;
  return kind === null || id === state.picks.dismissed ? null : { id, kind };
}

function isBetweenRounds({ display: { table, hands }, seat }: ScreenState): boolean {
  if (table.phase.name !== 'bidding') return table.phase.name === 'over';
  // The sheet would hide open hands while they are being bid on.
  if (seat === null && hands.some(Boolean) && table.phase.hasBid.includes(true)) return false;
  return table.history.length > 0 && (seat === null || table.phase.hasBid[seat] === false);
}

function hasJustPeeked({ display: { table }, own }: ScreenState): boolean {
  if (!own?.peeked || openTrick(table)?.cards.length !== 0) return false;
  return lastTrick(table)?.plays.some(({ card }) => card === 'pirate-juanita') ?? false;
}
