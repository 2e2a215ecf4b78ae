import type { Advice, BotLevel } from '@three-skulls/shared/engine/bots';
import type { Result, Seat, View, Viewer } from '@three-skulls/shared/engine/game';
import type { Command } from '@three-skulls/shared/protocol/commands';
import { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { ChatLine, Emote, TableInfo, TableSettings } from '@three-skulls/shared/protocol/table';
import { fetchText } from './api';
import type { Picture } from './picture';
import { Session, type Link } from './session';
import type { ConnectionEvents, Happening, Prompt, Status, TableConnection } from './table-connection';

/** How long a request waits for a lost line to come back. */
const PATIENCE_MS = { answer: 120_000, other: 10_000 };
/** The server would close a socket that sent much more, and a resent answer would then close the next. */
const LARGEST_COMMAND = 400_000;

type Listeners = { readonly [Name in keyof ConnectionEvents]: Set<ConnectionEvents[Name]> };

export class Connection implements TableConnection {
  private readonly listeners: Listeners = { change: new Set(), step: new Set(), chat: new Set(), hint: new Set() };
  private readonly session: Session;

  constructor(
    private readonly url: string,
    readonly code: string,
    link: Link,
  ) {
    this.session = new Session(url, code, link, {
      changed: (happening, lines) => this.announce(happening, lines),
      hinted: (seat) => this.listeners.hint.forEach((listener) => listener(seat)),
    });
  }

  get token(): string {
    return this.session.link.admission.token;
  }
  get status(): Status {
    return this.session.status;
  }
  get closedBecause(): RefusalCode | null {
    return this.session.closedBecause;
  }
  get personId(): string {
    return this.picture.personId;
  }
  get table(): TableInfo {
    return this.picture.table;
  }
  get chat(): readonly ChatLine[] {
    return this.picture.chat;
  }
  get seat(): Viewer {
    return this.picture.seat;
  }
  get view(): View | null {
    return this.picture.view;
  }
  get prompt(): Prompt | null {
    return this.picture.prompt;
  }
  get step(): number {
    return this.picture.step;
  }
  get result(): Result | null {
    return this.picture.result;
  }
  get recent(): readonly Happening[] {
    return this.picture.recent;
  }

  on<Name extends keyof ConnectionEvents>(name: Name, listener: ConnectionEvents[Name]): () => void {
    const listeners: Set<ConnectionEvents[Name]> = this.listeners[name];
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  act(promptId: string, action: unknown): Promise<void> {
    return this.send({ type: 'act', prompt: promptId, action: action ?? null });
  }
  async hint(): Promise<Advice> {
    // The server answers this command with advice, or refuses it.
    return (await this.session.request({ type: 'hint' }, PATIENCE_MS.other)) as Advice;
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
    return this.send({ type: 'ask-for-seat', seat });
  }
  resign(): Promise<void> {
    return this.send({ type: 'resign' });
  }
  rematch(): Promise<void> {
    return this.send({ type: 'rematch', after: this.picture.matchId ?? '' });
  }
  choose({ game, options }: { readonly game?: string; readonly options?: unknown }): Promise<void> {
    return this.send({ type: 'choose', game, options });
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
  setPaused(paused: boolean): Promise<void> {
    return this.send({ type: 'set-paused', paused });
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
    return this.send({ type: 'abandon' });
  }

  async deleteTable(): Promise<void> {
    await this.send({ type: 'delete-table' });
    this.session.close('table-deleted');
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
    return await fetchText(this.url, `api/matches/${id}`);
  }

  wake(): void {
    this.session.wake();
  }

  takeBack(): Promise<void> {
    return this.session.takeBack();
  }

  close(): Promise<void> {
    this.session.close('closed');
    return Promise.resolve();
  }

  private get picture(): Picture {
    return this.session.link.picture;
  }

  private async send(command: Command): Promise<void> {
    await this.session.request(asPlainData(command), command.type === 'act' ? PATIENCE_MS.answer : PATIENCE_MS.other);
  }

  private announce(happening: Happening | null, lines: readonly ChatLine[]): void {
    if (happening) this.listeners.step.forEach((listener) => listener(happening));
    for (const line of lines) this.listeners.chat.forEach((listener) => listener(line));
    this.listeners.change.forEach((listener) => listener());
  }
}

/** Refuses what could not travel, such as a cycle, before it is mistaken for a lost line. */
function asPlainData(command: Command): Command {
  try {
    const text = JSON.stringify(command);
    if (new TextEncoder().encode(text).length <= LARGEST_COMMAND) return JSON.parse(text) as Command;
  } catch {
    throw new Refusal('bad-request', 'Only plain data can be sent.');
  }
  throw new Refusal('bad-request', 'That is too large to send.');
}
