import { z } from 'zod';
import { BOT_LEVELS } from '../engine/bots';
import { STANDING_CHOICES } from '../engine/game';
import { LOOKS } from './people';
import { CLOCK_MODES, EMOTES, MAX_MIN_MATCHES, MAX_SEATS, PACES, SLOW_CLOCK_SECONDS } from './table';

const A_DAY_IN_SECONDS = 86_400;

const id = z.string().max(64);
/** The match that the sender was looking at. If the table has moved on from it, the command is refused. */
const match = id.optional();

export const settingsSchema = z
  .object({
    pace: z.enum(PACES),
    clock: z.object({ mode: z.enum(CLOCK_MODES), seconds: z.int().min(1).max(SLOW_CLOCK_SECONDS.max) }),
    graceSeconds: z.int().min(1).max(A_DAY_IN_SECONDS),
    listed: z.boolean(),
    locked: z.boolean(),
    chat: z.boolean(),
    hints: z.boolean(),
    interruptScale: z.int().min(1).max(10),
    title: z.string(),
    shuffleSeats: z.boolean(),
    minMatches: z.int().min(1).max(MAX_MIN_MATCHES),
  })
  .partial();

/** A public key of 65 bytes and a secret of 16, in base64url. */
const pushAddress = z.object({
  endpoint: z.string().max(2048),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
});
const publicSite = z
  .string()
  .regex(/^https:\/\/[a-z0-9-]+(\.[a-z0-9-]+)+(:\d{1,5})?$/)
  .max(256);

function command<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

/** All that a client may ask of a table. The first on each socket is `hello`. */
export const commandSchema = z.discriminatedUnion('type', [
  command('hello', { protocol: z.int().min(1).optional(), hidden: z.boolean().optional() }),
  command('act', { prompt: id, action: z.unknown() }),
  command('hint', {}),
  command('say', { text: z.string() }),
  command('emote', { emote: z.enum(EMOTES) }),
  command('set-seated', { seated: z.boolean(), personId: id.nullish() }),
  command('ask-for-seat', { seat: z.int().min(0).lt(MAX_SEATS).nullable(), match }),
  command('resign', { match }),
  command('skip-to-result', { match }),
  command('rematch', { after: id }),
  command('leave', {}),
  command('choose', { game: id.nullish(), options: z.unknown().optional() }),
  command('configure', { settings: settingsSchema }),
  command('add-bot', { level: z.enum(BOT_LEVELS) }),
  command('start', {}),
  command('set-paused', { paused: z.boolean(), match }),
  command('answer-seat-request', { personId: id, approve: z.boolean() }),
  command('mute', { personId: id, muted: z.boolean() }),
  command('make-host', { personId: id }),
  command('remove', { personId: id }),
  command('abandon', { match }),
  command('delete-table', {}),
  command('set-seat-order', { personIds: z.array(id).max(MAX_SEATS).readonly() }),
  command('here', {}),
  command('nudge', { personId: id, match }),
  command('claim', { personId: id.nullable(), borrow: z.boolean().optional() }),
  command('answer-claim', { askerId: id, approve: z.boolean() }),
  command('edit-person', {
    personId: id.optional(),
    name: z.string().optional(),
    look: z.int().min(0).lt(LOOKS).optional(),
  }),
  command('link-device', {}),
  command('sign-out', { deviceId: id }),
  command('list-people', {}),
  command('set-hidden', { hidden: z.boolean() }),
  command('set-notifications', { address: pushAddress.nullable(), site: publicSite.optional() }),
  command('call-together', {}),
  command('recap', { since: z.int().min(0).optional() }),
  command('set-standing-answers', {
    choices: z.record(id, z.enum(STANDING_CHOICES)).optional(),
    playForced: z.boolean().optional(),
  }),
  command('set-owner', { personId: id, owner: z.boolean() }),
  command('set-retired', { personId: id, retired: z.boolean() }),
  command('merge-people', { keepId: id, dropId: id }),
  command('undo-merge', { personId: id }),
  command('start-season', { name: z.string() }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
