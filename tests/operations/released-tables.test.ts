import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playToEnd } from '../support/clients';
import { scratchFolders } from '../support/command';
import type { freezeTables } from '../support/freezing/tables';
import { comeBack, readRecords } from '../support/freezing/visit';
import { serverForTests } from '../support/server';

const newFolder = scratchFolders();

describe.each(readdirSync('tests/fixtures'))('a table that was played at under version %s', (release) => {
  const tables: Awaited<ReturnType<typeof freezeTables>> = JSON.parse(
    readFileSync(`tests/fixtures/${release}/played-tables.json`, 'utf8'),
  );
  const DATA_DIR = newFolder();
  copyFileSync(`tests/fixtures/${release}/played-tables.sqlite`, join(DATA_DIR, 'three-skulls.sqlite'));
  const server = serverForTests({ DATA_DIR, KEEP_TABLES_DAYS: '0', KEEP_UNPLAYED_TABLES_DAYS: '0' });

  test.each(tables.map((table) => [table.name, table] as const))(
    '%s: has the same records, wakes to the same views and prompts, and can be finished',
    async (_name, { code, people, records, found }) => {
      expect(await readRecords(server.url, code)).toMatchObject(records);

      const back = await comeBack(server.url, code, people);
      try {
        expect(back.found).toMatchObject(found);
        expect(back.found.map(({ view, prompt }) => [view, prompt])).toEqual(
          found.map(({ view, prompt }) => [view, prompt]),
        );
        const here = back.connections.filter(({ status }) => status === 'connected');
        await playToEnd(...here);
        expect(here.at(-1)!.table.phase).toBe('finished');
      } finally {
        await Promise.all(back.connections.map((connection) => connection.close()));
      }
    },
  );
});
