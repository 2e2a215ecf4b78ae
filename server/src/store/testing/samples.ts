import { DEFAULT_SETTINGS } from '@three-skulls/shared/protocol/table';
import type { MatchStart, StoredDecision, StoredTable } from '@three-skulls/shared/table/stored';
import type { TableStore } from '../store';

export const PLAYERS = [{ personId: 'ann', name: 'Ann', bot: null, standIn: false }];

export function sampleTable(code: string, changes: Partial<StoredTable> = {}): StoredTable {
  const ann = { id: 'ann', name: 'Ann', namesake: 1, look: 0, bot: null, seated: true, muted: false, played: false };
  return {
    code,
    game: 'skull-king',
    options: { edition: 'publisher' },
    settings: DEFAULT_SETTINGS,
    hostId: 'ann',
    awayHostId: null,
    people: [{ ...ann, trust: 'regular', devices: [{ id: 'phone', tokenHash: 'ab12', name: '', seenAt: 0 }] }],
    seasons: [],
    match: null,
    lastMatchId: null,
    ...changes,
  } as StoredTable;
}

export function sampleStart(id: string, options: unknown = { edition: 'publisher' }): MatchStart {
  const startedAt = Date.UTC(2026, 11, 25);
  return { id, game: 'skull-king', rulesVersion: 1, options, seed: 'c4'.repeat(32), players: PLAYERS, startedAt };
}

export function sampleDecision(step: number): StoredDecision {
  return { seat: step % 4, action: { bid: step }, by: 'player', openedAt: step, clockMs: 1250.5 } as StoredDecision;
}

/** A claimed table with a running match, whose id is the table's code in lower case. */
export async function tableInPlay(store: TableStore, code: string, options?: unknown) {
  await store.createTable(sampleTable(code));
  const { claim } = (await store.claimTable(code))!;
  const matchId = code.toLowerCase();
  const table = sampleTable(code, { match: { id: matchId, seats: [], paused: false } });
  await store.write(claim, { table, start: sampleStart(matchId, options) });
  const decision = (step: number) => ({ ...sampleDecision(step), matchId, step });
  return {
    claim,
    table,
    matchId,
    decision,
    decide: (step: number) => store.write(claim, { decision: decision(step) }),
    stored: async () => (await store.readMatch(matchId))!.decisions,
  };
}
