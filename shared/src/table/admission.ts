import { Refusal } from '../protocol/errors';
import type { JoinRequest, OpenRequest } from '../protocol/http';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/invite-code';
import { DEFAULT_SETTINGS } from '../protocol/table';
import { endLoans, findDevice, newDevice, requireToken, withDevices } from './devices';
import { printable, readName } from './input';
import { withSettings } from './lobby';
import { isNeeded, newPerson, seatedPeople, withPerson } from './people';
import { arrive, isHereOrComing, isReplaced, withOnly, withPresence } from './presence';
import { randomText } from './random-text';
import { chooseRuleset } from './rulesets';
import { withMissesForgiven } from './slow';
import type { StoredDevice, StoredPerson, StoredTable } from './stored';
import { isMatchRunning, type Context, type Table, type Update } from './table';

const HOUR_MS = 3_600_000;
/** A lent device that is opened afresh this much later is back with its owner, even if the match is unfinished. */
const MAX_LOAN_MS = 6 * HOUR_MS;
/** When a device last came is kept only this exactly, so that rejoining seldom has to write. */
const SEEN_WITHIN_MS = 12 * HOUR_MS;
/** People who have played and gone take no room, but the table is saved whole, so it cannot keep them without end. */
const MAX_REMEMBERED = 2000;

/** Someone who asks to be let in. The server makes and hashes tokens, so that a table never holds one. */
export interface Arrival {
  readonly request: JoinRequest;
  /** Of the token in the request or, for a newcomer, of the one that they will be given. */
  readonly tokenHash: string;
  readonly visit: string;
}

/** Who a socket was reserved for. */
export interface Ticket {
  readonly personId: string;
  readonly deviceId: string;
  readonly visit: string;
}

/** A new table under a random code, with its owner seated as host. */
export function newTable(request: OpenRequest, tokenHash: string, { random, limits }: Context): StoredTable {
  const { name, game, options, ...settings } = request;
  const person = newPerson([], readName(name, limits.longestName), random);
  const stored: StoredTable = {
    code: randomText(random, CODE_LENGTH, CODE_ALPHABET),
    game,
    options: chooseRuleset(game, options).next.options,
    settings: DEFAULT_SETTINGS,
    hostId: person.id,
    awayHostId: null,
    people: [{ ...person, devices: [newDevice(tokenHash, random)], trust: 'regular', owner: true }],
    seasons: [],
    match: null,
    lastMatchId: null,
  };
  return withSettings(stored, settings);
}

/** A token opens a full or locked table too: the place is already theirs. */
export function admit(table: Table, arrival: Arrival, context: Context): Update {
  const { request, tokenHash, visit } = arrival;
  const known = request.token === undefined ? withNewcomer(table, arrival, context) : table.stored;
  const stored = withDevices(known, (device) =>
    device.tokenHash === tokenHash ? afterVisit(known, device, request, context.now) : device,
  );
  const { id } = requireToken(stored, tokenHash).person;
  if (request.resume !== undefined && isReplaced(table.presence, id, visit)) throw new Refusal('replaced');
  const presence = withOnly(
    table.presence,
    stored.people.map((person) => person.id),
  );
  return { stored, presence: withPresence(presence, id, { visit, admittedAt: context.now }) };
}

/** The socket of someone who was admitted has opened. Back on a device of their own, they need no borrowed one. */
export function connect({ stored, presence }: Table, ticket: Ticket, hidden = false): Update {
  const { personId, deviceId, visit } = ticket;
  const found = findDevice(stored, ({ id }) => id === deviceId);
  if (!found) throw new Refusal('removed');
  if (found.person.id !== personId) throw new Refusal('unreachable');
  if (isReplaced(presence, personId, visit)) throw new Refusal('replaced');
  const returned = endLoans(
    // A forgotten tab reconnects by itself, and must not keep a deserted match going.
    hidden ? stored : withMissesForgiven(stored, personId),
    ({ id, loan }) => id !== deviceId && loan?.personId === personId,
  );
  return {
    stored: found.person.retired ? withPerson(returned, personId, { retired: false }) : returned,
    presence: arrive(presence, personId, { visit, deviceId, hidden }),
  };
}

export function lastSeenAt({ devices }: StoredPerson): number {
  return Math.max(0, ...devices.map(({ seenAt }) => seenAt ?? 0));
}

/** A page that only lost signal keeps its loan. One that is opened afresh keeps it only in the middle of the match. */
function afterVisit(stored: StoredTable, device: StoredDevice, request: JoinRequest, now: number): StoredDevice {
  const { loan, seenAt } = device;
  const name = request.device === undefined ? device.name : printable(request.device);
  const keepsLoan = !loan || request.resume !== undefined || (isMatchRunning(stored) && now - loan.since < MAX_LOAN_MS);
  if (keepsLoan && name === device.name && seenAt !== null && now - seenAt < SEEN_WITHIN_MS) return device;
  return { ...device, name, seenAt: now, loan: keepsLoan ? loan : undefined };
}

function withNewcomer(table: Table, { request, tokenHash }: Arrival, context: Context): StoredTable {
  const { stored, ruleset } = table;
  const person = newPerson(stored.people, readName(request.name, context.limits.longestName), context.random);
  const seated = !request.watch;
  if (stored.settings.locked) throw new Refusal('table-locked');
  if (seated && seatedPeople(stored).length >= ruleset.next.seats.max) throw new Refusal('table-full');
  if (seated && isMatchRunning(stored))
    throw new Refusal('match-running', 'A match has begun. You can watch it.', { reason: 'watch' });
  const forgotten = whoMakesRoom(table, context);
  const people = stored.people.filter((other) => other !== forgotten);
  return { ...stored, people: [...people, { ...person, seated, devices: [newDevice(tokenHash, context.random)] }] };
}

/** A crowded table forgets the earliest person who only ever watched, and has gone. Results keep their own names. */
function whoMakesRoom({ stored, presence }: Table, { now, limits }: Context): StoredPerson | undefined {
  const hasGone = (person: StoredPerson): boolean => !person.seated && !isHereOrComing(presence, person.id, now);
  const canGo = (person: StoredPerson): boolean =>
    hasGone(person) && !isNeeded(stored, person) && person.devices.every(({ loan }) => !loan);

  const takingRoom = stored.people.filter((person) => !person.merged && !(person.played && hasGone(person)));
  if (takingRoom.length >= limits.peoplePerTable) {
    const passerBy = takingRoom.find(canGo);
    if (!passerBy) throw new Refusal('table-crowded');
    return passerBy;
  }
  if (stored.people.length < limits.peoplePerTable + MAX_REMEMBERED) return undefined;
  return stored.people.toSorted((one, other) => lastSeenAt(one) - lastSeenAt(other)).find(canGo);
}
