import type { Result, Seat } from '@three-skulls/shared/engine/game';
import { placesBy, range } from '@three-skulls/shared/engine/lists';
import { EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';

/** What is asked of tied leaders, in the order in which it counts. */
export type TieBreaker = 'exactBids' | 'lastRound' | 'extraRound';

/** One player's final figures, as typed. */
export type TypedTotal = Readonly<Record<'total' | TieBreaker, string>>;

export const BLANK_TOTAL: TypedTotal = { total: '', exactBids: '', lastRound: '', extraRound: '' };

/** Every dash and minus sign, and the long-vowel mark that a Japanese keyboard gives for the hyphen key. */
const MINUS = /[\p{Dash}\u02d7\u2796\u30fc]\ufe0f?/gu;
const POINTS = /^(?:(?<sign>[-+]?)(?<digits>\d{1,4})|(?<owed>\d{1,4})-|\((?<bracketed>\d{1,4})\))$/;

/** Reads a score such as `120`, `-40`, `− 40`, `40-` or `(40)`. Anything else is `null`. */
export function readPoints(typed: string): number | null {
  const plain = typed
    .normalize('NFKC')
    .replace(MINUS, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s*([-+()])\s*/g, '$1')
    .trim();
  const parts = POINTS.exec(plain)?.groups;
  if (!parts) return null;
  const size = Number(parts.digits ?? parts.owed ?? parts.bracketed);
  const isNegative = parts.sign === '-' || parts.digits === undefined;
  return isNegative && size > 0 ? -size : size;
}

/** For the number pads that have no minus key. */
export function withSignFlipped(typed: string): string {
  const points = readPoints(typed);
  if (points !== null && points !== 0) return String(-points);
  return typed.startsWith('-') ? typed.slice(1) : `-${typed}`;
}

export function tieBreakersOf(edition: EditionName): readonly TieBreaker[] {
  return EDITIONS[edition].tieBreak === 'countback' ? ['exactBids', 'lastRound'] : ['extraRound'];
}

/** The seats that share the highest total, if there are several and every total can be read. */
export function tiedLeaders(typed: readonly TypedTotal[]): Seat[] {
  const totals = readAll(typed.map(({ total }) => total)) ?? [];
  const leaders = range(totals.length).filter((seat) => totals[seat] === Math.max(...totals));
  return leaders.length > 1 ? leaders : [];
}

/** `null` until every total can be read. A tie-breaker counts once all the tied leaders have given it. */
export function resultOfTotals(typed: readonly TypedTotal[], edition: EditionName): Result | null {
  const scores = readAll(typed.map(({ total }) => total));
  if (!scores) return null;

  const tied = tiedLeaders(typed);
  const measures = scores.map((score) => [score]);
  for (const breaker of tieBreakersOf(edition)) {
    const figures = readAll(typed.map((entry, seat) => (tied.includes(seat) ? entry[breaker] : '0')));
    if (!figures) break;
    figures.forEach((figure, seat) => measures[seat]?.push(figure));
  }
  const places = placesBy(measures);
  return { winners: range(places.length).filter((seat) => places[seat] === 1), places, scores };
}

function readAll(typed: readonly string[]): number[] | null {
  const figures = typed.map(readPoints).filter((points) => points !== null);
  return figures.length === typed.length ? figures : null;
}
