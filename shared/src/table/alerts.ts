import type { Seat } from '../engine/game';
import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { isPushService, type AlertKind } from '../protocol/push';
import { awaitedSeats } from './answers';
import { countdownOf } from './clocks';
import { allDevices, deviceInUse, requireOwnDevice, withDevices } from './devices';
import { seatOf } from './people';
import { isLooking, withPresence } from './presence';
import { holderOf, seatsOf } from './seats';
import type { PushChange, StoredTable } from './stored';
import type { Context, Table, Update } from './table';

// Whom to notify, and of what. Nobody is notified while they are looking at the table.

/** A reminder comes when this share of the time is left, and no more than a day before the end. */
const REMINDER_SHARE = 0.25;
const MAX_REMINDER_MS = 86_400_000;
/** With less time than this, it would follow "your move" too closely to be of use. */
const MIN_REMINDED_SECONDS = 600;
const MIN_CALL_INTERVAL_MS = 600_000;

export function setNotifications(
  table: Table,
  personId: string,
  command: CommandOf<'set-notifications'>,
  { limits }: Context,
): Update {
  const { address, site = null } = command;
  requireOwnDevice(table, personId);
  if (address && !isPushService(address.endpoint, limits.pushServices)) throw new Refusal('unknown-push-service');
  const { id } = deviceInUse(table, personId).device;
  return {
    stored: withDevices(table.stored, (device) =>
      device.id === id ? { ...device, notify: address !== null } : device,
    ),
    writes: { push: { subscribe: address ? { deviceId: id, address, site } : undefined } },
  };
}

export function callTogether(table: Table, { now }: Context): Update {
  const { stored } = table;
  if (now - (stored.calledAt ?? 0) < MIN_CALL_INTERVAL_MS) {
    throw new Refusal('too-fast', 'The table was called less than ten minutes ago.', { reason: 'called' });
  }
  const send = stored.people.flatMap(({ id, retired }) => (retired ? [] : alertsTo(table, id, 'call', null)));
  return { stored: { ...stored, calledAt: now }, writes: { push: { send } } };
}

/** When an awaited person is to be reminded of their deadline; `null` if they are not, or have been. */
export function reminderAt(table: Table, seat: Seat): number | null {
  const countdown = countdownOf(table, seat);
  if (!countdown || countdown.seconds < MIN_REMINDED_SECONDS || table.clocks.timers[seat]?.reminded) return null;
  if (
    !awaitedSeats(table).includes(seat) ||
    devicesToNotify(table.stored, holderOf(table.stored, seat).personId).length === 0
  )
    return null;
  return countdown.endsAt - Math.min(countdown.seconds * 1000 * REMINDER_SHARE, MAX_REMINDER_MS);
}

export function remind(table: Table, seat: Seat): Update {
  const { stored, clocks } = table;
  const timers = clocks.timers.map((timer, other) => (timer && other === seat ? { ...timer, reminded: true } : timer));
  const send = alertsTo(table, holderOf(stored, seat).personId, 'deadline', seat);
  return { clocks: { ...clocks, timers }, writes: { push: { send } } };
}

/** What someone was not told because they seemed to be looking, when in truth their signal had gone. */
export function alertsMissedSince(table: Table, personId: string, since: number): NonNullable<PushChange['send']> {
  const { stored, live, clocks, presence } = table;
  const seat = live && seatOf(stored, personId);
  if (seat === null || !isLooking(presence, personId)) return [];
  const unseen = { ...table, presence: withPresence(presence, personId, { hidden: true }) };
  if (live?.end?.status === 'finished' && live.end.endedAt >= since) return alertsTo(unseen, personId, 'result', null);
  const isNewMove = awaitedSeats(table).includes(seat) && (clocks.timers[seat]?.startsAt ?? 0) >= since;
  return isNewMove ? alertsTo(unseen, personId, 'move', seat) : [];
}

/** What follows for notifications from any change to a table. */
export function pushChangeOf(before: Table, after: Table, asked: PushChange = {}): PushChange | undefined {
  if (!anyNotified(before.stored) && !anyNotified(after.stored)) return undefined;
  const [was, is] = [notifiedDevices(before.stored), notifiedDevices(after.stored)];
  const change = {
    subscribe: asked.subscribe,
    unsubscribe: [...was.keys()].filter((deviceId) => !is.has(deviceId)),
    withdraw: [...is].flatMap(([deviceId, personId]) => (isNewsStale(before, after, personId) ? [deviceId] : [])),
    send: [...(asked.send ?? []), ...matchAlerts(before, after)],
  };
  return change.subscribe || change.unsubscribe.length + change.withdraw.length + change.send.length > 0
    ? change
    : undefined;
}

/** An alert that is still being retried is of no use once they look, or once the move is no longer theirs. */
function isNewsStale(before: Table, after: Table, personId: string): boolean {
  const isAwaited = (table: Table): boolean =>
    awaitedSeats(table).some((seat) => holderOf(table.stored, seat).personId === personId);
  return (
    !isLooking(before.presence, personId) &&
    (isLooking(after.presence, personId) || (isAwaited(before) && !isAwaited(after)))
  );
}

function matchAlerts(before: Table, after: Table): NonNullable<PushChange['send']> {
  const { stored, live } = after;
  if (live?.end?.status === 'finished' && !before.live?.end) {
    return seatsOf(stored).flatMap(({ personId }) => alertsTo(after, personId, 'result', null));
  }
  const wasAsked = (seat: Seat): boolean =>
    awaitedSeats(before).includes(seat) && before.live?.match.prompts[seat] === live?.match.prompts[seat];
  return awaitedSeats(after).flatMap((seat) =>
    wasAsked(seat) ? [] : alertsTo(after, holderOf(stored, seat).personId, 'move', seat),
  );
}

function alertsTo(table: Table, personId: string, kind: AlertKind, seat: Seat | null): NonNullable<PushChange['send']> {
  if (isLooking(table.presence, personId)) return [];
  const { code, game, settings } = table.stored;
  const endsAt = (seat === null ? null : countdownOf(table, seat)?.endsAt) ?? null;
  const alert = { kind, code, title: settings.title, game, endsAt };
  return devicesToNotify(table.stored, personId).map((deviceId) => ({ deviceId, alert }));
}

function anyNotified({ people }: StoredTable): boolean {
  return people.some(({ devices }) => devices.some(({ notify }) => notify));
}

/** By device id: whose it is. */
function notifiedDevices(stored: StoredTable): Map<string, string> {
  return new Map(allDevices(stored).flatMap(({ device, keeper }) => (device.notify ? [[device.id, keeper.id]] : [])));
}

function devicesToNotify(stored: StoredTable, personId: string): string[] {
  return [...notifiedDevices(stored)].flatMap(([deviceId, keeperId]) => (keeperId === personId ? [deviceId] : []));
}
