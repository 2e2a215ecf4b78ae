import { isObject } from '@three-skulls/shared/engine/json';
import { EDITION_NAMES } from '@three-skulls/shared/games/skull-king/editions';
import { DEFAULT_OPTIONS, SCHEDULE_NAMES, SCORINGS } from '@three-skulls/shared/games/skull-king/variant';
import { MAX_SEATS } from '@three-skulls/shared/protocol/table';
import { readStored, writeStored } from '../../../kit';
import { BONUS_KINDS } from './bonuses';
import { MODES, type Pad } from './pad';
import { BLANK_TOTAL } from './totals';
import { freshTimer } from './turn-timer';

type Check = (value: unknown) => boolean;

const MAX_CARDS = 10;
const ID_BYTES = 16;

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const amount: Check = (value) => typeof value === 'number' && value >= 0;

function upTo(max: number): Check {
  return (value) => typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max;
}

function oneOf(choices: readonly unknown[]): Check {
  return (value) => choices.includes(value);
}

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

function orNull(check: Check): Check {
  return (value) => value === null || check(value);
}

function list(check: Check, length?: number): Check {
  return (value) => Array.isArray(value) && value.length === (length ?? value.length) && value.every(check);
}

function shape(fields: Readonly<Record<string, Check>>): Check {
  return (value) => isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
}

function isPad(value: unknown): value is Pad {
  const seats = isObject(value) && Array.isArray(value.names) ? value.names.length : 0;
  if (seats < 2 || seats > MAX_SEATS) return false;
  const seat = upTo(seats - 1);
  const line = shape({
    bid: upTo(MAX_CARDS),
    tricks: upTo(MAX_CARDS),
    bonuses: list(oneOf(BONUS_KINDS)),
    cannonball: optional(flag),
    wager: optional(amount),
  });
  const round = shape({ cards: upTo(MAX_CARDS), lines: list(line, seats), alliances: optional(list(list(seat, 2))) });
  return shape({
    id: text,
    names: list(text),
    options: shape({ edition: oneOf(EDITION_NAMES), scoring: oneOf(SCORINGS), schedule: oneOf(SCHEDULE_NAMES) }),
    mode: oneOf(MODES),
    firstDealer: seat,
    rounds: list(round),
    draft: orNull(shape({ round, bidsIn: flag })),
    totals: list(shape({ total: text, exactBids: text, lastRound: text, extraRound: text }), seats),
    timer: shape({
      turnSeconds: amount,
      spent: list(amount, seats),
      turn: orNull(shape({ seat, used: amount, since: orNull(amount) })),
    }),
    posted: orNull(text),
  })(value);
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

/** `null` if nothing readable is kept. */
export function loadPad(tableCode: string | null): Pad | null {
  const stored = readStored(keyFor(tableCode));
  return isPad(stored) ? stored : null;
}

/** Returns whether the pad will survive a refresh. */
export function savePad(tableCode: string | null, pad: Pad): boolean {
  return writeStored(keyFor(tableCode), pad);
}
