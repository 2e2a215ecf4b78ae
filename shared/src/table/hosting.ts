import { Refusal } from '../protocol/errors';
import { allDevices, endLoans, requireOwnDevice, withDevices } from './devices';
import { forgetRemoved, requirePerson, withPeople, withPerson } from './people';
import { awaySince, isActive, isHere } from './presence';
import { withResignation } from './seats';
import { isSlow } from './slow';
import type { StoredPerson, StoredTable } from './stored';
import type { Table, Update } from './table';

// The host runs tonight's match. That part moves to whoever can do it, but only among people whom the table knows.

export function requireHost(stored: StoredTable, personId: string): void {
  if (stored.hostId !== personId) throw new Refusal('not-host');
}

/** When someone else will take over from a host who is away or idle. `null` if the host is active, or nobody could. */
export function hostGraceEnd(table: Table): number | null {
  const { stored, presence } = table;
  if (isSlow(stored) || isActive(presence, stored.hostId) || !nextHost(table)) return null;
  // An idle host has had their warning.
  if (isHere(presence, stored.hostId)) return 0;
  return awaySince(presence, stored.hostId) + stored.settings.graceSeconds * 1000;
}

/** The host is remembered, since one who only lost signal should not lose the table for good. */
export function coverForHost(table: Table): Update {
  const { stored } = table;
  const deputy = nextHost(table);
  return deputy ? { stored: { ...stored, hostId: deputy.id, awayHostId: stored.awayHostId ?? stored.hostId } } : {};
}

/** A host who is back hosts again, and newcomers who sit at the table with someone known become guests. */
export function followArrivals({ stored, presence }: Table): StoredTable {
  const { awayHostId } = stored;
  const hosted = awayHostId !== null && isActive(presence, awayHostId) ? withHost(stored, awayHostId) : stored;
  if (!stored.people.some(({ id, trust }) => trust !== 'newcomer' && isHere(presence, id))) return hosted;
  return withPeople(hosted, (person) =>
    person.trust === 'newcomer' && person.seated && isHere(presence, person.id)
      ? { ...person, trust: 'guest' }
      : person,
  );
}

/** An owner may take the host's part at any time. A regular who names a host vouches for them. */
export function makeHost(table: Table, senderId: string, personId: string): Update {
  const { stored, presence } = table;
  const sender = requirePerson(stored, senderId);
  if (!sender.owner) requireHost(stored, senderId);
  else if (stored.hostId !== senderId) requireOwnDevice(table, senderId);
  if (!isHere(presence, personId)) throw new Refusal('unknown-person');
  const vouched = sender.trust === 'regular' ? withPerson(stored, personId, { trust: 'regular' }) : stored;
  return { stored: withHost(vouched, personId) };
}

/** The leaver keeps their devices, and owns the table still if they did. */
export function leave(table: Table, personId: string): Update {
  const stored = withoutPlace(table.stored, personId);
  // Absence moves nothing at a slow table, so there the part must be handed on now, if need be to someone who is away.
  const absentHeir = isSlow(stored)
    ? stored.people.find(({ seated, trust }) => seated && trust !== 'newcomer')
    : undefined;
  const heir = stored.hostId === personId ? (nextHost(table) ?? absentHeir) : undefined;
  return { stored: heir ? { ...stored, hostId: heir.id } : stored };
}

/** Signs out all of a person's devices. Someone who has played keeps their record, as retired. */
export function remove({ stored }: Table, senderId: string, personId: string): Update {
  const person = requirePerson(stored, personId);
  if (person.id === stored.hostId) throw new Refusal('bad-request', 'A host leaves the table, and is not removed.');
  if (person.bot) return { stored: forgetRemoved(withPerson(stored, personId, { seated: false })) };
  if (person.owner) throw new Refusal('is-owner');
  if (person.trust === 'regular' && requirePerson(stored, senderId).trust !== 'regular')
    throw new Refusal('not-regular');

  const devices = allDevices(stored);
  const own = devices.filter(({ keeper }) => keeper === person).map(({ device }) => device);
  const used = devices.filter((signedIn) => signedIn.person === person).map(({ device }) => device);
  const signedOut = withDevices(stored, (device) => (own.includes(device) ? null : device));
  const gone = withoutPlace(
    endLoans(signedOut, (device) => used.includes(device)),
    personId,
  );
  return { stored: forgetRemoved(withPerson(gone, personId, { retired: true })) };
}

/** The first player who is there and known, or failing that a regular who is watching. */
function nextHost({ stored, presence }: Table): StoredPerson | undefined {
  const able = stored.people.filter(
    ({ id, trust }) => id !== stored.hostId && trust !== 'newcomer' && isActive(presence, id),
  );
  return able.find(({ seated }) => seated) ?? able.find(({ trust }) => trust === 'regular');
}

function withHost(stored: StoredTable, hostId: string): StoredTable {
  return { ...stored, hostId, awayHostId: null };
}

function withoutPlace(stored: StoredTable, personId: string): StoredTable {
  const awayHostId = stored.awayHostId === personId ? null : stored.awayHostId;
  return withPerson(withResignation({ ...stored, awayHostId }, personId), personId, { seated: false });
}
