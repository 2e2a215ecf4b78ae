import { commitmentOf, hashOf } from './commitment';
import type { Game, Rules, Step } from './game';
import { sameJson } from './json';
import { decide, startMatch } from './match';
import type { MatchRecord } from './record';
import { reject, type Rejection } from './record-faults';
import { shapeRecord } from './record-shape';
import { parseRecordFile } from './record-text';
import { hasVersion, versionOf } from './versions';

/** A record that has been played through again, and found to be what it claims. */
export interface Replay {
  readonly ok: true;
  readonly record: MatchRecord;
  readonly options: unknown;
  readonly rules: Rules;
  /** The deal, and then one for each decision. */
  readonly steps: readonly Step[];
}

/**
 * Checks an exported match from its bytes up. The checksum comes last, since it can only say that something changed,
 * and every other check says what. `shown` is the commitment that was kept from the start of the match, if any.
 */
export function verifyRecord(bytes: Uint8Array, games: readonly Game[], shown?: string): Replay | Rejection {
  const file = parseRecordFile(bytes);
  const shaped = file.ok ? shapeRecord(file.data) : file;
  if (!shaped.ok) return shaped;
  const { record } = shaped;

  const game = games.find(({ id }) => id === record.game);
  if (!game) return reject({ code: 'unknown-game', game: record.game });
  if (!hasVersion(game, record.rulesVersion)) {
    return reject({ code: 'newer-rules', game: game.id, version: record.rulesVersion });
  }
  if (commitmentOf(record) !== record.commitment) return reject({ code: 'broken-commitment' });
  if (shown !== undefined && shown !== record.commitment) return reject({ code: 'other-commitment' });

  const replay = playAgain(game, record);
  const { checksum, ...body } = record;
  return replay.ok && hashOf(body) !== checksum ? reject({ code: 'bad-checksum' }) : replay;
}

function playAgain(game: Game, record: MatchRecord): Replay | Rejection {
  const options = versionOf(game, record.rulesVersion).options.safeParse(record.options);
  if (!options.success) return reject({ code: 'bad-options' });
  const rules = game.rules(record.rulesVersion, options.data);
  const seats = record.players.length;
  if (seats < rules.seats.min || seats > rules.seats.max) return reject({ code: 'bad-seats' });

  let match = startMatch(rules, seats, record.seed);
  const steps: Step[] = [{ state: match.state, events: match.events }];
  for (const { seat, action } of record.decisions) {
    const verdict = decide(match, seat, action);
    if (!verdict.ok) return reject({ code: 'illegal-decision', decision: steps.length });
    match = verdict.match;
    steps.push({ state: match.state, events: match.events });
  }

  if (match.result === null && record.result !== null) return reject({ code: 'decisions-missing' });
  if (!sameJson(match.result, record.result)) return reject({ code: 'wrong-result' });
  return { ok: true, record, options: options.data, rules, steps };
}
