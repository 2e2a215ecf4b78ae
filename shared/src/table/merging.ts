import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { announce } from './chat';
import { handsSeenBy, withSeatsHandedOver } from './hands';
import { findPerson, freeNamesake, mainRecordOf, requireHuman, withPerson } from './people';
import type { StoredPerson, StoredTable } from './stored';
import type { Table, Update } from './table';

// A merged person keeps their own record and devices, and only points at the other. That is what lets it be undone.

export function mergePeople(table: Table, { keepId, dropId }: CommandOf<'merge-people'>): Update {
  const { stored } = table;
  const [kept, dropped] = [requireHuman(stored, keepId), requireHuman(stored, dropId)];
  if (kept === dropped) throw new Refusal('bad-request', 'Choose two different people.', { reason: 'samePerson' });
  requireOutOfMatch(stored, [keepId, dropId]);
  return { stored: withMerge(stored, kept, dropped), ...announce(table, 'merged', kept, dropped) };
}

/** What was played while they were one stays with the person who was kept. */
export function undoMerge(table: Table, personId: string): Update {
  const { stored } = table;
  const dropped = findPerson(stored, personId);
  if (!dropped?.merged) throw new Refusal('unknown-person', 'That person has not been merged into another.');
  const kept = mainRecordOf(stored, dropped);
  requireOutOfMatch(stored, [kept.id]);
  const others = stored.people.filter((person) => person !== dropped);
  const parted = withPerson(stored, personId, { merged: undefined, namesake: freeNamesake(others, dropped.name) });
  return {
    stored: dropped.merged.madeOwner ? withPerson(parted, kept.id, { owner: false }) : parted,
    ...announce(table, 'unmerged', kept, dropped),
  };
}

export function withMerge(stored: StoredTable, kept: StoredPerson, dropped: StoredPerson): StoredTable {
  const merged = { into: kept.id, madeOwner: dropped.owner === true && !kept.owner };
  const joined = withPerson(withPerson(stored, dropped.id, { merged, seated: false }), kept.id, {
    seated: kept.seated || dropped.seated,
    played: kept.played || dropped.played,
    owner: kept.owner || dropped.owner,
    retired: kept.retired && dropped.retired,
    trust: kept.trust === 'newcomer' || dropped.trust === 'regular' ? dropped.trust : kept.trust,
  });
  const hostId = stored.hostId === dropped.id ? kept.id : stored.hostId;
  const awayHostId = stored.awayHostId === dropped.id ? kept.id : stored.awayHostId;
  const hosted = { ...joined, hostId, awayHostId: awayHostId === hostId ? null : awayHostId };
  return withSeatsHandedOver(hosted, dropped.id, kept.id);
}

/** Otherwise an owner could give a device of their own someone's hand, with nobody's approval. */
function requireOutOfMatch(stored: StoredTable, personIds: readonly string[]): void {
  if (handsSeenBy(stored, personIds).length === 0) return;
  throw new Refusal('match-running', 'That must wait until the match has ended.', { reason: 'wait' });
}
