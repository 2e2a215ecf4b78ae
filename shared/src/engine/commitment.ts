import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from './json';
import type { Seed } from './seed';

/** All that is fixed before the first decision of a match. */
export interface Terms {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: unknown;
  readonly seed: Seed;
}

export function hashOf(data: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalJson(data))));
}

/** Shown when a match starts. It reveals nothing, yet no other seed or options can later be passed off as these. */
export function commitmentOf({ game, rulesVersion, options, seed }: Terms): string {
  return hashOf({ game, rulesVersion, options, seed });
}
