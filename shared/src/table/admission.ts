import { Refusal } from '../protocol/errors';
import type { JoinRequest, OpenRequest } from '../protocol/http';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/invite-code';
import { DEFAULT_SETTINGS } from '../protocol/table';
import { welcomeBack } from './hosting';
import { readName } from './input';
import { withSettings } from './lobby';
import { newPerson, randomText, requirePerson, requireTokenHolder, seatedPeople } from './people';
import { arrive, isHereOrComing, isReplaced, withPresence } from './presence';
import { chooseRuleset } from './rulesets';
import type { StoredPerson, StoredTable } from './stored';
import { isMatchRunning, type Context, type Table, type Update } from './table';

/** Someone who asks to be let in. The server makes and hashes tokens, so that a table never holds one. */
export interface Arrival {
  readonly request: JoinRequest;
  /** Of the token in the request or, for a newcomer, of the one that they will be given. */
  readonly tokenHash: string;
  readonly visit: string;
}

/** A new table under a random code, with its host seated. */
export function newTable(request: OpenRequest, tokenHash: string, { random, limits }: Context): StoredTable {
  const { name, game, options, ...settings } = request;
  const host = { ...newPerson([], readName(name, limits.longestName), random), tokenHashes: [tokenHash] };
  const stored: StoredTable = {
    code: randomText(random, CODE_LENGTH, CODE_ALPHABET),
    game,
    options: chooseRuleset(game, options).next.options,
    settings: DEFAULT_SETTINGS,
    hostId: host.id,
    awayHostId: null,
    people: [host],
    match: null,
    lastMatchId: null,
  };
  return withSettings(stored, settings);
}

/** A token opens a full or locked table too: the place is already theirs. */
export function admit(table: Table, arrival: Arrival, context: Context): Update {
  const { request, tokenHash, visit } = arrival;
  const stored = request.token === undefined ? withNewcomer(table, arrival, context) : table.stored;
  const { id } = requireTokenHolder(stored, tokenHash);
  if (request.resume !== undefined && isReplaced(table.presence, id, visit)) throw new Refusal('replaced');
  return { stored, presence: withPresence(table.presence, id, { visit, admittedAt: context.now }) };
}

/** The socket of someone who was admitted has opened. */
export function connect({ stored, presence }: Table, personId: string, visit: string): Update {
  if (requirePerson(stored, personId).tokenHashes.length === 0) throw new Refusal('removed');
  if (isReplaced(presence, personId, visit)) throw new Refusal('replaced');
  return { stored: welcomeBack(stored, personId), presence: arrive(presence, personId, visit) };
}

function withNewcomer(table: Table, { request, tokenHash }: Arrival, context: Context): StoredTable {
  const { stored, ruleset } = table;
  const person = newPerson(stored.people, readName(request.name, context.limits.longestName), context.random);
  const seated = !request.watch;
  if (stored.settings.locked) throw new Refusal('table-locked');
  if (seated && seatedPeople(stored).length >= ruleset.next.seats.max) throw new Refusal('table-full');
  if (seated && isMatchRunning(stored)) throw new Refusal('match-running', 'A match has begun. You can watch it.');
  return { ...stored, people: [...makeRoom(table, context), { ...person, seated, tokenHashes: [tokenHash] }] };
}

/** A crowded table forgets the earliest person who only ever watched, and has gone. */
function makeRoom({ stored, presence }: Table, { now, limits }: Context): readonly StoredPerson[] {
  if (stored.people.length < limits.peoplePerTable) return stored.people;
  const passerBy = stored.people.find(
    ({ id, seated, played }) => !seated && !played && id !== stored.hostId && !isHereOrComing(presence, id, now),
  );
  if (!passerBy) throw new Refusal('table-crowded');
  return stored.people.filter((person) => person !== passerBy);
}
