import type { GameTypes, Seat, View, Viewer } from '../engine/game';
import type { Decider } from '../engine/match';
import type { TableDetails } from './people';
import type { Shortened } from './shorthand';
import type { ChatLine, MatchInfo, NextMatch } from './table';

export const ROOM_NAME = 'table';

/** The one request that clients send. Its payload is a `Command`. */
export const COMMAND = 'do';

/** The socket's close code when the reason is a `RefusalCode`, and rejoining unasked would be wrong. */
export const DISMISSED = 4400;

// These go out with every move, so they are tuples: field names would double their size.
export type WirePrompt = readonly [openedAt: number, actions: readonly Shortened[]];
export type WireAnswer = readonly [seat: Seat, by: Decider, outOfTurn?: true];
export type WireStep = readonly [step: number, events: readonly Shortened[], answeredFor?: WireAnswer];
/**
 * The step after the last one that a socket was sent. `actions` are those of a prompt that opens with it, or `true` if
 * the seat's prompt stays open. What is `null` at the end is left off.
 */
export type NextStep = readonly [
  events: readonly Shortened[],
  actions?: readonly Shortened[] | true | null,
  answeredFor?: WireAnswer,
];

export interface Briefing {
  readonly match: MatchInfo;
  readonly seat: Viewer;
  readonly step: number;
  /** Shortened before the prompt, and so to be expanded before it. */
  readonly recent: readonly WireStep[];
  readonly prompt: WirePrompt | null;
}

/** What the server sends besides state. All but `hint` take effect with the patch that follows them. */
export interface ServerMessages {
  welcome: { readonly personId: string; readonly now: number; readonly chat: readonly ChatLine[] };
  plan: NextMatch;
  /** Only for a client whose `hello` names a protocol. */
  details: TableDetails;
  /** The match from scratch: on arrival, at its start, and on a change of seat. `null` in the lobby. */
  match: Briefing | null;
  /** One step. Its name is short, since it goes out with every move. */
  n: NextStep;
  /** What version 1 of the protocol has in place of `n`. */
  s: readonly [WireStep, WirePrompt | null];
  chat: ChatLine;
  hint: Seat;
}

/** One step of the reply to `recap`. */
export interface RecapStep<Types extends GameTypes = GameTypes> {
  readonly step: number;
  readonly events: readonly Types['seenEvent'][];
  readonly view: View<Types>;
  readonly answeredFor: { readonly seat: Seat; readonly by: Decider } | null;
  /** Set when it was a question put out of turn that the clock answered. */
  readonly outOfTurn?: true;
}

export interface PromptName {
  readonly matchId: string;
  readonly seat: Seat;
  readonly openedAt: number;
}

export function promptId({ matchId, seat, openedAt }: PromptName): string {
  return `${matchId}:${seat}:${openedAt}`;
}

export function readPromptId(id: string): PromptName | null {
  const [, matchId, seat, openedAt] = /^([\w-]+):(\d):(\d{1,9})$/.exec(id) ?? [];
  return matchId === undefined ? null : { matchId, seat: Number(seat), openedAt: Number(openedAt) };
}
