import type { JoinRequest } from '@three-skulls/shared/protocol/http';
import { findDevice, requireToken } from '@three-skulls/shared/table/devices';
import type { TableRunner } from './runner';
import { hashToken, newToken } from './services';

/**
 * Before a join, uses up the owner's link that it brings, if it brings one that is good. Call it from a queued job.
 * A link that comes beside a token makes that token's person an owner. One that comes as the token is swapped for a new
 * token of the owner's, so that the link opens nothing a second time. Gives the token to join with.
 */
export async function followOwnerLink(
  runner: TableRunner,
  { token, ownerLink }: JoinRequest,
): Promise<string | undefined> {
  if (token === undefined) return undefined;
  const { store, log } = runner.services;
  const { stored } = runner.table;
  const tokenHash = hashToken(token);
  const hasNothingToGain =
    ownerLink === undefined
      ? findDevice(stored, (device) => device.tokenHash === tokenHash)
      : requireToken(stored, tokenHash).keeper.owner;
  const linkHash = hashToken(ownerLink ?? token);
  if (hasNothingToGain || !(await store.isOwnerLink(stored.code, linkHash))) return token;

  const ownToken = ownerLink === undefined ? newToken() : token;
  await runner.apply({ type: 'owner-link', tokenHash: hashToken(ownToken) });
  await store.spendOwnerLink(stored.code, linkHash);
  log.info("An owner's link was opened");
  return ownToken;
}
