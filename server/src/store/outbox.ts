import { randomUUID } from 'node:crypto';
import type { Alert, PushAddress } from '@three-skulls/shared/protocol/push';
import type { PushChange } from '@three-skulls/shared/table/stored';
import type { CompiledQuery } from 'kysely';
import { fromJson, toJson, type Database, type Schema } from './schema';

// A device's row holds its subscription, and the one alert that is waiting for it: a newer alert makes an older stale.

const NOTHING_WAITING = { alert: null, alert_id: null, send_at: null, attempts: 0 };

export interface WaitingAlert {
  readonly code: string;
  readonly deviceId: string;
  readonly id: string;
  readonly alert: Alert;
  readonly address: PushAddress;
  readonly site: string | null;
  readonly attempts: number;
}

export type PushKeys = Omit<Schema['push_keys'], 'id'>;

/** For the same transaction as the move that they tell of. */
export function pushStatements(database: Database, code: string, change: PushChange): CompiledQuery[] {
  const { subscribe, unsubscribe = [], withdraw = [], send = [] } = change;
  const update = (deviceId: string) =>
    database.updateTable('push_outbox').where('table_code', '=', code).where('device_id', '=', deviceId);
  return [
    ...(subscribe ? [saveSubscription(database, code, subscribe)] : []),
    ...unsubscribe.map((id) =>
      database.deleteFrom('push_outbox').where('table_code', '=', code).where('device_id', '=', id),
    ),
    ...withdraw.map((id) => update(id).set(NOTHING_WAITING)),
    ...send.map(({ deviceId, alert }) =>
      update(deviceId).set({ alert: toJson(alert), alert_id: randomUUID(), send_at: Date.now(), attempts: 0 }),
    ),
  ].map((query) => query.compile());
}

export async function dueAlerts(database: Database, limit: number): Promise<WaitingAlert[]> {
  const query = database.selectFrom('push_outbox').selectAll().where('send_at', '<=', Date.now());
  const rows = await query.orderBy('send_at').limit(limit).execute();
  return rows.flatMap(({ table_code: code, device_id: deviceId, alert_id: id, alert, address, site, attempts }) =>
    id && alert ? [{ code, deviceId, id, alert: fromJson(alert), address: fromJson(address), site, attempts }] : [],
  );
}

/** Counts an attempt before it is made, and books the next. False if another process got there first. */
export async function beginAttempt(database: Database, waiting: WaitingAlert, retryAt: number): Promise<boolean> {
  const { attempts } = waiting;
  const query = updateAlert(database, waiting).where('attempts', '=', attempts);
  return (await query.set({ attempts: attempts + 1, send_at: retryAt }).executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

export async function finishAlert(database: Database, waiting: WaitingAlert): Promise<void> {
  await updateAlert(database, waiting).set(NOTHING_WAITING).execute();
}

/** It leaves a subscription that the device has made since. */
export async function dropSubscription(database: Database, { code, deviceId, address }: WaitingAlert): Promise<void> {
  const query = database.deleteFrom('push_outbox').where('table_code', '=', code).where('device_id', '=', deviceId);
  await query.where('address', '=', toJson(address)).execute();
}

/** The first keys that any process offered. Subscriptions are bound to them, so they never change. */
export async function keepPushKeys(database: Database, offered: PushKeys): Promise<PushKeys> {
  await database
    .insertInto('push_keys')
    .values({ id: 1, ...offered })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return database.selectFrom('push_keys').select(['public_key', 'private_key']).executeTakeFirstOrThrow();
}

function saveSubscription(
  database: Database,
  code: string,
  { deviceId, address, site }: NonNullable<PushChange['subscribe']>,
) {
  const subscription = { address: toJson(address), site };
  return database
    .insertInto('push_outbox')
    .values({ table_code: code, device_id: deviceId, ...subscription, ...NOTHING_WAITING })
    .onConflict((conflict) => conflict.columns(['table_code', 'device_id']).doUpdateSet(subscription));
}

function updateAlert(database: Database, { code, deviceId, id }: WaitingAlert) {
  return database
    .updateTable('push_outbox')
    .where('table_code', '=', code)
    .where('device_id', '=', deviceId)
    .where('alert_id', '=', id);
}
