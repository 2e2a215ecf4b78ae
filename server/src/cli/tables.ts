import { readInviteCode, tablePath } from '@three-skulls/shared/protocol/invite-code';
import { displayName } from '@three-skulls/shared/protocol/table';
import { firstOwnerOf } from '@three-skulls/shared/table/owning';
import type { StoredTable } from '@three-skulls/shared/table/stored';
import { Command } from 'commander';
import { isEveryAddress, urlOf } from '../http/addresses';
import type { Settings } from '../settings';
import { SetupError } from '../setup-error';
import { deleteTable } from '../store/deletions';
import type { Store } from '../store/open-store';
import { OWNER_LINK_DAYS, saveOwnerLink } from '../store/owner-links';
import { listTables, type ListedTable } from '../store/table-list';
import { hashToken, newToken } from '../table/services';
import { printable } from './files';
import { withStore } from './store-access';

const MAX_NAMES_SHOWN = 8;
/** Sweden writes a time as 2027-01-31 19:05. */
const LOCAL_TIME = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'short' });

export function tablesCommand(): Command {
  const tables = new Command('tables').description('list, delete or recover tables, even while they are being served');
  tables
    .command('list')
    .description('every table, the last used first')
    .option('--json', 'print them as JSON')
    .action(({ json }: { json?: true }) => withStore((store) => printList(store, json)));
  tables
    .command('delete')
    .description('delete a table with its matches and standings, and send away anyone who is at it')
    .argument('<code>', "the table's code or link")
    .option('--yes', 'really delete it')
    .action((code: string, { yes }: { yes?: true }) => withStore((store) => remove(store, code, yes)));
  tables
    .command('host-link')
    .description("print a link that makes whoever opens it the table's owner")
    .argument('<code>', "the table's code or link")
    .action((code: string) => withStore((store, settings) => printOwnerLink(store, settings, code)));
  return tables;
}

async function printList({ database }: Store, asJson = false): Promise<void> {
  const tables = await listTables(database);
  if (asJson) console.log(JSON.stringify(tables, null, 2));
  else console.log(tables.length === 0 ? 'There are no tables.' : formatList(tables));
}

/** People's own text comes last, since a terminal gives an emoji or a Chinese character two columns. */
function formatList(tables: readonly ListedTable[]): string {
  const rows = tables.map(({ code, lastUsed, game, playing, title, people }) => [
    code,
    LOCAL_TIME.format(new Date(lastUsed)),
    playing ? `${game} (playing)` : game,
    printable(title || '-'),
    printable(namesOf(people)),
  ]);
  const lines = [['CODE', 'LAST USED', 'GAME', 'TITLE', 'PEOPLE'], ...rows];
  const widthOf = (column: number) => lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0);
  const widths = [0, 1, 2, 3].map(widthOf);
  return lines.map((line) => line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')).join('\n');
}

function namesOf(people: readonly string[]): string {
  const shown = people.slice(0, MAX_NAMES_SHOWN).join(', ');
  return people.length > MAX_NAMES_SHOWN ? `${shown} and ${people.length - MAX_NAMES_SHOWN} more` : shown;
}

async function remove(store: Store, typedCode: string, isSure = false): Promise<void> {
  const table = await findTable(store, typedCode);
  const described = printable(`${table.code} (${table.settings.title || displayName(firstOwnerOf(table))})`);
  if (!isSure) throw new SetupError(`This would delete ${described} and all its records for good. Add --yes to do it.`);
  await deleteTable(store.database, table.code);
  console.log(`Deleted ${described}.`);
}

/** Only the link goes to standard output. */
async function printOwnerLink(store: Store, settings: Settings, typedCode: string): Promise<void> {
  const table = await findTable(store, typedCode);
  const token = newToken();
  await saveOwnerLink(store.database, table.code, hashToken(token));
  console.log(`${siteOf(settings)}${tablePath(table.code)}#token=${token}`);
  const notes = [
    `It works once, within ${OWNER_LINK_DAYS} days. Send it to one person.`,
    'In a browser that has a place at the table, it makes that person an owner.',
    `In any other, it signs in as the owner, ${printable(displayName(firstOwnerOf(table)))}.`,
    ...(settings.publicUrl
      ? []
      : ['PUBLIC_URL is not set, so change the start of it to the address that people open.']),
  ];
  console.error(`\n${notes.join('\n')}`);
}

function siteOf({ publicUrl, host, port }: Settings): string {
  if (publicUrl) return publicUrl.href;
  return urlOf(host === undefined || isEveryAddress(host) ? 'localhost' : host, port);
}

async function findTable(store: Store, typedCode: string): Promise<StoredTable> {
  const code = readInviteCode(typedCode);
  const table = code === null ? null : await store.readTable(code);
  if (!table) throw new SetupError(`No table has the code ${printable(typedCode)}. See "three-skulls tables list".`);
  return table;
}
