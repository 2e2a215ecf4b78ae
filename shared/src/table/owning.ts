import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { MAX_TITLE_LENGTH } from '../protocol/table';
import { announce } from './chat';
import { addDevices, findDevice, newDevice, requireOwnDevice } from './devices';
import { readName } from './input';
import { isInMatch, requireHuman, requirePerson, withPerson } from './people';
import type { StoredPerson, StoredTable } from './stored';
import { isMatchRunning, type Context, type Table, type Update } from './table';

const MAX_SEASONS = 500;

// An owner looks after what lasts: the table itself, its people and its seasons. Absence never moves that part.

export function ownersOf(stored: StoredTable): StoredPerson[] {
  return stored.people.filter(({ owner, merged }) => owner && !merged);
}

export function firstOwnerOf(stored: StoredTable): StoredPerson {
  return ownersOf(stored)[0] ?? requirePerson(stored, stored.hostId);
}

/**
 * Whoever runs the server has vouched for this token. A device that the table knows makes its person an owner, and any
 * other becomes a device of the owner's, who so keeps their record.
 */
export function openOwnerLink(table: Table, tokenHash: string, { random }: Context): Update {
  const { stored } = table;
  const keeper = findDevice(stored, (device) => device.tokenHash === tokenHash)?.keeper;
  const person = keeper ?? firstOwnerOf(stored);
  const signedIn = keeper ? stored : addDevices(stored, person, [newDevice(tokenHash, random)]);
  return {
    stored: withPerson(signedIn, person.id, { owner: true, trust: 'regular' }),
    ...announce(table, 'owns-by-link', person, person),
  };
}

export function requireOwner(table: Table, personId: string): void {
  if (!requirePerson(table.stored, personId).owner) throw new Refusal('not-owner');
  requireOwnDevice(table, personId);
}

export function setOwner(table: Table, senderId: string, { personId, owner }: CommandOf<'set-owner'>): Update {
  const { stored } = table;
  const person = requireHuman(stored, personId);
  if ((person.owner ?? false) === owner) return {};
  if (owner && person.retired) throw new Refusal('unknown-person');
  if (!owner && ownersOf(stored).length === 1) throw new Refusal('last-owner');
  return {
    stored: withPerson(stored, personId, { owner, trust: 'regular' }),
    ...announce(table, owner ? 'owns' : 'owns-no-more', person, requirePerson(stored, senderId)),
  };
}

/** A retired person keeps their record, and is no longer offered on the invite page. Coming back ends it. */
export function setRetired({ stored }: Table, { personId, retired }: CommandOf<'set-retired'>): Update {
  const person = requireHuman(stored, personId);
  if (!retired) return { stored: withPerson(stored, personId, { retired }) };
  if (person.owner) throw new Refusal('is-owner');
  if (isMatchRunning(stored) && isInMatch(stored, personId)) throw new Refusal('match-running');
  return { stored: withPerson(stored, personId, { retired, seated: false }) };
}

export function startSeason({ stored }: Table, typed: string, { now }: Context): Update {
  const name = readName(typed, MAX_TITLE_LENGTH);
  const { seasons } = stored;
  // A second tap, or a second owner, does not start an empty one.
  if (seasons.at(-1)?.name === name) return {};
  if (seasons.some((season) => season.name === name))
    throw new Refusal('bad-name', 'An earlier season has that name.', { reason: 'season' });
  if (seasons.length >= MAX_SEASONS)
    throw new Refusal('bad-request', `A table holds at most ${MAX_SEASONS} seasons.`, {
      reason: 'seasons',
      most: MAX_SEASONS,
    });
  const season = { name, startedAt: now, minMatchesBefore: stored.settings.minMatches };
  return { stored: { ...stored, seasons: [...seasons, season] } };
}
