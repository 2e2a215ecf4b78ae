import type { Seat } from '../engine/game';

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
  readonly admittedAt: number;
  readonly leftAt: number | null;
  /** A bot plays their seat until they return. */
  readonly standIn: boolean;
  readonly wantsSeat: Seat | null;
}

const NOT_SEEN: PersonPresence = {
  connected: false,
  visit: null,
  admittedAt: 0,
  leftAt: null,
  standIn: false,
  wantsSeat: null,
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

export function isAnyoneHere({ people }: Presence): boolean {
  return [...people.values()].some(({ connected }) => connected);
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

export function arrive(presence: Presence, personId: string, visit: string | null): Presence {
  return withPresence(presence, personId, { connected: true, standIn: false, visit });
}

export function depart(presence: Presence, personId: string, now: number): Presence {
  return withPresence(presence, personId, { connected: false, wantsSeat: null, leftAt: now });
}
