import type { BotLevel } from '../engine/bots';
import type { Viewer } from '../engine/game';
import { range } from '../engine/lists';
import { pick, type Random } from '../engine/random';
import { Refusal } from '../protocol/errors';
import { foldName } from '../protocol/names';
import type { StoredPerson, StoredTable } from './stored';

const LOOKS = 65_536;
const BOT_NAMES = ['Barnacle', 'Doubloon', 'Grog', 'Marlin', 'Cutlass', 'Kelp', 'Rigger', 'Squall'];
const URL_SAFE = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function randomText(random: Random, length: number, alphabet: string = URL_SAFE): string {
  const letters = [...alphabet];
  return range(length)
    .map(() => pick(letters, random))
    .join('');
}

export function newPerson(others: readonly StoredPerson[], name: string, random: Random): StoredPerson {
  const namesakes = others.filter((other) => foldName(other.name) === foldName(name));
  return {
    id: randomText(random, 8),
    name,
    namesake: 1 + Math.max(0, ...namesakes.map((other) => other.namesake)),
    look: random.below(LOOKS),
    bot: null,
    tokenHashes: [],
    seated: true,
    muted: false,
    played: false,
  };
}

export function newBot(others: readonly StoredPerson[], level: BotLevel, random: Random): StoredPerson {
  const name = BOT_NAMES.find((free) => others.every((other) => other.name !== free)) ?? 'Deckhand';
  return { ...newPerson(others, name, random), bot: level };
}

export function requireTokenHolder(stored: StoredTable, tokenHash: string): StoredPerson {
  const person = stored.people.find(({ tokenHashes }) => tokenHashes.includes(tokenHash));
  if (!person) throw new Refusal('bad-token');
  return person;
}

export function requirePerson(stored: StoredTable, id: string): StoredPerson {
  const person = stored.people.find((candidate) => candidate.id === id);
  if (!person) throw new Refusal('unknown-person');
  return person;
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
  return { ...stored, people: stored.people.map((person) => (person.id === id ? { ...person, ...changes } : person)) };
}

/** Forgets removed people and dismissed bots, once no seat needs their name. */
export function forgetRemoved(stored: StoredTable): StoredTable {
  const stays = (person: StoredPerson): boolean =>
    person.seated || person.tokenHashes.length > 0 || isInMatch(stored, person.id);
  return { ...stored, people: stored.people.filter(stays) };
}
