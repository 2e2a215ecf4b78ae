import { isList } from '@three-skulls/shared/engine/json';
import { makeRecord, type MatchRecord } from '@three-skulls/shared/engine/record';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { StoredMatch } from '@three-skulls/shared/table/stored';

/** The seed foretells every card and die, so it leaves the server only once the match can never go on. */
export function recordOf(match: StoredMatch | null): MatchRecord {
  if (match === null) throw new Refusal('unknown-match');
  const { end } = match;
  if (end === null) throw new Refusal('match-running', 'That match is still being played, so it has no record yet.');
  return makeRecord({
    ...match,
    players: end.players,
    startedAt: new Date(match.startedAt).toISOString(),
    endedAt: new Date(end.endedAt).toISOString(),
    result: end.result,
  });
}

/** JSON with a line for each field, player and decision: easy to read and to compare, yet small. */
export function recordText(record: MatchRecord): string {
  const fields = Object.entries(record).map(([name, value]) => `  ${JSON.stringify(name)}: ${fieldText(value)}`);
  return `{\n${fields.join(',\n')}\n}\n`;
}

function fieldText(value: unknown): string {
  if (!isList(value) || value.length === 0) return JSON.stringify(value);
  return `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;
}
