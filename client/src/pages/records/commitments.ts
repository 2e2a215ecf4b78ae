import { isObject } from '@three-skulls/shared/engine/json';
import type { MatchInfo } from '@three-skulls/shared/protocol/table';
import { readStored, writeStored } from '../../ui/browser/storage';

const KEY = 'commitments';
const MAX_KEPT = 500;

type Kept = Pick<MatchInfo, 'id' | 'commitment'>;

/**
 * Stores a running match's commitment. A later one never replaces the first, since the
 * point is to detect a change.
 */
export function keepCommitment({ id, commitment }: Kept): void {
  if (keptCommitment(id) !== undefined) return;
  writeStored(KEY, [...allKept(), { id, commitment }].slice(-MAX_KEPT));
}

export function keptCommitment(matchId: string): string | undefined {
  return allKept().find(({ id }) => id === matchId)?.commitment;
}

/** Whether this browser saw a commitment while its match ran. An exported file has no match id to look up. */
export function wasSeenDuringMatch(commitment: string): boolean {
  return allKept().some((match) => match.commitment === commitment);
}

function allKept(): Kept[] {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? stored.filter(isKept) : [];
}

function isKept(entry: unknown): entry is Kept {
  return isObject(entry) && typeof entry.id === 'string' && typeof entry.commitment === 'string';
}
