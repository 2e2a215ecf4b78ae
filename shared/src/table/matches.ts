import { shuffle } from '../engine/random';
import { Refusal } from '../protocol/errors';
import { creditedPlayer, holdersOf } from './credit';
import { allDevices, withDevices } from './devices';
import { withLenderNoted } from './hands';
import { guardGame, wakeMatch } from './live-match';
import { forgetRemoved, requirePerson, seatedPeople, withPeople, seatOf } from './people';
import { isHere } from './presence';
import { randomText } from './random-text';
import { botFor, seatsOf } from './seats';
import type { MatchEnd, StoredPlayer, StoredTable } from './stored';
import { isMatchRunning, requireBetweenMatches, requireRunning, type Context, type Table, type Update } from './table';

export function start(table: Table, { now, random }: Context): Update {
  requireBetweenMatches(table);
  const { next, version } = table.ruleset;
  const seated = seatedPeople(table.stored);
  const needs = `This game takes ${next.seats.min} to ${next.seats.max} players, not ${seated.length}.`;
  const detail = { reason: 'seats', ...next.seats, seated: seated.length };
  if (seated.length < next.seats.min) throw new Refusal('too-few-players', needs, detail);
  if (seated.length > next.seats.max) throw new Refusal('too-many-players', needs, detail);

  const id = randomText(random, 16);
  const players = table.stored.settings.shuffleSeats ? shuffle(seated, random) : seated;
  const match = { id, seats: players.map((person) => ({ personId: person.id, resigned: false })), paused: false };
  const stored = forgetRemoved(withLoansFor({ ...withPlayersMarked(table), match }, id));
  const seed = randomText(random, 64, '0123456789abcdef');
  const terms = { game: next.game, rulesVersion: version, options: next.options, seed };
  const begun = { ...terms, id, players: playersOf({ ...table, stored, live: null }), startedAt: now };
  return { stored, live: guardGame(terms, () => wakeMatch(begun, [], null)), writes: { start: begun } };
}

/** Several players may tap at once. All of them get the match that the first one started. */
export function rematch(table: Table, personId: string, after: string, context: Context): Update {
  const { stored } = table;
  const { seated, trust } = requirePerson(stored, personId);
  if (stored.hostId !== personId && (!seated || trust === 'newcomer')) throw new Refusal('not-seated');
  if (isMatchRunning(stored) && stored.lastMatchId === after) return {};
  if (stored.match === null) throw new Refusal('no-match');
  return start(table, context);
}

export function setPaused(table: Table, paused: boolean): Update {
  requireRunning(table);
  const { stored } = table;
  return { stored: { ...stored, match: stored.match && { ...stored.match, paused } } };
}

export function skipToResult(table: Table, personId: string): Update {
  requireRunning(table);
  const { stored, live } = table;
  if (stored.match === null || live === null || seatOf(stored, personId) === null) throw new Refusal('not-seated');
  const { rules, state } = live.match;
  const isPlaying = stored.match.seats.some(
    (held, seat) => !held.resigned && !requirePerson(stored, held.personId).bot && !rules.isOut?.(state, seat),
  );
  if (isPlaying) throw new Refusal('still-playing');
  return { stored: { ...stored, match: { ...stored.match, skipped: true } } };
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
  return seatsOf(table.stored).map((held, seat) =>
    creditedPlayer(holdersOf(table, held, seat), botFor(table, held)?.by === 'stand-in'),
  );
}

/** Playing makes a regular only in a regular's presence, or strangers could make themselves regulars in the night. */
function withPlayersMarked({ stored, presence }: Table): StoredTable {
  const isWitnessed = stored.people.some(({ id, trust }) => trust === 'regular' && isHere(presence, id));
  return withPeople(stored, (person) =>
    person.seated ? { ...person, played: true, trust: isWitnessed && !person.bot ? 'regular' : person.trust } : person,
  );
}

/** A loan that was made for the next match now has one, unless its lender plays too. Every other loan is over. */
function withLoansFor(stored: StoredTable, matchId: string): StoredTable {
  const lent = allDevices(stored).filter(({ keeper, person }) => keeper !== person && !keeper.seated);
  const noted = lent.reduce((table, { keeper, person }) => withLenderNoted(table, keeper.id, person.id), stored);
  return withDevices(noted, (device) => {
    const goesOn = lent.some((signedIn) => signedIn.device === device);
    return device.loan ? { ...device, loan: goesOn ? { ...device.loan, matchId } : undefined } : device;
  });
}
