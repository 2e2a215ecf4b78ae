import { signal, type Signal } from '@preact/signals';
import { isRefusal } from '@three-skulls/shared/protocol/errors';
import { useLayoutEffect } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import { errorMessage } from '../../ui/notices';
import { formatAlternatives } from '../../ui/text/format';
import type { TableSession } from '../parts/session';
import { tabGuestAt, type Claim } from '../parts/tab-guest';
import { t } from '../words';
import { namesAt } from './names';

/** `unsent` waits for the connection. In `present`, the person claimed has come to the table themselves. */
export interface OwnClaim extends Claim {
  readonly stage: 'unsent' | 'sending' | 'waiting' | 'refused' | 'present' | 'failed';
  /** Why it `failed`. */
  readonly error?: unknown;
}

/** Who the person at this page says they are, until that is confirmed or they give up. */
export const ownClaim: Signal<OwnClaim | null> = signal(null);

export function startClaim({ person, borrow }: Claim): void {
  ownClaim.value = { person, borrow, stage: 'unsent' };
}

export function isUnanswered(claim: OwnClaim | null): boolean {
  return claim !== null && ['unsent', 'sending', 'waiting'].includes(claim.stage);
}

export async function withdrawClaim(connection: TableConnection): Promise<void> {
  ownClaim.value = null;
  await connection.claim(null);
}

/** Sends `ownClaim` to the table, and keeps its stage up to date. */
export function useOwnClaim(connection: TableConnection): void {
  useLayoutEffect(() => {
    const guest = tabGuestAt(connection.code);
    if (guest?.claim && !guest.wasLent) startClaim(guest.claim);
    const follow = (): void => followClaim(connection);
    const stops = [connection.on('change', follow), ownClaim.subscribe(follow)];
    return () => {
      stops.forEach((stop) => stop());
      ownClaim.value = null;
    };
  }, [connection]);
}

function followClaim(connection: TableConnection): void {
  const claim = ownClaim.peek();
  const { personId, status, table } = connection;
  if (!claim) return;
  if (personId === claim.person.id) ownClaim.value = null;
  else if (status !== 'connected') {
    // A server that restarts forgets its claims, which must not be taken for a refusal.
    if (claim.stage === 'waiting') startClaim(claim);
  } else if (claim.stage === 'unsent') void sendClaim(connection, claim);
  else if (claim.stage === 'waiting' && !table.claims.some(({ askerId }) => askerId === personId)) {
    const isPresent = table.people.some(({ id, connected }) => id === claim.person.id && connected);
    ownClaim.value = { ...claim, stage: isPresent ? 'present' : 'refused' };
  }
}

async function sendClaim(connection: TableConnection, claim: OwnClaim): Promise<void> {
  const sending: OwnClaim = { ...claim, stage: 'sending' };
  ownClaim.value = sending;
  const outcome = await connection.claim(claim.person.id, { borrow: claim.borrow }).then(
    (): Pick<OwnClaim, 'stage'> => ({ stage: 'waiting' }),
    (error: unknown): Pick<OwnClaim, 'stage' | 'error'> =>
      isRefusal(error, 'person-here') ? { stage: 'present' } : { stage: 'failed', error },
  );
  if (ownClaim.peek() === sending) ownClaim.value = { ...claim, ...outcome };
}

/** The names of those who are there and could confirm who this person is. */
export function approversAt({ connection, table }: TableSession): string[] {
  const others = table.regularIds.filter((id) => id !== connection.personId);
  return namesAt(table, others);
}

export function describeOwnClaim(session: TableSession, { person: { name }, stage, error }: OwnClaim): string {
  if (stage === 'failed') return errorMessage(error);
  if (stage === 'refused' || stage === 'present') return t(`people.claim.${stage}`, { name });
  const approvers = approversAt(session);
  if (approvers.length === 0) return t('people.claim.nobody', { name });
  return t('people.claim.waiting', { name, names: formatAlternatives(approvers) });
}
