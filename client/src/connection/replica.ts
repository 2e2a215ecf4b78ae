import type { Result, Seat, View, Viewer } from '@three-skulls/shared/engine/game';
import { readFlat } from '@three-skulls/shared/protocol/flat-view';
import {
  promptId,
  type NextStep,
  type ServerMessages,
  type WirePrompt,
  type WireStep,
} from '@three-skulls/shared/protocol/messages';
import type { TableDetails } from '@three-skulls/shared/protocol/people';
import { ShorthandReader } from '@three-skulls/shared/protocol/shorthand';
import type { ChatLine, MatchInfo, NextMatch, TableInfo } from '@three-skulls/shared/protocol/table';
import type { TableRoom } from './socket';
import type { ConnectionEvents, Happening, Prompt } from './table-connection';
import { readTable } from './table-info';

const MAX_RECENT_STEPS = 200;
const MAX_CHAT_LINES = 200;

/** Stands in until the reply to `hello`, before which nobody reads it. */
const NO_DETAILS: TableDetails = {
  settings: { interruptScale: 1, title: '', shuffleSeats: false, minMatches: 0 },
  owners: [],
  regularIds: [],
  claims: [],
  nudges: [],
  idleIds: [],
  season: null,
  credited: null,
  devices: [],
  standingAnswers: { choices: {}, playForced: false },
};

export type Listeners = { readonly [Name in keyof ConnectionEvents]: Set<ConnectionEvents[Name]> };

/**
 * A copy of the table, kept up to date from one socket. Messages wait for the patch that follows them, so the fields
 * always agree with each other. Views are decoded only when read, which saves that work in a script that never does.
 */
export class Replica {
  listeners: Listeners | null = null;
  personId = '';
  chat: readonly ChatLine[] = [];
  step = 0;
  details = NO_DETAILS;
  private steps: Happening[] = [];
  private copiedSteps: readonly Happening[] | null = null;
  private readonly shorthand = new ShorthandReader();
  private plan: NextMatch = { game: '', options: null, seats: { min: 0, max: 0 } };
  private match: MatchInfo | null = null;
  private matchSeat: Viewer = null;
  private openPrompt: Prompt | null = null;
  private clockOffsetMs = 0;
  private pending: (() => void)[] = [];
  private latest: Happening | null = null;
  private readonly newLines: ChatLine[] = [];
  private decodedTable: TableInfo | null = null;
  private decodedView: View | null = null;
  private decodedResult: Result | null = null;

  constructor(
    private readonly code: string,
    private readonly room: TableRoom,
  ) {
    this.onMessage('welcome', (welcome) => this.applyWelcome(welcome));
    this.onMessage('plan', (plan) => (this.plan = plan));
    this.onMessage('details', (details) => (this.details = details));
    this.onMessage('match', (briefing) => this.applyBriefing(briefing));
    this.onMessage('n', (next) => this.applyNextStep(next));
    this.onMessage('s', ([step, prompt]) => this.applyStep(step, prompt));
    this.onMessage('chat', (line) => this.applyChat(line));
    room.onMessage('hint', (seat: Seat) => this.listeners?.hint.forEach((listener) => listener(seat)));
    room.onStateChange(() => this.applyPatch());
  }

  get table(): TableInfo {
    const { code, plan, match } = this;
    return (this.decodedTable ??= {
      code,
      plan,
      match,
      ...readTable(this.room.state, this.details, this.clockOffsetMs),
    });
  }

  get recent(): readonly Happening[] {
    return (this.copiedSteps ??= [...this.steps]);
  }

  get matchId(): string | null {
    return this.match?.id ?? null;
  }

  get seat(): Viewer {
    if (this.match) return this.matchSeat;
    const seat = this.table.people.filter((person) => person.seated).findIndex(({ id }) => id === this.personId);
    return seat < 0 ? null : seat;
  }

  get prompt(): Prompt | null {
    return this.room.state.phase === 'playing' ? this.openPrompt : null;
  }

  get view(): View | null {
    if (!this.match) return null;
    const { shared, seats } = this.room.state;
    const own = this.matchSeat === null ? undefined : seats.get(String(this.matchSeat))?.own;
    return (this.decodedView ??= { shared: readFlat(shared), own: own ? readFlat(own) : null });
  }

  get result(): Result | null {
    const { result } = this.room.state;
    // The server flattened a `Result` into this map, and nothing else is ever written there.
    return result.size === 0 ? null : (this.decodedResult ??= readFlat(result) as Result);
  }

  private onMessage<Type extends keyof ServerMessages>(
    type: Type,
    apply: (message: ServerMessages[Type]) => void,
  ): void {
    this.room.onMessage(type, (message: ServerMessages[Type]) => this.pending.push(() => apply(message)));
  }

  private applyPatch(): void {
    this.decodedTable = null;
    for (const apply of this.pending.splice(0)) apply();
    const { latest, listeners } = this;
    this.latest = null;
    if (latest) listeners?.step.forEach((listener) => listener(latest));
    for (const line of this.newLines.splice(0)) listeners?.chat.forEach((listener) => listener(line));
    listeners?.change.forEach((listener) => listener());
  }

  private applyWelcome({ personId, now, chat }: ServerMessages['welcome']): void {
    this.personId = personId;
    this.clockOffsetMs = now - Date.now();
    this.chat = chat;
  }

  private applyChat(line: ChatLine): void {
    this.chat = [...this.chat.slice(1 - MAX_CHAT_LINES), line];
    this.newLines.push(line);
  }

  private applyBriefing(briefing: ServerMessages['match']): void {
    const isNew = briefing?.match.id !== this.match?.id;
    this.match = briefing?.match ?? null;
    this.matchSeat = briefing?.seat ?? null;
    this.steps = briefing?.recent.map((step) => happeningOf(step, this.shorthand)) ?? [];
    this.moveTo(briefing?.step ?? 0, briefing?.prompt ?? null);
    if (isNew && this.step === 0) this.latest = this.steps[0] ?? null;
  }

  private applyNextStep([events, actions, answeredFor]: NextStep): void {
    const step = this.step + 1;
    this.applyStep([step, events, answeredFor], actions === true ? 'same' : actions ? [step, actions] : null);
  }

  private applyStep(step: WireStep, prompt: WirePrompt | 'same' | null): void {
    this.latest = happeningOf(step, this.shorthand);
    if (this.steps.push(this.latest) > MAX_RECENT_STEPS) this.steps.shift();
    this.moveTo(this.latest.step, prompt);
  }

  private moveTo(step: number, prompt: WirePrompt | 'same' | null): void {
    const { match, matchSeat: seat } = this;
    this.step = step;
    this.copiedSteps = null;
    this.decodedView = null;
    this.decodedResult = null;
    if (prompt === 'same') return;
    if (!prompt || !match || seat === null) {
      this.openPrompt = null;
      return;
    }
    const [openedAt, shortened] = prompt;
    const actions = shortened.map(this.shorthand.expand);
    const id = promptId({ matchId: match.id, seat, openedAt });
    if (this.openPrompt?.id !== id) this.openPrompt = { id, actions };
  }
}

function happeningOf([step, events, answeredFor]: WireStep, shorthand: ShorthandReader): Happening {
  return {
    step,
    events: events.map(shorthand.expand),
    answeredFor: answeredFor ? { seat: answeredFor[0], by: answeredFor[1] } : null,
    ...(answeredFor?.[2] && { outOfTurn: true }),
  };
}
