import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playToEnd } from '../support/clients';
import { scratchFolders } from '../support/command';
import type { freezeTables } from '../support/freezing/tables';
import { comeBack, readRecords } from '../support/freezing/visit';
import { serverForTests } from '../support/server';

const newFolder = scratchFolders();

type Records = Awaited<ReturnType<typeof readRecords>>;

/**
 * The one answer that has been corrected. Version 1.0.0 ranked a removed person twice in Skull King: fifth for a match
 * played here, and eighth for one on a score pad. As one, Eli is seventh, and the two between move up.
 */
function withEliOnce({ standings, standingsCsv, ...records }: Records): Records {
  const [wugs, king, tales] = standings;
  const [eli, barnacle, bo] = king.standings.slice(4);
  const ranked = [
    ...king.standings.slice(0, 4),
    { ...barnacle, rank: 5 },
    { ...bo, rank: 6 },
    { ...eli, rank: 7, played: 2, places: [0, 0, 2], meanScore: 55 },
  ];
  return {
    ...records,
    standings: [wugs, { ...king, competitors: 7, standings: ranked }, tales],
    standingsCsv: standingsCsv
      .replace(/skull-king,5,Eli.*\r\n/, '')
      .replace('skull-king,6,', 'skull-king,5,')
      .replace('skull-king,7,', 'skull-king,6,')
      .replace(/skull-king,8,Eli.*/, 'skull-king,7,Eli,,2,0,0,0,0,55,100,3,40,0,100,0,100,0'),
  };
}

describe.each(readdirSync('tests/fixtures'))('a table that was played at under version %s', (release) => {
  const tables: Awaited<ReturnType<typeof freezeTables>> = JSON.parse(
    readFileSync(`tests/fixtures/${release}/played-tables.json`, 'utf8'),
  );
  const DATA_DIR = newFolder();
  copyFileSync(`tests/fixtures/${release}/played-tables.sqlite`, join(DATA_DIR, 'three-skulls.sqlite'));
  const server = serverForTests({ DATA_DIR, KEEP_TABLES_DAYS: '0', KEEP_UNPLAYED_TABLES_DAYS: '0' });

  test.each(tables.map((table) => [table.name, table] as const))(
    '%s: has the same records, wakes to the same views and prompts, and can be finished',
    async (name, { code, people, records, found }) => {
      const isCorrected = release === '1.0.0' && name === 'many evenings';
      expect(await readRecords(server.url, code)).toMatchObject(isCorrected ? withEliOnce(records) : records);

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
