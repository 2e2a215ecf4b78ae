import type { JoinRequest } from '@three-skulls/shared/protocol/http';
import { findDevice, requireToken } from '@three-skulls/shared/table/devices';
import type { TableRunner } from './runner';
import { hashToken } from './services';

/**
 * Before a join, uses up the owner's link that it brings, if it brings one that is good. Call it from a queued job.
 * A link that comes as the token becomes that device's token. One that comes beside a token makes its person an owner.
 */
export async function followOwnerLink(runner: TableRunner, { token, ownerLink }: JoinRequest): Promise<void> {
  if (token === undefined) return;
  const { store, log } = runner.services;
  const { stored } = runner.table;
  const tokenHash = hashToken(token);
  const hasNothingToGain =
    ownerLink === undefined
      ? findDevice(stored, (device) => device.tokenHash === tokenHash)
      : requireToken(stored, tokenHash).keeper.owner;
  if (hasNothingToGain) return;

  const linkHash = hashToken(ownerLink ?? token);
  if (!(await store.isOwnerLink(stored.code, linkHash))) return;
  await runner.apply({ type: 'owner-link', tokenHash });
  await store.spendOwnerLink(stored.code, linkHash);
  log.info("An owner's link was opened");
}
