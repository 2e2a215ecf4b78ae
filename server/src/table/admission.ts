import { randomInt } from 'node:crypto';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { JoinRequest, OpenRequest } from '@three-skulls/shared/protocol/http';
import { CODE_ALPHABET, CODE_LENGTH } from '@three-skulls/shared/protocol/invite-code';
import { DEFAULT_SETTINGS } from '@three-skulls/shared/protocol/table';
import type { TableLimits } from '../settings';
import type { StoredPerson, StoredTable } from '../store/store';
import { isMatchRunning, type Facts } from './facts';
import { readName } from './input';
import { withSettings } from './lobby';
import { newPerson, newToken, personWithToken, seatedPeople } from './people';
import { chooseRuleset } from './rulesets';

export interface Entry {
  readonly personId: string;
  readonly token: string;
  /** Set when the person is new. */
  readonly table?: StoredTable;
}

/** A new table under a random code, with its host seated. */
export function newTable(request: OpenRequest, limits: TableLimits): { table: StoredTable; token: string } {
  const { name, game, options, ...settings } = request;
  const token = newToken();
  const host = newPerson([], readName(name, limits.longestName), token);
  const letters = [...CODE_ALPHABET];
  const table: StoredTable = {
    code: range(CODE_LENGTH)
      .map(() => itemAt(letters, randomInt(letters.length)))
      .join(''),
    game,
    options: chooseRuleset(game, options).plan.options,
    settings: DEFAULT_SETTINGS,
    hostId: host.id,
    awayHostId: null,
    people: [host],
    match: null,
    lastMatchId: null,
  };
  return { table: withSettings(table, settings), token };
}

export function admit(facts: Facts, request: JoinRequest, limits: TableLimits): Entry {
  if (request.token === undefined) return admitNewcomer(facts, request, limits);
  return readmit(facts, request.token, request.resume);
}

/** A token opens a full or locked table too: the place is already theirs. */
function readmit({ table, attendance }: Facts, token: string, resume: string | undefined): Entry {
  const person = personWithToken(table, token);
  if (!person) throw new Refusal('bad-token');
  if (resume !== undefined && attendance.isReplaced(person.id, resume)) throw new Refusal('replaced');
  return { personId: person.id, token };
}

function admitNewcomer(facts: Facts, { name, watch = false }: JoinRequest, limits: TableLimits): Entry {
  const { table, ruleset } = facts;
  const token = newToken();
  const person = { ...newPerson(table.people, readName(name, limits.longestName), token), seated: !watch };
  if (table.settings.locked) throw new Refusal('table-locked');
  if (!watch && seatedPeople(table).length >= ruleset.plan.seats.max) throw new Refusal('table-full');
  if (!watch && isMatchRunning(table)) throw new Refusal('match-running', 'A match has begun. You can watch it.');
  const people = [...makeRoom(facts, limits.peoplePerTable), person];
  return { personId: person.id, token, table: { ...table, people } };
}

/** A crowded table forgets its earliest passer-by. */
function makeRoom({ table, attendance }: Facts, mostPeople: number): readonly StoredPerson[] {
  if (table.people.length < mostPeople) return table.people;
  const passerBy = table.people.find(
    ({ id, seated, played }) => !seated && !played && id !== table.hostId && !attendance.isHereOrComing(id),
  );
  if (!passerBy) throw new Refusal('table-crowded');
  return table.people.filter((person) => person !== passerBy);
}
