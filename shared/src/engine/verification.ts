import { z } from 'zod';
import { BOT_LEVELS } from './bots';
import { commitmentOf, hashOf } from './commitment';
import type { Game, Result, Rules, Step } from './game';
import { isObject, sameJson } from './json';
import { decide, DECIDERS, startMatch } from './match';
import { LOOKS, RECORD_FORMAT, RECORD_VERSION, reject, type MatchRecord, type Rejection } from './record';
import { parseRecordFile } from './record-text';
import { hasVersion, versionOf } from './versions';

const hex256 = z.string().regex(/^[0-9a-f]{64}$/);
const required = z.unknown().refine((value) => value !== undefined);
const resultShape = z.looseObject({
  winners: z.array(z.int()),
  places: z.array(z.int()),
  scores: z.array(z.number()).nullable(),
});

const holderShape = z.looseObject({ name: z.string(), bot: z.enum(BOT_LEVELS).nullable() });
const playerShape = holderShape.extend({
  look: z
    .int()
    .min(0)
    .max(LOOKS - 1)
    .optional(),
  playedBy: z
    .array(holderShape.extend({ decisions: z.int().min(0) }))
    .min(2)
    .optional(),
});

/** Loose, so that a field which was added is kept, and shows in the checksum. */
const shape: z.ZodType<MatchRecord> = z.looseObject({
  format: z.literal(RECORD_FORMAT),
  version: z.int().min(1),
  game: z.string().regex(/^[a-z0-9-]{1,64}$/),
  rulesVersion: z.int().min(1),
  options: required,
  seed: hex256,
  commitment: hex256,
  players: z.array(playerShape),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime(),
  decisions: z.array(z.looseObject({ seat: z.int(), action: required, by: z.enum(DECIDERS) })),
  // The game's own fields are checked by comparing the whole result with the replay's.
  result: z.custom<Result>().and(resultShape).nullable(),
  checksum: hex256,
});

/** The version is read before the rest, since a newer format may have any shape. */
function checkShape(data: unknown): { readonly ok: true; readonly record: MatchRecord } | Rejection {
  if (!isObject(data) || data.format !== RECORD_FORMAT) return reject({ code: 'not-a-record' });
  const { version } = data;
  if (typeof version === 'number' && version > RECORD_VERSION) return reject({ code: 'newer-format', version });
  const parsed = shape.safeParse(data);
  if (parsed.success) return { ok: true, record: parsed.data };
  return reject({ code: 'bad-field', field: z.core.toDotPath(parsed.error.issues[0]?.path ?? []) });
}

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
  const shaped = file.ok ? checkShape(file.data) : file;
  if (!shaped.ok) return shaped;
  const { record } = shaped;

  const game = games.find(({ id }) => id === record.game);
  if (!game) return reject({ code: 'unknown-game', game: record.game });
  if (!hasVersion(game, record.rulesVersion)) {
    return reject({ code: 'newer-rules', game: game.id, version: record.rulesVersion });
  }
  if (commitmentOf(record) !== record.commitment) return reject({ code: 'broken-commitment' });
  if (shown !== undefined && shown !== record.commitment) return reject({ code: 'other-commitment' });

  const replay = replayRecord(game, record);
  const { checksum, ...body } = record;
  return replay.ok && hashOf(body) !== checksum ? reject({ code: 'bad-checksum' }) : replay;
}

function replayRecord(game: Game, record: MatchRecord): Replay | Rejection {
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
