import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { isObject } from '@three-skulls/shared/engine/json';
import type { PersonCard } from '@three-skulls/shared/protocol/people';

const PREFIX = 'three-skulls:guest:';

/** "I am that person". With `borrow`, on this device for one match only. */
export interface Claim {
  readonly person: PersonCard;
  readonly borrow: boolean;
}

/** Someone who is at a table in this tab only. Whatever token the browser keeps for that table is left alone. */
export interface TabGuest {
  /** `null` until they have joined. */
  readonly token: string | null;
  /** Set if they joined only to say who they are. */
  readonly claim?: Claim;
  /** The claim was for a loan, and has been approved once. */
  readonly wasLent?: boolean;
}

/** By table code. It is copied to sessionStorage, so that a refresh keeps it. */
const guests = new Map<string, Signal<TabGuest | null>>();
const entries = signal(0);

/** Goes up whenever the table's page should find out afresh who is at this device. */
export const entryCount: ReadonlySignal<number> = entries;

export function tabGuestAt(code: string): TabGuest | null {
  return guestSignal(code).value;
}

export function setTabGuest(code: string, guest: TabGuest | null): void {
  guestSignal(code).value = guest;
  try {
    if (guest) sessionStorage.setItem(PREFIX + code, JSON.stringify(guest));
    else sessionStorage.removeItem(PREFIX + code);
  } catch {
    // Where storage is blocked, the guest lasts for as long as the page does.
  }
}

/** Hangs up, and enters the table again: as this guest, or with `null` as whoever the browser remembers. */
export function enterAs(code: string, guest: TabGuest | null): void {
  setTabGuest(code, guest);
  entries.value++;
}

function guestSignal(code: string): Signal<TabGuest | null> {
  const guest = guests.get(code) ?? signal(readGuest(code));
  guests.set(code, guest);
  return guest;
}

function readGuest(code: string): TabGuest | null {
  try {
    const stored: unknown = JSON.parse(sessionStorage.getItem(PREFIX + code) ?? 'null');
    if (!isObject(stored) || typeof stored.token !== 'string') return null;
    return { token: stored.token, claim: readClaim(stored.claim), wasLent: stored.wasLent === true };
  } catch {
    return null;
  }
}

function readClaim(stored: unknown): Claim | undefined {
  if (!isObject(stored) || !isObject(stored.person)) return undefined;
  const { id, name, look } = stored.person;
  if (typeof id !== 'string' || typeof name !== 'string' || typeof look !== 'number') return undefined;
  return { person: { id, name, look }, borrow: stored.borrow === true };
}
