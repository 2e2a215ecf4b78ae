import type { Advice, BotLevel } from '@three-skulls/shared/engine/bots';
import type { Result, Seat, View, Viewer } from '@three-skulls/shared/engine/game';
import { isObject } from '@three-skulls/shared/engine/json';
import type { Command } from '@three-skulls/shared/protocol/commands';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { RecapStep } from '@three-skulls/shared/protocol/messages';
import type { DeviceInfo, KnownPerson, StandingAnswers } from '@three-skulls/shared/protocol/people';
import type { PushAddress } from '@three-skulls/shared/protocol/push';
import type { ChatLine, Emote, TableInfo, TableSettings } from '@three-skulls/shared/protocol/table';
import { fetchText } from './api';
import { Session } from './session';
import { tooLarge } from './socket';
import type { Happening, Prompt, TableConnection } from './table-connection';

/** The server closes a socket that sends much more. Only options can hold a pack, and no real answer comes near. */
const MAX_BYTES = { answer: 32_000, other: 400_000 };

/** A session with the table's fields and commands on it. */
export class Connection extends Session implements TableConnection {
  get code(): string {
    return this.address.code;
  }
  get token(): string {
    return this.visit.admission.token;
  }
  get personId(): string {
    return this.visit.replica.personId;
  }
  get table(): TableInfo {
    return this.visit.replica.table;
  }
  get chat(): readonly ChatLine[] {
    return this.visit.replica.chat;
  }
  get devices(): readonly DeviceInfo[] {
    return this.visit.replica.details.devices;
  }
  get standingAnswers(): StandingAnswers {
    return this.visit.replica.details.standingAnswers;
  }
  get seat(): Viewer {
    return this.visit.replica.seat;
  }
  get view(): View | null {
    return this.visit.replica.view;
  }
  get prompt(): Prompt | null {
    return this.visit.replica.prompt;
  }
  get step(): number {
    return this.visit.replica.step;
  }
  get result(): Result | null {
    return this.visit.replica.result;
  }
  get recent(): readonly Happening[] {
    return this.visit.replica.recent;
  }

  act(promptId: string, action: unknown): Promise<void> {
    return this.send({ type: 'act', prompt: promptId, action: action ?? null });
  }
  async hint(): Promise<Advice> {
    // The server answers this command with advice, or refuses it.
    return (await this.request({ type: 'hint' })) as Advice;
  }
  async recap(since?: number): Promise<RecapStep[]> {
    // The server answers this command with those steps, or refuses it.
    return (await this.request(asPlainData({ type: 'recap', since }))) as RecapStep[];
  }
  setStandingAnswers(answers: Partial<StandingAnswers>): Promise<void> {
    return this.send({ ...answers, type: 'set-standing-answers' });
  }
  async setHidden(hidden: boolean): Promise<void> {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    await this.send({ type: 'set-hidden', hidden });
  }
  setNotifications(address: PushAddress | null, site?: string): Promise<void> {
    return this.send({ type: 'set-notifications', address, site });
  }
  callTogether(): Promise<void> {
    return this.send({ type: 'call-together' });
  }
  say(text: string): Promise<void> {
    return this.send({ type: 'say', text });
  }
  emote(emote: Emote): Promise<void> {
    return this.send({ type: 'emote', emote });
  }
  setSeated(seated: boolean, personId?: string): Promise<void> {
    return this.send({ type: 'set-seated', seated, personId });
  }
  askForSeat(seat: Seat | null): Promise<void> {
    return this.send({ type: 'ask-for-seat', seat, match: this.runningMatch });
  }
  resign(): Promise<void> {
    return this.send({ type: 'resign', match: this.runningMatch });
  }
  rematch(): Promise<void> {
    return this.send({ type: 'rematch', after: this.visit.replica.matchId ?? '' });
  }
  async choose(choice: { readonly game?: string; readonly options?: unknown }): Promise<void> {
    if (!isObject(choice)) throw new Refusal('bad-request', 'Name a game, or its options.');
    await this.send({ ...choice, type: 'choose' });
  }
  configure(settings: Partial<TableSettings>): Promise<void> {
    return this.send({ type: 'configure', settings });
  }
  addBot(level: BotLevel = 'normal'): Promise<void> {
    return this.send({ type: 'add-bot', level });
  }
  start(): Promise<void> {
    return this.send({ type: 'start' });
  }
  skipToResult(): Promise<void> {
    return this.send({ type: 'skip-to-result', match: this.runningMatch });
  }

