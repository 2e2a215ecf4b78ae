import type { Rejection } from '@three-skulls/shared/engine/record-faults';
import { MOST_RECORD_BYTES } from '@three-skulls/shared/engine/record-text';
import { verifyRecord, type Replay } from '@three-skulls/shared/engine/verification';
import { games } from '@three-skulls/shared/games/registry';
import { fetchText } from '../connection/api';
import { siteUrl } from '../shell/navigation';
import { recordPath } from './addresses';
import { keptCommitment } from './commitments';

export type Reading = Replay | Rejection;

/** Fetches an ended match and plays it through in this browser, which takes the server's word for none of it. */
export async function readMatch(matchId: string): Promise<Reading> {
  const text = await fetchText(siteUrl, recordPath(matchId));
  return verifyRecord(new TextEncoder().encode(text), games, keptCommitment(matchId));
}

export async function readFile(file: Blob): Promise<Reading> {
  // One byte past the limit is enough to tell that a file is too large.
  const bytes = await file.slice(0, MOST_RECORD_BYTES + 1).arrayBuffer();
  return verifyRecord(new Uint8Array(bytes), games);
}
