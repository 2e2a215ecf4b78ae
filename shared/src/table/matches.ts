import { Refusal } from '../protocol/errors';
import { displayName } from '../protocol/table';
import { guardGame, wakeMatch } from './live-match';
import { forgetRemoved, randomText, requirePerson, seatedPeople } from './people';
import { botFor, seatsOf } from './seats';
import type { MatchEnd, StoredPlayer } from './stored';
import { isMatchRunning, requireBetweenMatches, requireRunning, type Context, type Table, type Update } from './table';

export function start(table: Table, { now, random }: Context): Update {
  requireBetweenMatches(table);
  const { next, version } = table.ruleset;
  const seated = seatedPeople(table.stored);
  const needs = `This game takes ${next.seats.min} to ${next.seats.max} players, not ${seated.length}.`;
  if (seated.length < next.seats.min) throw new Refusal('too-few-players', needs);
  if (seated.length > next.seats.max) throw new Refusal('too-many-players', needs);

  const id = randomText(random, 16);
  const stored = forgetRemoved({
    ...table.stored,
    people: table.stored.people.map((person) => (person.seated ? { ...person, played: true } : person)),
    match: { id, seats: seated.map((person) => ({ personId: person.id, resigned: false })), paused: false },
  });
  const seed = randomText(random, 64, '0123456789abcdef');
  const terms = { game: next.game, rulesVersion: version, options: next.options, seed };
  const begun = { ...terms, id, players: playersOf({ ...table, stored }), startedAt: now };
  return { stored, live: guardGame(terms, () => wakeMatch(begun, [], null)), writes: { start: begun } };
}

/** Several players may tap at once. All of them get the match that the first one started. */
export function rematch(table: Table, personId: string, after: string, context: Context): Update {
  const { stored } = table;
  if (stored.hostId !== personId && !requirePerson(stored, personId).seated) throw new Refusal('not-seated');
  if (isMatchRunning(stored) && stored.lastMatchId === after) return {};
  if (stored.match === null) throw new Refusal('no-match');
  return start(table, context);
}

export function setPaused(table: Table, paused: boolean): Update {
  requireRunning(table);
  const { stored } = table;
  return { stored: { ...stored, match: stored.match && { ...stored.match, paused } } };
}

export function abandon(table: Table, { now }: Context): Update {
  const { stored = table.stored, writes } = isMatchRunning(table.stored) ? endMatch(table, 'abandoned', now) : {};
  return { stored: forgetRemoved({ ...stored, match: null }), live: null, writes };
}

export function endMatch(table: Table, status: MatchEnd['status'], now: number): Update {
  const { stored, live } = table;
  if (stored.match === null) return {};
  const matchId = stored.match.id;
  const end = { status, result: live?.match.result ?? null, players: playersOf(table), endedAt: now };
  return {
    stored: { ...stored, match: { ...stored.match, paused: false }, lastMatchId: matchId },
    live: live && { ...live, end },
    writes: { end: { ...end, matchId } },
  };
}

function playersOf(table: Table): StoredPlayer[] {
  return seatsOf(table.stored).map((seat) => {
    const person = requirePerson(table.stored, seat.personId);
    const standIn = botFor(table, seat)?.by === 'stand-in';
    return { personId: person.id, name: displayName(person), bot: person.bot, standIn };
  });
}
