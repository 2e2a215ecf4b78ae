import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { foldName } from '../protocol/names';
import type { ClaimKind } from '../protocol/people';
import { announce } from './chat';
import { addDevices, deviceInUse, requireOwnDevice, withDevices } from './devices';
import { requireOneHand, withLenderNoted } from './hands';
import { withMerge } from './merging';
import { requireHuman, requirePerson } from './people';
import { isHere, presenceOf, withPresence, type PendingClaim } from './presence';
import type { StoredPerson, StoredTable } from './stored';
import { isMatchRunning, type Context, type Table, type Update } from './table';

// "That's me": someone who is there says that they are a person who is not, and a regular confirms it.

export function claim(table: Table, askerId: string, { personId, borrow }: CommandOf<'claim'>): Update {
  if (personId !== null) requireClaimable(table, askerId, personId);
  const wanted = personId === null ? null : { personId, borrow: borrow ?? false };
  return { presence: withPresence(table.presence, askerId, { claim: wanted }) };
}

export function answerClaim(
  table: Table,
  senderId: string,
  command: CommandOf<'answer-claim'>,
  context: Context,
): Update {
  const { askerId, approve } = command;
  requireApprover(table, senderId, askerId);
  const { claim: wanted, connected } = presenceOf(table.presence, askerId);
  const presence = wanted ? withPresence(table.presence, askerId, { claim: null }) : table.presence;
  if (!approve) return { presence };
  if (!wanted || !connected)
    throw new Refusal('unknown-person', 'That person is not claiming to be anyone.', { reason: 'noClaim' });
  return { ...grantClaim(table, senderId, askerId, wanted, context), presence };
}

export function requireApprover(table: Table, senderId: string, askerId: string): void {
  if (senderId === askerId) throw new Refusal('own-request');
  if (requirePerson(table.stored, senderId).trust !== 'regular') throw new Refusal('not-regular');
}

/** A regular never vanishes into someone else: unless the two have one name, their device is only lent. */
export function kindOfClaim(asker: StoredPerson, person: StoredPerson, borrow: boolean): ClaimKind {
  if (borrow) return 'loan';
  if (!asker.played && asker.trust !== 'regular') return 'device';
  return foldName(asker.name) === foldName(person.name) ? 'merge' : 'loan';
}

export function grantClaim(
  table: Table,
  approverId: string,
  askerId: string,
  wanted: PendingClaim,
  { now }: Context,
): Update {
  const { stored } = table;
  const person = requireClaimable(table, askerId, wanted.personId);
  const asker = requirePerson(stored, askerId);
  const kind = kindOfClaim(asker, person, wanted.borrow);
  const news = announce(table, kind === 'loan' ? 'lent' : 'claimed', person, requirePerson(stored, approverId));
  if (kind === 'loan') return { ...news, stored: withLoan(table, asker, person, now) };
  return { ...news, stored: kind === 'merge' ? withMerge(stored, person, asker) : absorb(stored, person, asker) };
}

function requireClaimable(table: Table, askerId: string, personId: string): StoredPerson {
  const person = requireHuman(table.stored, personId);
  if (person.retired) throw new Refusal('unknown-person');
  if (isHere(table.presence, personId)) throw new Refusal('person-here');
  requireOwnDevice(table, askerId);
  requireOneHand(table.stored, [askerId, personId]);
  return person;
}

function withLoan(table: Table, lender: StoredPerson, borrower: StoredPerson, now: number): StoredTable {
  const { stored } = table;
  const { device: lent } = deviceInUse(table, lender.id);
  const matchId = stored.match && isMatchRunning(stored) ? stored.match.id : null;
  const loan = { personId: borrower.id, matchId, since: now };
  const lending = withDevices(stored, (device) => (device === lent ? { ...device, loan } : device));
  return withLenderNoted(lending, lender.id, borrower.id);
}

/** The asker has no record to keep, so only their devices and their place remain. */
function absorb(stored: StoredTable, person: StoredPerson, asker: StoredPerson): StoredTable {
  const merged = withMerge(addDevices(stored, person, asker.devices), person, asker);
  return { ...merged, people: merged.people.filter(({ id }) => id !== asker.id) };
}
