import { Refusal } from '../protocol/errors';
import { forgetRemoved, requirePerson, withPerson } from './people';
import { awaySince, depart, isHere } from './presence';
import { withResignation } from './seats';
import type { StoredPerson, StoredTable } from './stored';
import type { Context, Table, Update } from './table';

export function requireHost(stored: StoredTable, personId: string): void {
  if (stored.hostId !== personId) throw new Refusal('not-host');
}

/** When someone else will take over from a host who is away. `null` if the host is here, or nobody could. */
export function hostGraceEnd(table: Table): number | null {
  const { stored, presence } = table;
  if (isHere(presence, stored.hostId) || !nextHost(table)) return null;
  return awaySince(presence, stored.hostId) + stored.settings.graceSeconds * 1000;
}

/** The host is remembered, since one who only lost signal should not lose the table for good. */
export function coverForHost(table: Table): Update {
  const { stored } = table;
  const deputy = nextHost(table);
  return deputy ? { stored: { ...stored, hostId: deputy.id, awayHostId: stored.awayHostId ?? stored.hostId } } : {};
}

export function welcomeBack(stored: StoredTable, personId: string): StoredTable {
  return stored.awayHostId === personId ? withHost(stored, personId) : stored;
}

export function makeHost({ stored, presence }: Table, personId: string): Update {
  if (!isHere(presence, personId)) throw new Refusal('unknown-person');
  return { stored: withHost(stored, personId) };
}

/** The leaver keeps their token, so the standings know them if they come again. */
export function leave(table: Table, personId: string): Update {
  const stored = withoutPlace(table.stored, personId);
  const heir = stored.hostId === personId ? nextHost(table) : undefined;
  return { stored: heir ? { ...stored, hostId: heir.id } : stored };
}

export function remove({ stored, presence }: Table, personId: string, { now }: Context): Update {
  const person = requirePerson(stored, personId);
  if (person.id === stored.hostId) throw new Refusal('bad-request', 'A host leaves the table, and is not removed.');
  const unseated = person.bot ? stored : withoutPlace(stored, personId);
  return {
    stored: forgetRemoved(withPerson(unseated, personId, { seated: false, tokenHashes: [] })),
    presence: depart(presence, personId, now),
    notices: [{ type: 'dismiss', personId, reason: 'removed' }],
  };
}

/** The earliest player who is here, or failing that the earliest spectator. */
function nextHost({ stored, presence }: Table): StoredPerson | undefined {
  const here = stored.people.filter(({ id }) => id !== stored.hostId && isHere(presence, id));
  return here.find((person) => person.seated) ?? here[0];
}

function withHost(stored: StoredTable, hostId: string): StoredTable {
  return { ...stored, hostId, awayHostId: null };
}

function withoutPlace(stored: StoredTable, personId: string): StoredTable {
  const awayHostId = stored.awayHostId === personId ? null : stored.awayHostId;
  return withPerson(withResignation({ ...stored, awayHostId }, personId), personId, { seated: false });
}