  setPaused(paused: boolean): Promise<void> {
    return this.send({ type: 'set-paused', paused, match: this.runningMatch });
  }
  answerSeatRequest(personId: string, approve: boolean): Promise<void> {
    return this.send({ type: 'answer-seat-request', personId, approve });
  }
  mute(personId: string, muted: boolean): Promise<void> {
    return this.send({ type: 'mute', personId, muted });
  }
  makeHost(personId: string): Promise<void> {
    return this.send({ type: 'make-host', personId });
  }
  remove(personId: string): Promise<void> {
    return this.send({ type: 'remove', personId });
  }
  abandon(): Promise<void> {
    return this.send({ type: 'abandon', match: this.table.match?.id });
  }
  setSeatOrder(personIds: readonly string[]): Promise<void> {
    return this.send({ type: 'set-seat-order', personIds });
  }
  nudge(personId: string): Promise<void> {
    return this.send({ type: 'nudge', personId, match: this.runningMatch });
  }
  stillHere(): Promise<void> {
    return this.send({ type: 'here' });
  }
  rename(name: string, personId?: string): Promise<void> {
    return this.send({ type: 'edit-person', name: name ?? '', personId });
  }
  setLook(look: number, personId?: string): Promise<void> {
    return this.send({ type: 'edit-person', look: look ?? null, personId });
  }
  claim(personId: string | null, options?: { readonly borrow?: boolean }): Promise<void> {
    return this.send({ type: 'claim', personId, borrow: options?.borrow ?? false });
  }
  answerClaim(askerId: string, approve: boolean): Promise<void> {
    return this.send({ type: 'answer-claim', askerId, approve });
  }
  async linkDevice(): Promise<string> {
    return String(await this.request({ type: 'link-device' }));
  }
  signOut(deviceId: string): Promise<void> {
    // Signing out this very device closes the socket before the reply.
    return this.send({ type: 'sign-out', deviceId }).catch(async (error: unknown) => {
      if (!(error instanceof Refusal) || error.code !== 'unreachable') throw error;
      if ((await this.visit.socket.closed) !== 'signed-out') throw error;
    });
  }
  async listPeople(): Promise<KnownPerson[]> {
    // The server answers this command with that list, or refuses it.
    return (await this.request({ type: 'list-people' })) as KnownPerson[];
  }
  setOwner(personId: string, owner: boolean): Promise<void> {
    return this.send({ type: 'set-owner', personId, owner });
  }
  setRetired(personId: string, retired: boolean): Promise<void> {
    return this.send({ type: 'set-retired', personId, retired });
  }
  mergePeople(keepId: string, dropId: string): Promise<void> {
    return this.send({ type: 'merge-people', keepId, dropId });
  }
  undoMerge(personId: string): Promise<void> {
    return this.send({ type: 'undo-merge', personId });
  }
  startSeason(name: string): Promise<void> {
    return this.send({ type: 'start-season', name });
  }

  async deleteTable(): Promise<void> {
    await this.send({ type: 'delete-table' });
    this.end('table-deleted');
  }

  async leave(): Promise<void> {
    await this.send({ type: 'leave' });
    await this.close();
  }

  async exportMatch(): Promise<string> {
    const { phase, match, lastMatchId } = this.table;
    const id = match?.id ?? lastMatchId;
    if (phase === 'playing') throw new Refusal('match-running');
    if (id === null) throw new Refusal('no-match', 'No match has been played at this table.');
    return await fetchText(this.address.url, `api/matches/${id}`);
  }

  close(): Promise<void> {
    this.end('closed');
    return Promise.resolve();
  }

  /** A script that acts before it has heard of a new match means that one, so an ended match is not named. */
  private get runningMatch(): string | undefined {
    return this.table.phase === 'playing' ? this.table.match?.id : undefined;
  }

  private async send(command: Command): Promise<void> {
    await this.request(asPlainData(command));
  }
}

/** Refuses what could not travel, such as a cycle, before it is mistaken for a lost connection. */
function asPlainData(command: Command): Command {
  const most = command.type === 'act' ? MAX_BYTES.answer : MAX_BYTES.other;
  try {
    const text = JSON.stringify(command);
    if (new TextEncoder().encode(text).length <= most) return JSON.parse(text) as Command;
  } catch {
    throw new Refusal('bad-request', 'Only plain data can be sent.');
  }
  throw tooLarge();
}
