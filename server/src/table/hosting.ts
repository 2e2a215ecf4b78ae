import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { StoredPerson, StoredTable } from '../store/store';
import type { Facts, Update } from './facts';
import { requirePerson, withoutTheGone, withPerson } from './people';
import { withResignation } from './seats';

/** Who would take over as host: the earliest player who is here, or failing that the earliest spectator. */
export function nextHost({ table, attendance }: Facts): StoredPerson | undefined {
  const here = table.people.filter(({ id }) => id !== table.hostId && attendance.isHere(id));
  return here.find((person) => person.seated) ?? here[0];
}

/** Lends the table to someone who is here. A host who only lost signal should not lose it for good. */
export function coverForHost(facts: Facts): Update {
  const { table, attendance } = facts;
  const deputy = nextHost(facts);
  if (!deputy || attendance.isHere(table.hostId)) return {};
  return { table: { ...table, hostId: deputy.id, awayHostId: table.awayHostId ?? table.hostId } };
}

export function welcomeBack({ table }: Facts, personId: string): Update {
  return table.awayHostId === personId ? { table: withHost(table, personId) } : {};
}

export function makeHost({ table, attendance }: Facts, personId: string): Update {
  if (!attendance.isHere(personId)) throw new Refusal('unknown-person');
  return { table: withHost(table, personId) };
}

/** The leaver keeps their token, so the standings know them if they come again. */
export function leave(facts: Facts, personId: string): Update {
  const table = withoutPlace(facts.table, personId);
  const heir = table.hostId === personId ? nextHost(facts) : undefined;
  return { table: heir ? { ...table, hostId: heir.id } : table };
}

export function remove({ table }: Facts, personId: string): Update {
  const person = requirePerson(table, personId);
  if (person.id === table.hostId) throw new Refusal('bad-request', 'A host leaves the table, and is not removed.');
  const unseated = person.bot ? table : withoutPlace(table, personId);
  return { table: withoutTheGone(withPerson(unseated, personId, { seated: false, tokenHashes: [] })) };
}

export function mute({ table }: Facts, personId: string, muted: boolean): Update {
  return { table: withPerson(table, requirePerson(table, personId).id, { muted }) };
}

function withHost(table: StoredTable, hostId: string): StoredTable {
  return { ...table, hostId, awayHostId: null };
}

function withoutPlace(table: StoredTable, personId: string): StoredTable {
  const awayHostId = table.awayHostId === personId ? null : table.awayHostId;
  return withPerson(withResignation({ ...table, awayHostId }, personId), personId, { seated: false });
}
