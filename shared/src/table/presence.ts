import type { Seat } from '../engine/game';
import type { Countdown } from '../protocol/table';

/** As long as a seat reservation is held for a socket. */
const ARRIVAL_MS = 15_000;

/** Who is at a table just now. None of it is stored: after a restart everyone is away, and gets a fresh grace. */
export interface Presence {
  readonly loadedAt: number;
  readonly people: ReadonlyMap<string, PersonPresence>;
}

export interface PersonPresence {
  readonly connected: boolean;
  /** The tab or script that was last let in as this person. It keeps its id when it reconnects. */
  readonly visit: string | null;
  /** The device that they last connected from. */
  readonly deviceId: string;
  readonly admittedAt: number;
  readonly leftAt: number | null;
  /** A bot plays their seat until they return or, if they were idle, do anything. */
  readonly standIn: boolean;
  /** Their page is in the background. */
  readonly hidden: boolean;
  readonly wantsSeat: Seat | null;
  /** It outlasts a lost signal, but counts only while they are connected. */
  readonly claim: PendingClaim | null;
  readonly nudge: Countdown | null;
}

export interface PendingClaim {
  readonly personId: string;
  readonly borrow: boolean;
}

const NOT_SEEN: PersonPresence = {
  connected: false,
  visit: null,
  deviceId: '',
  admittedAt: 0,
  leftAt: null,
  standIn: false,
  hidden: false,
  wantsSeat: null,
  claim: null,
  nudge: null,
};

export function presenceOf({ people }: Presence, personId: string): PersonPresence {
  return people.get(personId) ?? NOT_SEEN;
}

export function withPresence(presence: Presence, personId: string, changes: Partial<PersonPresence>): Presence {
  const people = new Map(presence.people).set(personId, { ...presenceOf(presence, personId), ...changes });
  return { ...presence, people };
}

export function isHere(presence: Presence, personId: string): boolean {
  return presenceOf(presence, personId).connected;
}

/** Connected, and not idle. */
export function isActive(presence: Presence, personId: string): boolean {
  const { connected, standIn } = presenceOf(presence, personId);
  return connected && !standIn;
}

/** Connected, with the page in sight. */
export function isLooking(presence: Presence, personId: string): boolean {
  const { connected, hidden } = presenceOf(presence, personId);
  return connected && !hidden;
}

export function presentIds({ people }: Presence): string[] {
  return [...people].flatMap(([id, { connected }]) => (connected ? [id] : []));
}

export function isAnyoneHere(presence: Presence): boolean {
  return presentIds(presence).length > 0;
}

/** Includes someone who has been let in, and whose socket has yet to arrive. */
export function isHereOrComing(presence: Presence, personId: string, now: number): boolean {
  const { connected, leftAt, admittedAt } = presenceOf(presence, personId);
  return connected || (leftAt === null && now - admittedAt < ARRIVAL_MS);
}

export function awaySince(presence: Presence, personId: string): number {
  return presenceOf(presence, personId).leftAt ?? presence.loadedAt;
}

/** Whether the person has come by another tab or device since this visit began. */
export function isReplaced(presence: Presence, personId: string, visit: string): boolean {
  return (presenceOf(presence, personId).visit ?? visit) !== visit;
}

export function arrive(
  presence: Presence,
  personId: string,
  from: Pick<PersonPresence, 'visit' | 'deviceId' | 'hidden'>,
): Presence {
  return withPresence(presence, personId, { ...from, connected: true, standIn: false });
}

export function depart(presence: Presence, personId: string, now: number): Presence {
  return withPresence(presence, personId, { connected: false, wantsSeat: null, nudge: null, leftAt: now });
}

export function withFreshGrace({ people }: Presence, now: number): Presence {
  const fresh = (person: PersonPresence) => ({ ...person, standIn: false, nudge: null, leftAt: null });
  return { loadedAt: now, people: new Map([...people].map(([id, person]) => [id, fresh(person)])) };
}

/** Drops all who are neither connected nor among `personIds`, so that passers-by do not pile up. */
export function withOnly(presence: Presence, personIds: readonly string[]): Presence {
  const kept = new Set(personIds);
  return {
    ...presence,
    people: new Map([...presence.people].filter(([id, { connected }]) => connected || kept.has(id))),
  };
}
