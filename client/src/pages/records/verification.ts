import type { Rejection } from '@three-skulls/shared/engine/record';
import { MAX_RECORD_BYTES } from '@three-skulls/shared/engine/record-text';
import type { Replay } from '@three-skulls/shared/engine/verification';
import { fetchText } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { recordPath } from './addresses';
import { keptCommitment } from './commitments';

export type Verification = Replay | Rejection;

/** Fetches an ended match and verifies it by replaying it in this browser, without trusting the server. */
export async function readMatch(matchId: string): Promise<Verification> {
  const text = await fetchText(siteUrl, recordPath(matchId));
  return verify(new TextEncoder().encode(text), keptCommitment(matchId));
}

export async function readFile(file: Blob): Promise<Verification> {
  // One byte past the limit is enough to tell that a file is too large.
  const bytes = await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer();
  return verify(new Uint8Array(bytes));
}

async function verify(bytes: Uint8Array, kept?: string): Promise<Verification> {
  // Imported on demand, because every game's rules are a large download.
  const [{ verifyRecord }, { games }] = await Promise.all([
    import('@three-skulls/shared/engine/verification'),
    import('@three-skulls/shared/games/registry'),
  ]);
  return verifyRecord(bytes, games, kept);
}
