import { copyFileSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import { join, until } from '../support/clients';
import { scratchFolders } from '../support/command';
import { serverForTests } from '../support/server';
import { withStore } from '../support/tables';

const RELEASE = 'tests/fixtures/1.0.0';
const tables = JSON.parse(readFileSync(`${RELEASE}/played-tables.json`, 'utf8'));
const DATA_DIR = scratchFolders()();
copyFileSync(`${RELEASE}/played-tables.sqlite`, joinPath(DATA_DIR, 'three-skulls.sqlite'));
const server = serverForTests({ DATA_DIR, KEEP_TABLES_DAYS: '0', KEEP_UNPLAYED_TABLES_DAYS: '0' });

function stored(name: string) {
  const { code, people, found } = tables.find((table: { name: string }) => table.name === name);
  return { comeBack: () => join(server, code, { token: people[0].token }), ...found[0] };
}

test.each([
  ['skull-tales, Scenario III', skullTales.options.parse({ scenario: 3 })],
  ['skull-tales, house pack', expect.objectContaining({ pack: expect.objectContaining({ name: 'House rules' }) })],
])('%s: a running match keeps version 1, and the next one has the current rules', async (name, options) => {
  const host = await stored(name).comeBack();
  expect(host.table.match!.rulesVersion).toBe(1);

  await host.abandon();
  await host.start();

  await until(() => host.view);
  expect(host.table.match).toMatchObject({ rulesVersion: skullTales.rulesVersion, options });
  expect(host.view!.shared).toMatchObject({ version: skullTales.rulesVersion });
});

test('a match under newer rules is refused, and left unharmed for a server that has them', async () => {
  const { comeBack, terms, step, view } = stored('skull-king, standard');
  const setVersion = (rules_version: number) =>
    withStore(server, ({ database }) =>
      database.updateTable('matches').set({ rules_version }).where('id', '=', terms.id).execute(),
    );

  await setVersion(99);
  await expect(comeBack()).rejects.toMatchObject({ code: 'newer-rules' });

  await setVersion(1);
  expect(await comeBack()).toMatchObject({ step, view, table: { phase: 'playing' } });
});
