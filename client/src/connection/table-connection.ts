import type { Advice, BotLevel } from '@three-skulls/shared/engine/bots';
import type { GameTypes, Result, Seat, View, Viewer } from '@three-skulls/shared/engine/game';
import type { Decider } from '@three-skulls/shared/engine/match';
import type { RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { RecapStep } from '@three-skulls/shared/protocol/messages';
import type { DeviceInfo, KnownPerson, StandingAnswers } from '@three-skulls/shared/protocol/people';
import type { PushAddress } from '@three-skulls/shared/protocol/push';
import type { ChatLine, Emote, TableInfo, TableSettings } from '@three-skulls/shared/protocol/table';

export interface Prompt<Action = unknown> {
  readonly id: string;
  readonly actions: readonly Action[];
}

/** One step of a match, as this person may see it. */
export interface Happening<Types extends GameTypes = GameTypes> {
  readonly step: number;
  readonly events: readonly Types['seenEvent'][];
  /** Set when a clock or a stand-in answered for a person. */
  readonly answeredFor: { readonly seat: Seat; readonly by: Decider } | null;
  /** Set when it was a question put out of turn that the clock answered. At a slow table, that is a standing answer. */
  readonly outOfTurn?: true;
}

/** `replaced` lasts until `takeBack()`. `closed` is final. */
export type Status = 'connected' | 'reconnecting' | 'replaced' | 'closed';

export interface ConnectionEvents<Types extends GameTypes = GameTypes> {
  /** Any field has changed. */
  change(): void;
  /** The match has begun or moved on by one step, and the fields show it. It is not emitted for steps missed while away. */
  step(happening: Happening<Types>): void;
  chat(line: ChatLine): void;
  hint(seat: Seat): void;
}

/** One person at one table. Fields are replaced, never changed in place. Every rejection has a `.code`. */
export interface TableConnection<Types extends GameTypes = GameTypes> {
  readonly code: string;
  /** The secret that owns this person's place at the table. */
  readonly token: string;
  /** It changes when a claim is approved, when people are merged, and when a borrowed device is given back. */
  readonly personId: string;
  /** This person's own, and any that they have borrowed. */
  readonly devices: readonly DeviceInfo[];
  readonly standingAnswers: StandingAnswers;
  readonly status: Status;
  /** Why the status is `closed`. */
  readonly closedBecause: RefusalCode | null;
  readonly table: TableInfo;
  readonly chat: readonly ChatLine[];

  /** This person's index in the match; `null` when watching. In the lobby, the index that they would have. */
  readonly seat: Viewer;
  /** `null` in the lobby. */
  readonly view: View<Types> | null;
  readonly prompt: Prompt<Types['action']> | null;
  /** Decisions applied in this match so far. */
  readonly step: number;
  readonly result: Result | null;
  /** The last steps of the match, oldest first, with some from before this connection joined. */
  readonly recent: readonly Happening<Types>[];

  /** Returns a function that stops listening. */
  on<Name extends keyof ConnectionEvents>(name: Name, listener: ConnectionEvents<Types>[Name]): () => void;

  /** Resolves once the answer is stored and the fields show it. It is sent again after a lost connection. */
  act(promptId: string, action: Types['action']): Promise<void>;
  /** What Hard would do with the open prompt. The table is told. */
  hint(): Promise<Advice<Types['action']>>;
  /** Up to 80 steps after `since`, or after this person's last move, preceded by that step itself. */
  recap(since?: number): Promise<RecapStep<Types>[]>;
  /** For a slow table. What is left out stays as it was. */
  setStandingAnswers(answers: Partial<StandingAnswers>): Promise<void>;
  /** Someone who is connected is notified only while hidden. It holds through reconnections. */
  setHidden(hidden: boolean): Promise<void>;
  /** For this device and table; `null` turns them off. `site` is the page's origin, if it is a public HTTPS one. */
  setNotifications(address: PushAddress | null, site?: string): Promise<void>;
  say(text: string): Promise<void>;
  emote(emote: Emote): Promise<void>;
  /** Between matches: takes or gives up a seat. The host may name someone else. */
  setSeated(seated: boolean, personId?: string): Promise<void>;
  /** During a match: asks the host for a bot's seat, or an absent person's. `null` withdraws. */
  askForSeat(seat: Seat | null): Promise<void>;
  /** Hands this seat to a bot for the rest of the match. */
  resign(): Promise<void>;
  /** Once every person has been knocked out, has the bots finish the match without pauses. */
  skipToResult(): Promise<void>;
  /** Any player may start the same game again once a match has ended. */
  rematch(): Promise<void>;
  /** Gives up any seat and the host's part at once, and closes. */
  leave(): Promise<void>;
  /** The last ended match's record as JSON text. Rejects while a match runs. */
  exportMatch(): Promise<string>;

  /** Warns someone whom the table is waiting for. Unless they answer, a bot minds their seat and another hosts. */
  nudge(personId: string): Promise<void>;
  /** Answers a nudge, or comes back from being idle. So does any other command. */
  stillHere(): Promise<void>;

  // Who is who.
  /** An owner may name someone else, here and in `setLook`. */
  rename(name: string, personId?: string): Promise<void>;
  setLook(look: number, personId?: string): Promise<void>;
  /** "I am that person", who must be absent. `borrow` asks for one match only. `null` withdraws. */
  claim(personId: string | null, options?: { readonly borrow?: boolean }): Promise<void>;
  /** For a regular other than the asker. */
  answerClaim(askerId: string, approve: boolean): Promise<void>;
  /** Gives a new token of this person's, for another device. */
  linkDevice(): Promise<string>;
  /** Signs out one of `devices`, or gives a borrowed one back. */
  signOut(deviceId: string): Promise<void>;
  /** Everyone whom the table remembers, there or not. */
  listPeople(): Promise<KnownPerson[]>;

  // An owner's commands.
  setOwner(personId: string, owner: boolean): Promise<void>;
  setRetired(personId: string, retired: boolean): Promise<void>;
  /** Makes two people one, with the devices and results of both. */
  mergePeople(keepId: string, dropId: string): Promise<void>;
  undoMerge(dropId: string): Promise<void>;
  startSeason(name: string): Promise<void>;
  deleteTable(): Promise<void>;

  // The host's commands.
  /** Replaces the options. Another game without options starts from its defaults. */
  choose(plan: { readonly game?: string; readonly options?: unknown }): Promise<void>;
  configure(settings: Partial<TableSettings>): Promise<void>;
  addBot(level?: BotLevel): Promise<void>;
  /** Names everyone who is seated. */
  setSeatOrder(personIds: readonly string[]): Promise<void>;
  start(): Promise<void>;
  setPaused(paused: boolean): Promise<void>;
  answerSeatRequest(personId: string, approve: boolean): Promise<void>;
  /** Notifies everyone who is not looking. Once in ten minutes at most. */
  callTogether(): Promise<void>;
  mute(personId: string, muted: boolean): Promise<void>;
  /** An owner may do this too. */
  makeHost(personId: string): Promise<void>;
  /** Removes a person or a bot. During a match a bot plays on in their seat. */
  remove(personId: string): Promise<void>;
  /** Returns to the lobby, abandoning any match that is running. */
  abandon(): Promise<void>;

  /** Checks the socket at once, and rejoins if it is dead. For when a page is shown again or the network returns. */
  wake(): void;
  /** Takes the seat back from the tab or device that replaced this one. */
  takeBack(): Promise<void>;
  /** Hangs up, and keeps the seat. */
  close(): Promise<void>;
}
