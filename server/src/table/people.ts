import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { BotLevel } from '@three-skulls/shared/engine/bots';
import type { Viewer } from '@three-skulls/shared/engine/game';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { StoredPerson, StoredTable } from '../store/store';

const LOOKS = 65_536;
const BOT_NAMES = ['Barnacle', 'Doubloon', 'Grog', 'Marlin', 'Cutlass', 'Kelp', 'Rigger', 'Squall'];

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function newPerson(others: readonly StoredPerson[], name: string, token: string): StoredPerson {
  return { ...newcomer(others, name), tokenHashes: [hashToken(token)] };
}

export function newBot(others: readonly StoredPerson[], level: BotLevel): StoredPerson {
  const name = BOT_NAMES.find((free) => others.every((other) => other.name !== free)) ?? 'Deckhand';
  return { ...newcomer(others, name), bot: level };
}

function newcomer(others: readonly StoredPerson[], name: string): StoredPerson {
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase();
  const namesakes = others.filter((other) => plain(other.name) === plain(name));
  return {
    id: randomBytes(6).toString('base64url'),
    name,
    namesake: 1 + Math.max(0, ...namesakes.map((other) => other.namesake)),
    look: randomInt(LOOKS),
    bot: null,
    tokenHashes: [],
    seated: true,
    muted: false,
    played: false,
  };
}

export function personWithToken(table: StoredTable, token: string): StoredPerson | undefined {
  const hash = hashToken(token);
  return table.people.find((person) => person.tokenHashes.includes(hash));
}

export function requirePerson(table: StoredTable, id: string): StoredPerson {
  const person = table.people.find((candidate) => candidate.id === id);
  if (!person) throw new Refusal('unknown-person');
  return person;
}

export function seatedPeople(table: StoredTable): StoredPerson[] {
  return table.people.filter((person) => person.seated);
}

/** The seat that a person plays in the current match. Someone who has resigned only watches. */
export function seatOf(table: StoredTable, personId: string): Viewer {
  const seat = table.match?.seats.findIndex((held) => held.personId === personId && !held.resigned) ?? -1;
  return seat < 0 ? null : seat;
}

export function isInMatch(table: StoredTable, personId: string): boolean {
  return table.match?.seats.some((seat) => seat.personId === personId) ?? false;
}

export function withPerson(table: StoredTable, id: string, changes: Partial<StoredPerson>): StoredTable {
  return { ...table, people: table.people.map((person) => (person.id === id ? { ...person, ...changes } : person)) };
}

/** Forgets removed people and dismissed bots, once no seat needs their name. */
export function withoutTheGone(table: StoredTable): StoredTable {
  const stays = (person: StoredPerson): boolean =>
    person.seated || person.tokenHashes.length > 0 || isInMatch(table, person.id);
  return { ...table, people: table.people.filter(stays) };
}
