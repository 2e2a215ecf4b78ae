import { recordedPlayer } from '../engine/record';
import type { ClaimInfo, DeviceInfo, KnownPerson, PersonCard, TableDetails } from '../protocol/people';
import { lastSeenAt } from './admission';
import { kindOfClaim } from './claims';
import { allDevices } from './devices';
import { ownersOf } from './owning';
import { cardOf, findPerson, requirePerson } from './people';
import { isHere, presenceOf } from './presence';
import { standingAnswersOf } from './standing-answers';
import type { StoredPerson, StoredTable } from './stored';
import type { Table } from './table';

const MAX_PEOPLE_OFFERED = 30;

/** Gives a function that says what each person is sent. Only the devices and standing answers differ from one to the next. */
export function detailsOf(table: Table): (personId: string) => TableDetails {
  const { stored, presence, live } = table;
  const { interruptScale, title, shuffleSeats, minMatches } = stored.settings;
  const season = stored.seasons.at(-1);
  const here = stored.people.filter(({ id }) => isHere(presence, id));
  const common = {
    settings: { interruptScale, title, shuffleSeats, minMatches },
    owners: ownersOf(stored).map(cardOf),
    regularIds: here.filter(({ trust }) => trust === 'regular').map(({ id }) => id),
    claims: here.flatMap((asker) => claimOf(table, asker) ?? []),
    nudges: here.flatMap(({ id }) => {
      const countdown = presenceOf(presence, id).nudge;
      return countdown ? [{ personId: id, countdown }] : [];
    }),
    idleIds: here.filter(({ id }) => presenceOf(presence, id).standIn).map(({ id }) => id),
    season: season ? { name: season.name, startedAt: season.startedAt } : null,
    credited: live?.end?.players.map(recordedPlayer) ?? null,
  };
  const devices = allDevices(stored);
  const devicesOf = (personId: string): DeviceInfo[] =>
    devices
      .filter(({ keeper, person }) => keeper.id === personId || person.id === personId)
      .map(({ device: { id, name, seenAt, notify = false }, keeper }) => {
        const current = presenceOf(presence, personId).deviceId === id;
        return { id, name, seenAt, current, notify, lender: keeper.id === personId ? null : cardOf(keeper) };
      });
  return (personId) => ({
    ...common,
    devices: devicesOf(personId),
    standingAnswers: standingAnswersOf(requirePerson(stored, personId)),
  });
}

/** Everyone who has a record, a seat or a part at the table. */
export function knownPeople(stored: StoredTable): KnownPerson[] {
  return stored.people
    .filter(({ bot, played, seated, trust, merged }) => !bot && (played || seated || trust !== 'newcomer' || merged))
    .map((person) => ({
      ...cardOf(person),
      owner: person.owner === true && !person.merged,
      retired: person.retired ?? false,
      mergedInto: person.merged?.into ?? null,
      seenAt: lastSeenAt(person),
    }));
}

/** Those whom a visitor might claim to be, the latest seen first. */
export function absentRegulars(stored: StoredTable, presentIds: readonly string[]): PersonCard[] {
  return knownPeople(stored)
    .filter(({ id, retired, mergedInto }) => !retired && mergedInto === null && !presentIds.includes(id))
    .sort((one, other) => other.seenAt - one.seenAt)
    .slice(0, MAX_PEOPLE_OFFERED)
    .map(({ id, name, look }) => ({ id, name, look }));
}

function claimOf({ stored, presence }: Table, asker: StoredPerson): ClaimInfo | null {
  const { claim } = presenceOf(presence, asker.id);
  const person = claim && findPerson(stored, claim.personId);
  if (!person || person.merged || isHere(presence, person.id)) return null;
  return { askerId: asker.id, person: cardOf(person), kind: kindOfClaim(asker, person, claim.borrow) };
}
