import { fastRandom, pick, type Random } from '../../engine/random';
import type { JoinRequest, OpenRequest } from '../../protocol/http';
import { promptId } from '../../protocol/messages';
import { newTable } from '../admission';
import { applyInput, wakeTable, type Input } from '../apply';
import type { TableCommand } from '../commands';
import { botTurns, dueAt } from '../deadlines';
import { requireToken } from '../devices';
import { seatOf } from '../people';
import type { PushChange, SavedTable, StoredMatch, TableChange } from '../stored';
import type { Context, Limits, Table } from '../table';

const LIMITS: Limits = { peoplePerTable: 300, longestName: 24, longestChatLine: 300, pushServices: ['push.example'] };

/** A table with a fake clock, a store that is a variable, and phones in place of sockets. */
export class FakeTable {
  now = Date.UTC(2026, 0, 1);
  table: Table;
  saved: SavedTable;
  readonly phones: Phone[] = [];
  readonly alerts: NonNullable<PushChange['send']>[number][] = [];
  readonly host: Phone;
  readonly random: Random;

  constructor(
    request: Partial<OpenRequest> = {},
    seed = 1,
    private readonly limits: Partial<Limits> = {},
  ) {
    this.random = fastRandom(seed);
    const table = newTable({ name: 'Ann', game: 'skull-king', pace: 'instant', ...request }, 'token 0', this.context);
    this.saved = { table, match: null, chat: [] };
    this.table = wakeTable(this.saved, this.context).table;
    this.host = this.openLink('token 0');
  }

  get context(): Context {
    return { now: this.now, random: this.random, limits: { ...LIMITS, ...this.limits } };
  }

  get stored() {
    return this.table.stored;
  }

  apply(input: Input) {
    const outcome = applyInput(this.table, input, this.context);
    if (outcome.writes) this.saved = JSON.parse(JSON.stringify(write(this.saved, outcome.writes)));
    this.table = outcome.table;
    this.alerts.push(...(outcome.writes?.push?.send ?? []));
    for (const notice of outcome.notices) {
      const phone = this.phones.find(({ connected, id }) => connected && id === notice.personId);
      if (phone && notice.type === 'becomes') phone.id = notice.otherId;
      else if (phone && notice.type === 'dismiss') Object.assign(phone, { connected: false, dismissed: notice.reason });
    }
  }

  join(name: string, request: JoinRequest = {}) {
    return this.openLink(`token ${this.phones.length}`, { name, ...request });
  }

  openLink(token: string, request: JoinRequest = { token }) {
    const phone = new Phone(this, token);
    phone.connect(request);
    this.phones.push(phone);
    return phone;
  }

  /** Lets time pass, with all that falls due in it. Bots answer at random. */
  wait(seconds: number) {
    const end = this.now + seconds * 1000;
    while (this.nextEvent() <= end) this.runNextEvent();
    this.now = end;
  }

  nextEvent() {
    return Math.min(dueAt(this.table) ?? Infinity, ...botTurns(this.table).map(({ at }) => at));
  }

  runNextEvent() {
    this.now = Math.max(this.now, this.nextEvent());
    const turn = botTurns(this.table).find(({ at }) => at <= this.now);
    if (!turn) return this.apply({ type: 'time' });
    const { actions } = this.table.live!.match.prompts[turn.prompt.seat]!;
    this.apply({ type: 'bot-answer', prompt: turn.prompt, action: pick(actions, this.random) });
  }

  /** These phones answer whatever they are asked, and time passes for the rest, until the match ends or `until` holds. */
  play(phones: Phone[], until = () => false) {
    while (!this.table.live!.end && !until()) {
      const asked = phones.find((phone) => phone.prompt);
      if (asked) asked.answer();
      else if (this.nextEvent() === Infinity) throw new Error('The match is waiting for someone else.');
      else this.runNextEvent();
    }
  }

  /** Plays a whole match, which makes regulars of those who are seated. */
  playMatch(phones: Phone[]) {
    this.phones.find(({ id, connected }) => connected && id === this.stored.hostId)!.send({ type: 'start' });
    this.play(phones);
  }

  person(phone: Phone) {
    return this.stored.people.find(({ id }) => id === phone.id)!;
  }

  restart() {
    this.table = wakeTable(this.saved, this.context).table;
    for (const phone of this.phones) phone.connected = false;
  }
}

/** One device: its token, and who the table takes it for. */
export class Phone {
  id = '';
  deviceId = '';
  connected = false;
  dismissed = '';
  private visit = '';

  constructor(
    private readonly fake: FakeTable,
    readonly token: string,
  ) {}

  get seat() {
    return this.fake.table.live && seatOf(this.fake.stored, this.id);
  }

  get prompt() {
    return this.seat === null || this.fake.table.live!.end ? null : this.fake.table.live!.match.prompts[this.seat];
  }

  connect(request: JoinRequest = { token: this.token }, hidden = false) {
    const { fake } = this;
    const visit = request.resume ?? `visit ${fake.random.below(1e9)}`;
    fake.apply({ type: 'admit', request, tokenHash: this.token, visit });
    const { person, device } = requireToken(fake.stored, this.token);
    for (const older of fake.phones) if (older.id === person.id) older.connected = false;
    Object.assign(this, { id: person.id, deviceId: device.id, visit, connected: true });
    fake.apply({ type: 'connect', personId: person.id, deviceId: device.id, visit, hidden });
  }

  /** As a page does by itself, when its signal returns. */
  reconnect({ hidden = false } = {}) {
    this.connect({ token: this.token, resume: this.visit }, hidden);
  }

  disconnect() {
    this.connected = false;
    this.fake.apply({ type: 'disconnect', personId: this.id });
  }

  send(command: TableCommand) {
    this.fake.apply({ type: 'command', personId: this.id, command });
  }

  /** Gives the command that it sent, which can be sent again. */
  answer(action: unknown = pick(this.prompt!.actions, this.fake.random)) {
    const prompt = promptId({ matchId: this.fake.stored.match!.id, seat: this.seat!, openedAt: this.prompt!.openedAt });
    const command = { type: 'act', prompt, action } as const;
    this.send(command);
    return command;
  }
}

export const refusal = (code: string) => expect.objectContaining({ code });

function write(saved: SavedTable, change: TableChange): SavedTable {
  const { table = saved.table, start, decision, end, chat } = change;
  const schedule =
    change.schedule === undefined ? saved.schedule : change.schedule && { ...change.schedule, delayMs: 0 };
  let match: StoredMatch | null = start ? { ...start, decisions: [], end: null } : saved.match;
  if (decision) match = { ...match!, decisions: [...match!.decisions, decision] };
  if (end) match = { ...match!, end };
  return { table, schedule, match: table.match && match, chat: chat ? [...saved.chat, chat].slice(-100) : saved.chat };
}

/** Ann, who owns the table, Bo and Cy, after a match together. */
export function regulars(request: Partial<OpenRequest> = {}) {
  const fake = new FakeTable({ game: 'skullywugs', ...request });
  const [ann, bo, cy] = [fake.host, fake.join('Bo'), fake.join('Cy')];
  fake.playMatch([ann, bo, cy]);
  ann.send({ type: 'choose', game: 'skull-king' });
  return { fake, ann, bo, cy };
}
