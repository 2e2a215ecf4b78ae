import { z } from 'zod';
import { BOT_LEVELS } from './bots';
import { isObject } from './json';
import { DECIDERS } from './match';
import { RECORD_FORMAT, RECORD_VERSION, type MatchRecord } from './record';
import { reject, type Rejection } from './record-faults';

const hex256 = z.string().regex(/^[0-9a-f]{64}$/);
const present = z.unknown().refine((value) => value !== undefined);

/** Loose, so that a field which was added is kept, and shows in the checksum. */
const shape: z.ZodType<MatchRecord> = z.looseObject({
  format: z.literal(RECORD_FORMAT),
  version: z.int().min(1),
  game: z.string().regex(/^[a-z0-9-]{1,64}$/),
  rulesVersion: z.int().min(1),
  options: present,
  seed: hex256,
  commitment: hex256,
  players: z.array(z.looseObject({ name: z.string(), bot: z.enum(BOT_LEVELS).nullable() })),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime(),
  decisions: z.array(z.looseObject({ seat: z.int(), action: present, by: z.enum(DECIDERS) })),
  result: z
    .looseObject({
      winners: z.array(z.int()),
      places: z.array(z.int()),
      scores: z.array(z.number()).nullable(),
    })
    .nullable(),
  checksum: hex256,
});

/** The version is read before the rest, since a newer format may have any shape. */
export function shapeRecord(data: unknown): { readonly ok: true; readonly record: MatchRecord } | Rejection {
  if (!isObject(data) || data.format !== RECORD_FORMAT) return reject({ code: 'not-a-record' });
  const { version } = data;
  if (typeof version === 'number' && version > RECORD_VERSION) return reject({ code: 'newer-format', version });
  const parsed = shape.safeParse(data);
  if (parsed.success) return { ok: true, record: parsed.data };
  return reject({ code: 'bad-field', field: z.core.toDotPath(parsed.error.issues[0]?.path ?? []) });
}
