import { isObject } from '@three-skulls/shared/engine/json';
import { EDITION_NAMES } from '@three-skulls/shared/games/skull-king/editions';
import { DEFAULT_OPTIONS, MAX_CARDS, SCHEDULE_NAMES, SCORINGS } from '@three-skulls/shared/games/skull-king/variant';
import { MAX_SEATS } from '@three-skulls/shared/protocol/table';
import * as z from 'zod/mini';
import { readStored, writeStored } from '../../../kit';
import { BONUS_KINDS } from './bonuses';
import { freshHistory, stepped, type PadHistory } from './history';
import { MODES, type Pad } from './pad';
import { BLANK_TOTAL } from './totals';
import { freshTimer } from './turn-timer';

const ID_BYTES = 16;

const text = z.string();
const amount = z.number().check(z.nonnegative());
const upTo = (max: number): z.ZodMiniType => z.int().check(z.nonnegative(), z.lte(max));

function isPad(value: unknown): value is Pad {
  const seats = isObject(value) && Array.isArray(value.names) ? value.names.length : 0;
  if (seats < 2 || seats > MAX_SEATS) return false;
  const seat = upTo(seats - 1);
  const bySeat = (entry: z.ZodMiniType): z.ZodMiniType => z.array(entry).check(z.length(seats));
  const line = z.object({
    bid: upTo(MAX_CARDS),
    tricks: upTo(MAX_CARDS),
    bonuses: z.array(z.enum(BONUS_KINDS)),
    cannonball: z.optional(z.boolean()),
    wager: z.optional(amount),
  });
  const alliances = z.optional(z.array(z.tuple([seat, seat])));
  const round = z.object({ cards: upTo(MAX_CARDS), lines: bySeat(line), alliances });
  const turn = z.nullable(z.object({ seat, used: amount, since: z.nullable(amount) }));
  const schedule = z.union([z.enum(SCHEDULE_NAMES), z.array(upTo(MAX_CARDS)).check(z.minLength(1))]);
  const pad = z.object({
    id: text,
    names: bySeat(text),
    options: z.object({ edition: z.enum(EDITION_NAMES), scoring: z.enum(SCORINGS), schedule }),
    mode: z.enum(MODES),
    firstDealer: seat,
    rounds: z.array(round),
    draft: z.nullable(z.object({ round, bidsIn: z.boolean() })),
    totals: bySeat(z.object({ total: text, exactBids: text, lastRound: text, extraRound: text })),
    timer: z.object({ turnSeconds: amount, spent: bySeat(amount), turn }),
    posted: z.nullable(text),
    mayPost: z.optional(z.boolean()),
  });
  return pad.safeParse(value).success;
}

/** A game not yet begun, for these players and rules. */
export function freshPad({ names = ['', ''], options = DEFAULT_OPTIONS, timer }: Partial<Pad> = {}): Pad {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES));
  return {
    id: Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(''),
    names,
    options,
    mode: 'setup',
    firstDealer: 0,
    rounds: [],
    draft: null,
    totals: names.map(() => BLANK_TOTAL),
    timer: freshTimer(names.length, timer?.turnSeconds),
    posted: null,
  };
}

/** Each table has a pad of its own, and there is one more for games away from any table. */
function keyFor(tableCode: string | null): string {
  return tableCode === null ? 'pad:skull-king' : `pad:skull-king:${tableCode}`;
}

/** A pad's history is stored as one more of its fields, so a pad from before there was one opens as it is. */
const historySchema = z.object({
  undo: z.array(z.custom<Partial<Pad>>(isObject)),
  redo: z.array(z.custom<Partial<Pad>>(isObject)),
  typing: z.nullable(text),
});

/** `null` if nothing readable is kept. */
export function loadPad(tableCode: string | null): PadHistory | null {
  const stored = readStored(keyFor(tableCode));
  if (!isObject(stored)) return null;
  const { history, ...pad } = stored;
  if (!isPad(pad)) return null;
  const kept = { ...freshHistory(pad), ...historySchema.safeParse(history).data };
  // A step that does not fit the pad would make it unreadable, and so lose the game.
  return isPad(stepped(kept, 'undo').pad) && isPad(stepped(kept, 'redo').pad) ? kept : freshHistory(pad);
}

/** Returns whether the pad will survive a refresh. */
export function savePad(tableCode: string | null, { pad, ...history }: PadHistory): boolean {
  return writeStored(keyFor(tableCode), { ...pad, history });
}
