import { randomBytes } from 'node:crypto';
import type { Result, Seat } from '@three-skulls/shared/engine/game';
import { sameJson } from '@three-skulls/shared/engine/json';
import { decide, type Decider } from '@three-skulls/shared/engine/match';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { PromptName } from '@three-skulls/shared/protocol/messages';
import { displayName } from '@three-skulls/shared/protocol/table';
import type { MatchEnd, StoredPlayer, StoredTable } from '../store/store';
import { isMatchRunning, requireBetweenMatches, requireRunning, type Facts, type Update } from './facts';
import { advanceMatch, guardGame, wakeMatch, type LiveMatch } from './live-match';
import { requirePerson, seatedPeople, withoutTheGone } from './people';
import { autopilotOf, seatsOf } from './seats';

export interface Answer extends PromptName {
  readonly action: unknown;
  readonly by: Decider;
}

export function start(facts: Facts): Update {
  requireBetweenMatches(facts);
  const { plan, version } = facts.ruleset;
  const seated = seatedPeople(facts.table);
  const needs = `This game takes ${plan.seats.min} to ${plan.seats.max} players, not ${seated.length}.`;
  if (seated.length < plan.seats.min) throw new Refusal('too-few-players', needs);
  if (seated.length > plan.seats.max) throw new Refusal('too-many-players', needs);

  const id = randomBytes(12).toString('base64url');
  const table = withoutTheGone({
    ...facts.table,
    people: facts.table.people.map((person) => (person.seated ? { ...person, played: true } : person)),
    match: { id, seats: seated.map((person) => ({ personId: person.id, resigned: false })), paused: false },
  });
  const terms = {
    game: plan.game,
    rulesVersion: version,
    options: plan.options,
    seed: randomBytes(32).toString('hex'),
  };
  const begun = { ...terms, id, players: playersOf({ ...facts, table }), startedAt: Date.now() };
  return { table, start: begun, live: guardGame(terms, () => wakeMatch(begun, [], null)) };
}

/** Several players may tap at once. All of them get the match that the first one started. */
export function rematch(facts: Facts, personId: string, after: string): Update {
  const { table } = facts;
  if (table.hostId !== personId && !requirePerson(table, personId).seated) throw new Refusal('not-seated');
  if (isMatchRunning(table) && table.lastMatchId === after) return {};
  if (table.match === null) throw new Refusal('no-match');
  return start(facts);
}

export function setPaused(facts: Facts, paused: boolean): Update {
  requireRunning(facts);
  const { table } = facts;
  return { table: { ...table, match: table.match && { ...table.match, paused } } };
}

export function abandon(facts: Facts): Update {
  const ended = isMatchRunning(facts.table) ? endMatch(facts, 'abandoned', null) : {};
  return { ...ended, table: withoutTheGone({ ...(ended.table ?? facts.table), match: null }), live: null };
}

export function endMatch(facts: Facts, status: MatchEnd['status'], result: Result | null): Update {
  const { table, live } = facts;
  if (table.match === null) return {};
  const matchId = table.match.id;
  const end = { status, result, players: playersOf(facts), endedAt: Date.now() };
  const ended: StoredTable = { ...table, match: { ...table.match, paused: false }, lastMatchId: matchId };
  return { table: ended, end: { ...end, matchId }, live: live && { ...live, end } };
}

/** Whether this very answer is already stored, as when it is resent after a lost connection. */
export function isStored(live: LiveMatch | null, { matchId, seat, openedAt, action }: Answer): boolean {
  const stored = live?.info.id === matchId ? live.lastAnswers[seat] : undefined;
  return stored?.openedAt === openedAt && sameJson(stored.action, action);
}

export function isOpen({ table, live }: Facts, { matchId, seat, openedAt }: PromptName): boolean {
  return isMatchRunning(table) && live?.info.id === matchId && live.match.prompts[seat]?.openedAt === openedAt;
}

export function applyAnswer(facts: Facts, answer: Answer, clockMs: number): Update {
  const before = requireRunning(facts);
  const { matchId, seat, openedAt, by } = answer;
  if (!isOpen(facts, answer)) throw staleness(before, seat, openedAt);

  const verdict = guardGame(answer, () => decide(before.match, seat, answer.action));
  if (!verdict.ok) throw new Refusal(verdict.code);
  const stored = { seat, action: verdict.action, by, openedAt, clockMs };
  const live = guardGame(answer, () => advanceMatch(before, verdict.match, stored));
  const decision = { seat, action: verdict.action, by, openedAt, clockMs, matchId, step: before.match.step };
  const { result } = verdict.match;
  return result ? { decision, ...endMatch({ ...facts, live }, 'finished', result) } : { decision, live };
}

function staleness(live: LiveMatch, seat: Seat, openedAt: number): Refusal {
  // A prompt can also close unanswered, as when another seat's answer settles the question.
  return new Refusal(openedAt < live.match.step || live.match.prompts[seat] ? 'stale-prompt' : 'not-your-turn');
}

function playersOf(facts: Facts): StoredPlayer[] {
  return seatsOf(facts.table).map((seat) => {
    const person = requirePerson(facts.table, seat.personId);
    const standIn = autopilotOf(facts, seat)?.by === 'stand-in';
    return { personId: person.id, name: displayName(person), bot: person.bot, standIn };
  });
}
