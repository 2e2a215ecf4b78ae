/** Why a file is not a match that can be trusted. The command line and the replay page each put these into words. */
export type RecordFault =
  | { readonly code: 'too-large'; readonly megabytes: number }
  | { readonly code: 'empty' | 'cut-short' | 'not-json' | 'not-a-record' }
  | { readonly code: 'newer-format'; readonly version: number }
  | { readonly code: 'bad-field'; readonly field: string }
  | { readonly code: 'unknown-game'; readonly game: string }
  | { readonly code: 'newer-rules'; readonly game: string; readonly version: number }
  /** The seed, game, rules version and options do not hash to the commitment in the file. */
  | { readonly code: 'broken-commitment' }
  /** The file is consistent, but its commitment is not the one that was shown when the match started. */
  | { readonly code: 'other-commitment' }
  | { readonly code: 'bad-options' | 'bad-seats' }
  /** Counted from 1. */
  | { readonly code: 'illegal-decision'; readonly decision: number }
  | { readonly code: 'decisions-missing' | 'wrong-result' | 'bad-checksum' };

export interface Rejection {
  readonly ok: false;
  readonly fault: RecordFault;
}

export function reject(fault: RecordFault): Rejection {
  return { ok: false, fault };
}
