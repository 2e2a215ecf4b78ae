import type { Random } from '../engine/random';
import { Refusal } from '../protocol/errors';
import { findPerson, mainRecordOf, requirePerson, withPeople, withPerson } from './people';
import { arrive, depart, isHere, presenceOf, type Presence } from './presence';
import { randomText } from './random-text';
import type { StoredDevice, StoredPerson, StoredTable } from './stored';
import type { Context, Notice, Table, Update } from './table';

const MAX_DEVICES = 10;

/** A device, whose it is, and who the table takes it for just now. The two differ while it is lent. */
export interface SignedIn {
  readonly device: StoredDevice;
  readonly keeper: StoredPerson;
  readonly person: StoredPerson;
}

export function newDevice(tokenHash: string, random: Random): StoredDevice {
  return { id: randomText(random, 8), tokenHash, name: '', seenAt: null };
}

export function allDevices(stored: StoredTable): SignedIn[] {
  return stored.people.flatMap((record) => record.devices.map((device) => signedIn(stored, record, device)));
}

export function findDevice(stored: StoredTable, fits: (device: StoredDevice) => boolean): SignedIn | undefined {
  const record = stored.people.find(({ devices }) => devices.some(fits));
  const device = record?.devices.find(fits);
  return record && device && signedIn(stored, record, device);
}

export function requireToken(stored: StoredTable, tokenHash: string): SignedIn {
  const found = findDevice(stored, (device) => device.tokenHash === tokenHash);
  if (!found) throw new Refusal('bad-token');
  return found;
}

/** The device that a connected person is using. */
export function deviceInUse({ stored, presence }: Table, personId: string): SignedIn {
  const { deviceId } = presenceOf(presence, personId);
  const found = findDevice(stored, ({ id }) => id === deviceId);
  if (!found) throw new Refusal('unreachable');
  return found;
}

/** A borrowed device can play, and nothing that would outlast the loan. */
export function requireOwnDevice(table: Table, personId: string): void {
  const { keeper, person } = deviceInUse(table, personId);
  if (keeper !== person) throw new Refusal('borrowed-device');
}

/** `change` gives `null` for a device that is to be signed out. */
export function withDevices(stored: StoredTable, change: (device: StoredDevice) => StoredDevice | null): StoredTable {
  return withPeople(stored, (person) => {
    const devices = person.devices.map(change);
    if (devices.every((device, index) => device === person.devices[index])) return person;
    return { ...person, devices: devices.filter((device) => device !== null) };
  });
}

export function endLoans(stored: StoredTable, ends: (device: StoredDevice) => boolean): StoredTable {
  return withDevices(stored, (device) => (device.loan && ends(device) ? { ...device, loan: undefined } : device));
}

/** Past the limit, unopened links make way first, and then the devices that have been away longest. */
export function addDevices(stored: StoredTable, person: StoredPerson, added: readonly StoredDevice[]): StoredTable {
  const byLastUse = person.devices.toReversed().sort((one, other) => (other.seenAt ?? -1) - (one.seenAt ?? -1));
  const kept = byLastUse.slice(0, Math.max(0, MAX_DEVICES - added.length));
  return withPerson(stored, person.id, { devices: [...person.devices.filter((old) => kept.includes(old)), ...added] });
}

/** A private link has a token of its own, so that the device which opens it can be signed out by itself. */
export function linkDevice(table: Table, personId: string, tokenHash: string, { random }: Context): Update {
  requireOwnDevice(table, personId);
  return { stored: addDevices(table.stored, requirePerson(table.stored, personId), [newDevice(tokenHash, random)]) };
}

export function signOut(table: Table, personId: string, deviceId: string): Update {
  const { stored } = table;
  const found = findDevice(stored, ({ id }) => id === deviceId);
  if (found?.person.id !== personId && found?.keeper.id !== personId) throw new Refusal('unknown-device');
  if (found.keeper.id !== personId) return { stored: endLoans(stored, ({ id }) => id === deviceId) };
  requireOwnDevice(table, personId);
  return { stored: withDevices(stored, (device) => (device.id === deviceId ? null : device)) };
}

/** After a claim, a merge, a loan or a removal, makes each connection the person that its device now speaks for. */
export function followDevices(
  { stored, presence: before }: Table,
  now: number,
): { presence: Presence; notices: Notice[] } {
  const speakers = new Map(allDevices(stored).map(({ device, person }) => [device.id, person.id]));
  const notices: Notice[] = [];
  let presence = before;
  for (const [personId, { connected, deviceId, visit, hidden }] of before.people) {
    const otherId = speakers.get(deviceId);
    if (!connected || otherId === personId) continue;
    presence = depart(presence, personId, now);
    if (otherId === undefined || isHere(presence, otherId)) {
      notices.push({ type: 'dismiss', personId, reason: otherId ? 'replaced' : reasonForLeaving(stored, personId) });
    } else {
      presence = arrive(presence, otherId, { visit, deviceId, hidden });
      notices.push({ type: 'becomes', personId, otherId });
    }
  }
  return { presence, notices };
}

function reasonForLeaving(stored: StoredTable, personId: string): 'removed' | 'signed-out' {
  const person = findPerson(stored, personId);
  return !person || person.retired ? 'removed' : 'signed-out';
}

function signedIn(stored: StoredTable, record: StoredPerson, device: StoredDevice): SignedIn {
  const keeper = mainRecordOf(stored, record);
  const { loan } = device;
  // A loan is for one match. It lasts while that match's result is shown.
  const isLent = loan && (loan.matchId === null || loan.matchId === stored.match?.id);
  const borrower = isLent && findPerson(stored, loan.personId);
  return { device, keeper, person: borrower ? mainRecordOf(stored, borrower) : keeper };
}
