import type { Result, Seat, View, Viewer } from '@three-skulls/shared/engine/game';
import { readFlat } from '@three-skulls/shared/protocol/flat-view';
import { promptId, type ServerMessages, type WirePrompt, type WireStep } from '@three-skulls/shared/protocol/messages';
import { ShorthandReader } from '@three-skulls/shared/protocol/shorthand';
import type { ChatLine, MatchInfo, NextMatch, TableInfo } from '@three-skulls/shared/protocol/table';
import type { TableSocket } from './line';
import type { Happening, Prompt } from './table-connection';
import { readTable } from './table-info';

const STEPS_KEPT = 200;
const CHAT_LINES_KEPT = 200;

export interface PictureListener {
  changed(happening: Happening | null, lines: readonly ChatLine[]): void;
  hinted(seat: Seat): void;
}

/**
 * The table as one socket has shown it. Messages wait for the patch that follows them, so the fields always agree with
 * each other. Views are decoded only when read, which spares a script that never looks.
 */
export class Picture {
  listener: PictureListener | null = null;
  personId = '';
  chat: readonly ChatLine[] = [];
  step = 0;
  private steps: Happening[] = [];
  private copiedSteps: readonly Happening[] | null = null;
  private readonly shorthand = new ShorthandReader();
  private plan: NextMatch = { game: '', options: null, seats: { min: 0, max: 0 } };
  private match: MatchInfo | null = null;
  private matchSeat: Viewer = null;
  private openPrompt: Prompt | null = null;
  private serverLeadMs = 0;
  private waiting: (() => void)[] = [];
  private latest: Happening | null = null;
  private newLines: ChatLine[] = [];
  private decodedTable: TableInfo | null = null;
  private decodedView: View | null = null;
  private decodedResult: Result | null = null;

  constructor(
    private readonly code: string,
    private readonly socket: TableSocket,
  ) {
    this.hear('welcome', (welcome) => this.takeWelcome(welcome));
    this.hear('plan', (plan) => (this.plan = plan));
    this.hear('match', (briefing) => this.takeBriefing(briefing));
    this.hear('s', ([step, prompt]) => this.takeStep(step, prompt));
    this.hear('chat', (line) => this.takeChat(line));
    socket.onMessage('hint', (seat: Seat) => this.listener?.hinted(seat));
    socket.onStateChange(() => {
      this.latest = null;
      this.newLines = [];
      this.decodedTable = null;
      for (const take of this.waiting.splice(0)) take();
      this.listener?.changed(this.latest, this.newLines);
    });
  }

  get table(): TableInfo {
    const { code, plan, match } = this;
    return (this.decodedTable ??= { code, plan, match, ...readTable(this.socket.state, this.serverLeadMs) });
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
    return this.socket.state.phase === 'playing' ? this.openPrompt : null;
  }

  get view(): View | null {
    if (!this.match) return null;
    const { shared, seats } = this.socket.state;
    const own = this.matchSeat === null ? undefined : seats.get(String(this.matchSeat))?.own;
    return (this.decodedView ??= { shared: readFlat(shared), own: own ? readFlat(own) : null });
  }

  get result(): Result | null {
    const { result } = this.socket.state;
    // The server flattened a `Result` into this map, and nothing else is ever written there.
    return result.size === 0 ? null : (this.decodedResult ??= readFlat(result) as Result);
  }

  private hear<Type extends keyof ServerMessages>(type: Type, take: (message: ServerMessages[Type]) => void): void {
    this.socket.onMessage(type, (message: ServerMessages[Type]) => this.waiting.push(() => take(message)));
  }

  private takeWelcome({ personId, now, chat }: ServerMessages['welcome']): void {
    this.personId = personId;
    this.serverLeadMs = now - Date.now();
    this.chat = chat;
  }

  private takeChat(line: ChatLine): void {
    this.chat = [...this.chat.slice(1 - CHAT_LINES_KEPT), line];
    this.newLines.push(line);
  }

  private takeBriefing(briefing: ServerMessages['match']): void {
    const isNew = briefing?.match.id !== this.match?.id;
    this.match = briefing?.match ?? null;
    this.matchSeat = briefing?.seat ?? null;
    this.steps = briefing?.recent.map((step) => happeningOf(step, this.shorthand)) ?? [];
    this.moveTo(briefing?.step ?? 0, briefing?.prompt ?? null);
    if (isNew && this.step === 0) this.latest = this.steps[0] ?? null;
  }

  private takeStep(step: WireStep, prompt: WirePrompt | null): void {
    this.latest = happeningOf(step, this.shorthand);
    if (this.steps.push(this.latest) > STEPS_KEPT) this.steps.shift();
    this.moveTo(this.latest.step, prompt);
  }

  private moveTo(step: number, prompt: WirePrompt | null): void {
    const { match, matchSeat: seat } = this;
    this.step = step;
    this.copiedSteps = null;
    this.decodedView = null;
    this.decodedResult = null;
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
  };
}
