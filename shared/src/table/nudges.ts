import { Refusal } from '../protocol/errors';
import { requirePerson, seatOf } from './people';
import { isActive, presenceOf, withPresence, type Presence } from './presence';
import { isSlow } from './slow';
import type { Context, Table, Update } from './table';

// Someone who is connected but does not answer can be played past, after a warning. Their seat is minded by a bot and
// offered to nobody, so no hand is shown. Anything that they then do puts it all back.

/** A host cannot put off a nudge by setting a long grace. */
const MAX_WARNING_SECONDS = 60;

export function nudge(table: Table, senderId: string, personId: string, { now }: Context): Update {
  const { stored, presence } = table;
  const { seated, trust } = requirePerson(stored, senderId);
  if (!seated || trust === 'newcomer') throw new Refusal('not-seated');
  if (personId === senderId || !isAwaited(table, personId)) throw new Refusal('not-awaited');
  if (presenceOf(presence, personId).nudge) return {};
  const seconds = Math.min(stored.settings.graceSeconds, MAX_WARNING_SECONDS);
  return { presence: withPresence(presence, personId, { nudge: { endsAt: now + seconds * 1000, seconds } }) };
}

export function passNudge(table: Table, personId: string): Update {
  return { presence: withPresence(table.presence, personId, { nudge: null, standIn: isAwaited(table, personId) }) };
}

/** For someone who has just sent a command. */
export function withSignOfLife(presence: Presence, personId: string): Presence {
  const { nudge: warning, standIn } = presenceOf(presence, personId);
  return warning || standIn ? withPresence(presence, personId, { nudge: null, standIn: false }) : presence;
}

function isAwaited({ stored, presence, clocks }: Table, personId: string): boolean {
  const seat = seatOf(stored, personId);
  const isAsked = seat !== null && clocks.running && Boolean(clocks.timers[seat]);
  return !isSlow(stored) && isActive(presence, personId) && (isAsked || stored.hostId === personId);
}
