import type { Result } from '@three-skulls/shared/engine/game';
import type { Decider } from '@three-skulls/shared/engine/match';
import type { RecordedPlayer } from '@three-skulls/shared/engine/record';
import type { Alert, PushAddress } from '@three-skulls/shared/protocol/push';
import type { ChatLine } from '@three-skulls/shared/protocol/table';
import type { MatchEnd, Schedule, StoredPlayer, StoredTable } from '@three-skulls/shared/table/stored';
import type { Kysely } from 'kysely';

declare const holds: unique symbol;

/** A text column that holds a `Value` as JSON. JSON escapes NUL, which PostgreSQL cannot store as text. */
export type Json<Value> = string & { readonly [holds]?: Value };

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value ?? null);
}

export function fromJson<Value>(text: Json<Value>): Value {
  return JSON.parse(text) as Value;
}

/** The store as the last migration leaves it. Times are milliseconds since 1970. */
export interface Schema {
  store_version: { version: number };
  /** Options can hold a whole content pack, so each distinct set is kept once. */
  option_sets: { hash: string; options: Json<unknown> };
  tables: {
    code: string;
    epoch: number;
    state: Json<Omit<StoredTable, 'options'>>;
    options_hash: string;
    /** When it was last woken, or changed by anything but a decision. */
    touched_at: number;
  };
  matches: {
    id: string;
    table_code: string;
    game: string;
    rules_version: number;
    options_hash: string;
    seed: string;
    players: Json<readonly StoredPlayer[]>;
    started_at: number;
    /** This and the next three are null while the match runs. */
    status: MatchEnd['status'] | null;
    ended_at: number | null;
    final_players: Json<readonly StoredPlayer[]> | null;
    result: Json<Result | null> | null;
  };
  decisions: {
    match_id: string;
    step: number;
    seat: number;
    action: Json<unknown>;
    decider: Decider;
    opened_at: number;
    clock_ms: number;
  };
  /** Games played with real cards, and scored on the pad. */
  pad_results: {
    table_code: string;
    id: string;
    game: string;
    saved_by: string;
    ended_at: number;
    final_players: Json<readonly RecordedPlayer[]>;
    result: Json<Result>;
  };
  /** One row for each slow match that is running. `due_at` includes `delay_ms`, and the times in `schedule` do not. */
  schedules: { table_code: string; due_at: number | null; delay_ms: number; schedule: Json<Schedule> };
  /** One row: when a server was last known to be running. */
  heartbeat: { alive_at: number };
  /** One row for each device that has asked for a table's notifications. The last four are its waiting alert, if any. */
  push_outbox: {
    table_code: string;
    device_id: string;
    address: Json<PushAddress>;
    site: string | null;
    alert: Json<Alert> | null;
    alert_id: string | null;
    send_at: number | null;
    attempts: number;
  };
  /** One row: the keys with which the server signs its notifications. */
  push_keys: { id: number; public_key: string; private_key: string };
  chat_lines: { table_code: string; id: number; line: Json<ChatLine> };
  /** At most one for each table: a link from `tables host-link` that has not been opened. */
  owner_links: { table_code: string; token_hash: string; expires_at: number };
  /** Tables that a command has lately deleted, which a server may still have in memory. */
  deleted_tables: { code: string; deleted_at: number };
  /** One row, which the health check writes. */
  last_check: { server: string; checked_at: number };
  /** One row: the secret that signs the cookie of a browser that has given the password. */
  cookie_key: { key: string };
}

/** The type makes this list complete. */
export const STORE_TABLES: Readonly<Record<keyof Schema, true>> = {
  store_version: true,
  option_sets: true,
  tables: true,
  matches: true,
  decisions: true,
  pad_results: true,
  schedules: true,
  heartbeat: true,
  push_outbox: true,
  push_keys: true,
  chat_lines: true,
  owner_links: true,
  deleted_tables: true,
  last_check: true,
  cookie_key: true,
};

export type Database = Kysely<Schema>;
