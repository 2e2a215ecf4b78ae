import type { BotLevel } from '../engine/bots';
import type { Viewer } from '../engine/game';
import type { Random } from '../engine/random';
import { Refusal } from '../protocol/errors';
import { foldName } from '../protocol/names';
import { LOOKS, type PersonCard } from '../protocol/people';
import { BOT_NAMES, displayName } from '../protocol/table';
import { randomText } from './random-text';
import type { StoredPerson, StoredTable } from './stored';

const MAX_FORMER_NAMES = 10;

export function newPerson(others: readonly StoredPerson[], name: string, random: Random): StoredPerson {
  return {
    id: randomText(random, 8),
    name,
    namesake: freeNamesake(others, name),
    look: random.below(LOOKS),
    bot: null,
    devices: [],
    trust: 'newcomer',
    seated: true,
    muted: false,
    played: false,
  };
}

export function newBot(others: readonly StoredPerson[], level: BotLevel, random: Random): StoredPerson {
  const name = BOT_NAMES.find((free) => others.every((other) => other.name !== free)) ?? 'Deckhand';
  return { ...newPerson(others, name, random), bot: level };
}

/** The lowest number with which this name reads like nobody else's, such as a name that was typed as "Ann (2)". */
export function freeNamesake(others: readonly StoredPerson[], name: string): number {
  const taken = new Set(others.map((other) => foldName(displayName(other))));
  let namesake = 1;
  while (taken.has(foldName(displayName({ name, namesake })))) namesake++;
  return namesake;
}

export function renamed(stored: StoredTable, person: StoredPerson, name: string): StoredTable {
  const others = stored.people.filter((other) => mainRecordOf(stored, other) !== person);
  const formerNames = [...new Set([displayName(person), ...(person.formerNames ?? [])])].slice(0, MAX_FORMER_NAMES);
  return withPerson(stored, person.id, { name, namesake: freeNamesake(others, name), formerNames });
}

export function cardOf(person: StoredPerson): PersonCard {
  return { id: person.id, name: displayName(person), look: person.look };
}

export function findPerson(stored: StoredTable, id: string): StoredPerson | undefined {
  return stored.people.find((person) => person.id === id);
}

/** Refuses the id of someone who has been merged into another. */
export function requirePerson(stored: StoredTable, id: string): StoredPerson {
  const person = findPerson(stored, id);
  if (!person || person.merged) throw new Refusal('unknown-person');
  return person;
}

export function requireHuman(stored: StoredTable, id: string): StoredPerson {
  const person = requirePerson(stored, id);
  if (person.bot) throw new Refusal('bad-request', 'That is a bot.');
  return person;
}

/** The person that this one has been merged into, or else this one. */
export function mainRecordOf(stored: StoredTable, person: StoredPerson): StoredPerson {
  const kept = person.merged && findPerson(stored, person.merged.into);
  return kept ? mainRecordOf(stored, kept) : person;
}

export function seatedPeople(stored: StoredTable): StoredPerson[] {
  return stored.people.filter((person) => person.seated);
}

/** The seat that a person plays in the current match, and so may see. Someone who has resigned only watches. */
export function seatOf(stored: StoredTable, personId: string): Viewer {
  const seat = stored.match?.seats.findIndex((held) => held.personId === personId && !held.resigned) ?? -1;
  return seat < 0 ? null : seat;
}

export function isInMatch(stored: StoredTable, personId: string): boolean {
  return stored.match?.seats.some((seat) => seat.personId === personId) ?? false;
}

export function withPerson(stored: StoredTable, id: string, changes: Partial<StoredPerson>): StoredTable {
  return withPeople(stored, (person) => (person.id === id ? { ...person, ...changes } : person));
}

/** Gives back the same table if nobody changed, so that nothing is written. */
export function withPeople(stored: StoredTable, change: (person: StoredPerson) => StoredPerson): StoredTable {
  const people = stored.people.map(change);
  return people.every((person, index) => person === stored.people[index]) ? stored : { ...stored, people };
}

/** Forgets dismissed bots, and people who have neither a device nor a record, once nothing needs their name. */
export function forgetRemoved(stored: StoredTable): StoredTable {
  const stays = (person: StoredPerson): boolean =>
    person.devices.length > 0 || (person.played && !person.bot) || isNeeded(stored, person);
  return { ...stored, people: stored.people.filter(stays) };
}

/** Whether anything else in the table names this person. */
export function isNeeded(stored: StoredTable, { id, seated, owner, merged }: StoredPerson): boolean {
  if (seated || owner || merged || id === stored.hostId || id === stored.awayHostId) return true;
  return isInMatch(stored, id) || stored.people.some((other) => other.merged?.into === id);
}
