import { randomBytes } from 'node:crypto';
import { sql, type ColumnDefinitionBuilder } from 'kysely';
import type { Dialect } from './backend';
import { giveTablesOwners } from './migrate-people';
import type { Database } from './schema';

export type Migration = (database: Database, dialect: Dialect) => Promise<void>;

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
const optionSet = (column: ColumnDefinitionBuilder) => column.notNull().references('option_sets.hash');
const ownedBy = (owner: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(owner).onDelete('cascade');

async function createTables({ schema }: Database): Promise<void> {
  await schema
    .createTable('option_sets')
    .addColumn('hash', 'text', key)
    .addColumn('options', 'text', required)
    .execute();
  await schema
    .createTable('tables')
    .addColumn('code', 'text', key)
    .addColumn('epoch', 'bigint', required)
    .addColumn('touched_at', 'bigint', required)
    .addColumn('options_hash', 'text', optionSet)
    .addColumn('state', 'text', required)
    .execute();
  await schema.createIndex('tables_by_age').on('tables').column('touched_at').execute();
  await schema.createIndex('tables_by_options').on('tables').column('options_hash').execute();
  await schema
    .createTable('chat_lines')
    .addColumn('table_code', 'text', ownedBy('tables.code'))
    .addColumn('id', 'bigint', required)
    .addColumn('line', 'text', required)
    .addPrimaryKeyConstraint('chat_lines_key', ['table_code', 'id'])
    .execute();
}

async function createMatches({ schema }: Database, dialect: Dialect): Promise<void> {
  await schema
    .createTable('matches')
    .addColumn('id', 'text', key)
    .addColumn('table_code', 'text', ownedBy('tables.code'))
    .addColumn('game', 'text', required)
    .addColumn('rules_version', 'integer', required)
    .addColumn('options_hash', 'text', optionSet)
    .addColumn('seed', 'text', required)
    .addColumn('players', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('status', 'text')
    .addColumn('ended_at', 'bigint')
    .addColumn('final_players', 'text')
    .addColumn('result', 'text')
    .execute();
  await schema.createIndex('matches_by_table').on('matches').columns(['table_code', 'ended_at', 'id']).execute();
  await schema.createIndex('matches_by_options').on('matches').column('options_hash').execute();
  await schema
    .createTable('decisions')
    .addColumn('match_id', 'text', ownedBy('matches.id'))
    .addColumn('step', 'integer', required)
    .addColumn('seat', 'integer', required)
    .addColumn('action', 'text', required)
    .addColumn('decider', 'text', required)
    .addColumn('opened_at', 'integer', required)
    .addColumn('clock_ms', 'double precision', required)
    .addPrimaryKeyConstraint('decisions_key', ['match_id', 'step'])
    // Without a rowid an append dirties one page, not two.
    .modifyEnd(dialect === 'sqlite' ? sql`without rowid` : sql``)
    .execute();
}

async function createPadResults({ schema }: Database): Promise<void> {
  await schema
    .createTable('pad_results')
    .addColumn('table_code', 'text', ownedBy('tables.code'))
    .addColumn('id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('saved_by', 'text', required)
    .addColumn('ended_at', 'bigint', required)
    .addColumn('final_players', 'text', required)
    .addColumn('result', 'text', required)
    .addPrimaryKeyConstraint('pad_results_key', ['table_code', 'id'])
    .execute();
  await schema
    .createIndex('pad_results_by_table')
    .on('pad_results')
    .columns(['table_code', 'ended_at', 'id'])
    .execute();
}

async function createStore(database: Database, dialect: Dialect): Promise<void> {
  await createTables(database);
  await createMatches(database, dialect);
  await createPadResults(database);
}

async function createSchedules(database: Database): Promise<void> {
  const { schema } = database;
  await schema
    .createTable('schedules')
    .addColumn('table_code', 'text', (column) => ownedBy('tables.code')(column).primaryKey())
    .addColumn('due_at', 'bigint')
    .addColumn('delay_ms', 'bigint', required)
    .addColumn('schedule', 'text', required)
    .execute();
  await schema.createIndex('schedules_by_time').on('schedules').column('due_at').execute();
  await schema.createTable('heartbeat').addColumn('alive_at', 'bigint', required).execute();
  await database.insertInto('heartbeat').values({ alive_at: 0 }).execute();
}

async function createOutbox({ schema }: Database): Promise<void> {
  await schema
    .createTable('push_outbox')
    .addColumn('table_code', 'text', ownedBy('tables.code'))
    .addColumn('device_id', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('site', 'text')
    .addColumn('alert', 'text')
    .addColumn('alert_id', 'text')
    .addColumn('send_at', 'bigint')
    .addColumn('attempts', 'integer', required)
    .addPrimaryKeyConstraint('push_outbox_key', ['table_code', 'device_id'])
    .execute();
  await schema.createIndex('push_outbox_by_time').on('push_outbox').column('send_at').execute();
  await schema
    .createTable('push_keys')
    .addColumn('id', 'integer', key)
    .addColumn('public_key', 'text', required)
    .addColumn('private_key', 'text', required)
    .execute();
}

async function createUpkeep(database: Database): Promise<void> {
  const { schema } = database;
  await schema
    .createTable('owner_links')
    .addColumn('table_code', 'text', (column) => ownedBy('tables.code')(column).primaryKey())
    .addColumn('token_hash', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema
    .createTable('deleted_tables')
    .addColumn('code', 'text', required)
    .addColumn('deleted_at', 'bigint', required)
    .execute();
  await schema
    .createTable('last_check')
    .addColumn('server', 'text', required)
    .addColumn('checked_at', 'bigint', required)
    .execute();
  await database.insertInto('last_check').values({ server: '', checked_at: 0 }).execute();
  await schema.createTable('cookie_key').addColumn('key', 'text', required).execute();
  await database
    .insertInto('cookie_key')
    .values({ key: randomBytes(32).toString('hex') })
    .execute();
}

/** A store's version is how many of these it has had. Add to the end; never change one that has been released. */
export const MIGRATIONS: readonly Migration[] = [
  createStore,
  giveTablesOwners,
  createSchedules,
  createOutbox,
  createUpkeep,
];
