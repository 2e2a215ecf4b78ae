import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answerErrors } from '@three-skulls/server/http/errors';
import { recordRoutes } from '@three-skulls/server/http/records';
import { openStore, type Store, type StorePlace } from '@three-skulls/server/store/open-store';
import type { Claim } from '@three-skulls/server/store/store';
import { sampleStart, sampleTable } from '@three-skulls/server/store/testing/samples';
import type { Result } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import { recordedMatch } from '@three-skulls/shared/engine/testing/recorded';
import { verifyRecord } from '@three-skulls/shared/engine/verification';
import { games } from '@three-skulls/shared/games/registry';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { hashToken } from '@three-skulls/server/table/services';
import { newPerson } from '@three-skulls/shared/table/people';
import type { StoredPerson, StoredPlayer, StoredTable } from '@three-skulls/shared/table/stored';
import express from 'express';
import { pino } from 'pino';
import { startPostgres } from '../support/postgres';
import { describeWith } from '../support/programs';

const CODE = 'CDFHJK';
const TABLE = `tables/${CODE}`;
const EVENING = Date.UTC(2020, 0, 1, 20);
const PEOPLE = ['Ann', 'Bo', 'Cy'].map((name, look) => ({
  ...newPerson([], name, fastRandom(0)),
  look,
  devices: [{ id: name, tokenHash: hashToken(`token of ${name}`), name: '', seenAt: 0 }],
  trust: 'regular' as const,
  id: `id-${name}`,
}));
const [ANN, BO, CY] = PEOPLE.map(({ id, name }): StoredPlayer => ({ personId: id, name, bot: null, standIn: false }));
const GROG: StoredPlayer = { personId: 'id-Grog', name: 'Grog', bot: 'normal', standIn: false };
const FIRST_WINS = { winners: [0], places: [1, 2], scores: null };
const PAD = { token: 'token of Bo', id: 'kitchen-1', game: 'skull-king', names: ['Bo', 'Gran'], scores: [40, -10] };

const folder = mkdtempSync(join(tmpdir(), 'three-skulls-records-'));
let store: Store;
let claim: Claim;
let server: Server;

afterAll(() => rmSync(folder, { recursive: true, force: true }));

function call(path: string, body?: unknown, method = body ? 'POST' : 'GET') {
  const { port } = server.address() as AddressInfo;
  const headers = { 'content-type': 'application/json' };
  return fetch(`http://127.0.0.1:${port}/api/${path}`, { method, headers, body: JSON.stringify(body) });
}

const json = async (...request: Parameters<typeof call>) => (await call(...request)).json();
const idsIn = ({ entries }: { entries: { id: string }[] }) => entries.map(({ id }) => id);

function played(id: string, minute: number, players: StoredPlayer[], result: Result | null, game = 'skull-king') {
  const status = result ? 'finished' : 'abandoned';
  return store.write(claim, {
    start: { ...sampleStart(id), game, players },
    end: { matchId: id, status, players, result, endedAt: EVENING + minute * 60_000 },
  });
}

/** The evening that docs/records.md works through. */
async function playWorkedExample() {
  const bids = (...rows: string[]) => rows.map((row) => [...row].map((mark) => mark === 'y'));
  await played('first', 1, [ANN, BO, CY, GROG], {
    winners: [0, 1],
    places: [1, 1, 3, 4],
    scores: [120, 120, -40, -60],
    bidsMade: bids('yy', 'yy', 'yn', 'nn'),
  });
  await played('second', 2, [ANN, { ...BO, standIn: true }, CY, { ...GROG, personId: 'added-again' }], {
    winners: [1],
    places: [4, 1, 3, 2],
    scores: [-30, 200, 10, 50],
    bidsMade: bids('yn', 'yy', 'nn', 'ny'),
  });
  await played('third', 3, [ANN, BO], null);
  await call(`${TABLE}/results`, { ...PAD, names: [' ANN ', 'Cy', 'Gran'], scores: [90, 100, -10] });
}

/** Stores the table anew, with changes to people by their first names. */
function changeTable(people: Record<string, Partial<StoredPerson>>, changes: Partial<StoredTable> = {}) {
  const changed = PEOPLE.map((person) => ({ ...person, ...people[person.name] }));
  return store.write(claim, { table: sampleTable(CODE, { people: changed, hostId: 'id-Ann', ...changes }) });
}

const summary = (rows: Record<string, unknown>[], ...columns: string[]) =>
  rows.map((row) => columns.map((column) => row[column]).join(' '));
const leagueRows = async (query = '') =>
  summary((await json(`${TABLE}/league?${query}`)).rows, 'name', 'played', 'points', 'ranked');
const standingRows = async () => summary((await json(`${TABLE}/standings`))[0].standings, 'name', 'played', 'wins');

function recordTests(newPlace: () => Promise<StorePlace>) {
  beforeEach(async () => {
    store = await openStore(await newPlace());
    await store.createTable(sampleTable(CODE, { people: PEOPLE, hostId: 'id-Ann' }));
    ({ claim } = (await store.claimTable(CODE))!);
    const errors = answerErrors({ log: pino(), meter: { refused() {} } } as never);
    server = express().use(express.json(), recordRoutes(store), errors).listen(0, '127.0.0.1');
    await once(server, 'listening');
  });
  afterEach(async () => {
    server.close();
    server.closeAllConnections();
    await store.close();
  });

  test('a match has a record only once it is over, and that names neither its table nor its people', async () => {
    const { decisions, result, ...terms } = recordedMatch(games[0], ['Ann', 'Bo']);
    const [matchId, players] = ['match-1', [ANN, BO]];
    await store.write(claim, { start: { ...terms, id: matchId, players, startedAt: EVENING } });
    for (const [step, decision] of decisions.entries()) {
      await store.write(claim, { decision: { ...decision, matchId, step, openedAt: step, clockMs: 0 } });
    }
    expect(await json('matches/match-1')).toEqual({ code: 'match-running', message: expect.any(String) });
    expect(idsIn(await json(`${TABLE}/history`))).toEqual([]);

    await store.write(claim, { end: { matchId, status: 'finished', players, result, endedAt: EVENING } });
    const response = await call('matches/match-1');
    const text = await response.text();

    expect(verifyRecord(Buffer.from(text), games)).toMatchObject({ ok: true, record: { seed: terms.seed, decisions } });
    expect(text + JSON.stringify([...response.headers])).not.toMatch(/CDFHJK|id-Ann|token/i);
    expect(response.headers.get('content-disposition')).toContain('skullywugs-2020-01-01-match-1.json');
  });

  test('the standings of the worked example', async () => {
    await playWorkedExample();
    const [{ standings, ...totals }] = await json(`${TABLE}/standings`);
    const columns = ['rank', 'name', 'played', 'wins', 'winShare', 'meanScore', 'podiumShare', 'meanPlace'];

    expect(totals).toEqual({ game: 'skull-king', matches: 3, competitors: 5 });
    expect(standings.map((row: Record<string, unknown>) => columns.map((column) => row[column]))).toEqual([
      [1, 'Bo', 2, 2, 1, 160, 1, 1],
      [2, 'Ann', 3, 1, 1 / 3, 60, 2 / 3, 7 / 3],
      [3, 'Cy', 3, 1, 1 / 3, 70 / 3, 1, 7 / 3],
      [4, 'Grog', 2, 0, 0, -5, 1 / 2, 3],
      [5, 'Gran', 1, 0, 0, -10, 1, 3],
    ]);
    expect(standings).toMatchObject([
      { bot: null, standIns: 1, sharedWins: 1 },
      {
        standIns: 0,
        places: [1, 1, 0, 1],
        bidsByRound: [
          { made: 2, bids: 2 },
          { made: 1, bids: 2 },
        ],
      },
      { sharedWins: 0 },
      { bot: 'normal' },
      { bidsByRound: [] },
    ]);
    expect(await json(`${TABLE}/standings?offset=1&limit=1`)).toMatchObject([{ standings: [{ name: 'Ann' }] }]);
  });

  test('the worked example as spreadsheets', async () => {
    await playWorkedExample();
    const sheetOf = async (name: string) => Buffer.from(await (await call(`${TABLE}/${name}`)).arrayBuffer());
    const [standings, history] = [String(await sheetOf('standings.csv')), String(await sheetOf('history.csv'))];

    expect(standings.split('\r\n')).toEqual([
      '\ufeffGame,Rank,Name,Bot,Played,Finished by a stand-in,Wins,Shared wins,Win %,Average score,Podium %,' +
        'Average place,Bids made %,Round 1 bids made %,Round 2 bids made %',
      'skull-king,1,Bo,,2,1,2,1,100,160,100,1,100,100,100',
      'skull-king,2,Ann,,3,0,1,1,33.33,60,66.67,2.33,75,100,50',
      'skull-king,3,Cy,,3,0,1,0,33.33,23.33,100,2.33,25,50,0',
      'skull-king,4,Grog,normal,2,0,0,0,0,-5,50,3,25,0,50',
      'skull-king,5,Gran,,1,0,0,0,0,-10,100,3,,,',
      '',
    ]);
    expect(history).toMatch(/^\ufeffMatch,/);
    expect(history.split('\r\n').slice(5, 8)).toEqual([
      'replay/third,2020-01-01 20:03:00,skull-king,abandoned,2,Bo,,0,,,,',
      'replay/second,2020-01-01 20:02:00,skull-king,finished,1,Ann,,0,0,4,-30,1',
      'replay/second,2020-01-01 20:02:00,skull-king,finished,2,Bo,,1,1,1,200,2',
    ]);
  });

  test('the league of the worked example', async () => {
    await playWorkedExample();
    const { season, rows } = await json(`${TABLE}/league`);

    expect(season).toMatchObject({ name: 'Opening season', matches: 3, champions: [] });
    expect(await leagueRows()).toEqual(['Cy 3 15 true', 'Ann 3 12.5 true', 'Bo 2 17.5 false', 'Gran 1 0 false']);
    expect(rows[1].headToHead).toContainEqual({ row: 2, ahead: 0, level: 1, behind: 1 });
    expect((await (await call(`${TABLE}/league.csv`)).text()).split('\r\n').slice(0, 4)).toEqual([
      'Season,Game,Rank,Name,Played,Against people,Points,Points a match',
      'Opening season,all,1,Cy,3,3,15,5',
      'Opening season,all,2,Ann,3,3,12.5,4.17',
      'Opening season,all,,Bo,2,2,17.5,8.75',
    ]);
  });

  test('seasons part the league, for each game and over all, and a title outlasts a change of the minimum', async () => {
    await played('old', 1, [ANN, BO], FIRST_WINS);
    await played('king', 11, [BO, ANN], FIRST_WINS);
    await played('wugs', 12, [BO, CY], FIRST_WINS, 'skullywugs');
    await played('alone', 13, [CY, GROG], FIRST_WINS, 'skullywugs');
    await changeTable({}, { seasons: [{ name: 'Spring', startedAt: EVENING + 600_000, minMatchesBefore: 1 }] });

    expect(await leagueRows()).toEqual(['Bo 2 20 false', 'Cy 2 0 false', 'Ann 1 0 false']);
    expect(await leagueRows('game=skull-king')).toEqual(['Bo 1 10 false', 'Ann 1 0 false']);
    expect(await leagueRows('season=opening+season')).toEqual(['Ann 1 10 true', 'Bo 1 0 true']);
    expect(await leagueRows('number=0')).toEqual(['Ann 1 10 true', 'Bo 1 0 true']);
    expect(await json(`${TABLE}/league?season=Spring`)).toMatchObject({
      season: { name: 'Spring' },
      games: ['skullywugs', 'skull-king'],
      seasons: [{ champions: [] }, { number: 0, champions: [{ name: 'Ann', points: 10 }] }],
    });
  });

  test('a merge makes one record, in which a match that both sat in counts once, and undoing it parts them', async () => {
    await played('both', 1, [CY, ANN, BO], { winners: [0], places: [1, 2, 3], scores: null });
    await played('one', 2, [BO, ANN], FIRST_WINS);
    await call(`${TABLE}/results`, { ...PAD, names: ['Ann', 'Cy'] });
    const apart = [await standingRows(), await leagueRows()];
    expect(await json(`${TABLE}/people/records?ids=id-Bo,id-Cy`)).toEqual({
      people: [
        { id: 'id-Bo', matches: 2, wins: 1 },
        { id: 'id-Cy', matches: 2, wins: 1 },
      ],
      together: 1,
    });

    await changeTable({ Cy: { merged: { into: 'id-Bo', madeOwner: false } } });
    expect(await standingRows()).toEqual(['Bo 3 2', 'Ann 3 1']);
    expect(await leagueRows()).toEqual(['Bo 3 20 true', 'Ann 3 10 true']);
    for (const path of ['history', 'history.csv'])
      expect(await (await call(`${TABLE}/${path}`)).text()).not.toMatch(/Cy/);

    await changeTable({});
    expect([await standingRows(), await leagueRows()]).toEqual(apart);
  });

  test("a pad's result stays with its person when another takes the name, also once it is corrected", async () => {
    await call(`${TABLE}/results`, { ...PAD, names: ['Bo', 'Ann'] });
    await changeTable({ Bo: { name: 'Robert' }, Cy: { name: 'Bo' } });
    expect(await standingRows()).toEqual(['Robert 1 1', 'Ann 1 0']);

    await call(`${TABLE}/results`, { ...PAD, names: ['Bo', 'Ann'], scores: [50, 0] });
    await call(`${TABLE}/results`, { ...PAD, id: 'kitchen-2', names: ['Ann', 'Bo'] });
    expect(await standingRows()).toEqual(['Robert 1 1', 'Ann 2 1', 'Bo 1 0']);
  });

  test('a name that was tied to nobody goes to whoever bore it first, unless they played under another', async () => {
    await call(`${TABLE}/results`, { ...PAD, names: ['Gran', 'Ann'] });
    await changeTable({ Bo: { formerNames: ['Gran'] }, Cy: { name: 'Gran' } });
    expect(await standingRows()).toEqual(['Bo 1 1', 'Ann 1 0']);

    await changeTable({ Bo: { formerNames: ['Gran'] } });
    await call(`${TABLE}/results`, { ...PAD, id: 'kitchen-2', names: ['Gran', 'Bo'], scores: [90, 0] });
    expect(await standingRows()).toEqual(['Gran 1 1', 'Bo 2 1', 'Ann 1 0']);
  });

  test('a new name and face show in every past match, and leave its record as it was', async () => {
    const playedBy = [
      { name: 'Bo', bot: null, decisions: 9 },
      { name: 'Cy', bot: null, decisions: 1 },
    ];
    await played('old', 1, [ANN, { ...BO, playedBy }], FIRST_WINS);
    const record = await (await call('matches/old')).text();
    await changeTable({ Ann: { name: 'Annie', look: 77 } });
    const annie = { name: 'Annie', look: 77 };

    expect((await json(`${TABLE}/history`)).entries[0].players).toMatchObject([annie, { name: 'Bo', playedBy }]);
    expect((await json(`${TABLE}/standings`))[0].standings[0]).toMatchObject(annie);
    expect((await json(`${TABLE}/league`)).rows[0]).toMatchObject(annie);
    expect(await json('matches/old/faces')).toEqual({ looks: [77, 1] });
    expect(await json(`${TABLE}/people/faces?name=bo&name=annie`)).toEqual({ looks: [1, 77] });
    expect(await (await call('matches/old')).text()).toBe(record);
  });

  test('each game has its own standings and history, the latest first', async () => {
    await played('king', 1, [ANN, GROG], { ...FIRST_WINS, scores: [10, 0] });
    await played('wugs', 2, [{ ...BO, standIn: true }, ANN], FIRST_WINS, 'skullywugs');

    expect(await json(`${TABLE}/standings`)).toMatchObject([
      { game: 'skullywugs', standings: [{ name: 'Bo', meanScore: null }, { name: 'Ann' }] },
      { game: 'skull-king', standings: [{ name: 'Ann' }, { name: 'Grog' }] },
    ]);
    expect(await json(`${TABLE}/standings?game=skull-king`)).toMatchObject([{ game: 'skull-king' }]);
    expect((await json(`${TABLE}/history?game=skullywugs`)).entries).toEqual([
      {
        id: 'wugs',
        game: 'skullywugs',
        status: 'finished',
        endedAt: '2020-01-01T20:02:00.000Z',
        players: [
          { name: 'Bo', bot: null, standIn: true, look: 1 },
          { name: 'Ann', bot: null, standIn: false, look: 0 },
        ],
        result: FIRST_WINS,
      },
    ]);
  });

  test('pages miss and repeat nothing, though matches end together and more are played meanwhile', async () => {
    const ids = range(300).map((index) => `m${String(index).padStart(3, '0')}`);
    for (const [index, id] of ids.entries()) await played(id, Math.floor(index / 7), [ANN, BO], FIRST_WINS);
    const pages = [await json(`${TABLE}/history?limit=100`)];
    await played('latest', 999, [ANN, BO], FIRST_WINS);
    while (pages.at(-1).next) pages.push(await json(`${TABLE}/history?limit=100&before=${pages.at(-1).next}`));

    expect(pages).toHaveLength(3);
    expect(pages.flatMap(idsIn)).toEqual(ids.toReversed());
    expect(await json(`${TABLE}/standings`)).toMatchObject([{ matches: 301 }]);
  });

  test("a pad's result is corrected or taken back by whoever saved it, or by the host", async () => {
    const saved = await json(`${TABLE}/results`, PAD);
    const tied = await json(`${TABLE}/results`, { ...PAD, scores: [40, 40] });
    const parted = await json(`${TABLE}/results`, { ...PAD, scores: [40, 40], places: [2, 1], token: 'token of Ann' });
    const withdraw = async (token: string) => (await call(`${TABLE}/results/kitchen-1`, { token }, 'DELETE')).status;

    expect([saved, tied, parted].map(({ result }) => result.winners)).toEqual([[0], [0, 1], [1]]);
    expect(await json(`${TABLE}/results`, { ...PAD, token: 'token of Cy' })).toMatchObject({ code: 'not-host' });
    expect(await withdraw('token of Cy')).toBe(404);
    expect((await json(`${TABLE}/history`)).entries).toEqual([{ ...saved, result: parted.result }]);
    expect(await withdraw('token of Bo')).toBe(204);
    expect(await json(`${TABLE}/standings`)).toEqual([]);
  });

  test('a bad result is refused with its cause, and leaves no trace', async () => {
    const faults = [
      [{ token: 'made up' }, 'bad-token', /token/],
      [{ id: 'x' }, 'bad-request', /^id: /],
      [{ game: 'snap' }, 'unknown-game', /no such game/],
      [{ names: ['Bo'], scores: [1] }, 'bad-request', /^names: /],
      [{ names: ['Bo', ' \0 '] }, 'bad-name', /A name needs/],
      [{ names: ['Bo', 'BO'] }, 'bad-name', /Two players are called BO/],
      [{ scores: [1, 2, 3] }, 'bad-request', /^scores: /],
      [{ scores: [1, 2.5] }, 'bad-request', /^scores.1: /],
      [{ places: [2, 1] }, 'bad-request', /do not fit the scores/],
      [{ places: [1, 1_000_000_000] }, 'bad-request', /do not fit the scores/],
      [{ bidsMade: [[true]] }, 'bad-request', /^bidsMade: /],
    ] as const;
    for (const [change, code, message] of faults) {
      const refusal = await json(`${TABLE}/results`, { ...PAD, ...change });
      expect(refusal).toMatchObject({ code, message: expect.stringMatching(message) });
    }
    expect(await json(`${TABLE}/history`)).toEqual({ entries: [], next: null });
  });

  test('a bad address is refused with its cause', async () => {
    const faults = {
      'matches/nothing': 'unknown-match',
      'matches/%00': 'unknown-match',
      'matches/%00/faces': 'unknown-match',
      [`${TABLE}/league?season=Winter`]: 'bad-request',
      [`${TABLE}/league?number=1`]: 'bad-request',
      [`${TABLE}/league.csv?game=snap`]: 'unknown-game',
      [`${TABLE}/people/records`]: 'bad-request',
      [`${TABLE}/people/records?ids=id-Ann,nobody`]: 'unknown-person',
      [`${TABLE}/people/faces`]: 'bad-request',
      'tables/XXXXXX/standings.csv': 'unknown-table',
      [`${TABLE}/history?limit=101`]: 'bad-request',
      [`${TABLE}/history?before=1.%00`]: 'bad-request',
      [`${TABLE}/history?game=%00`]: 'unknown-game',
      [`${TABLE}/standings?offset=-1`]: 'bad-request',
    };
    for (const [path, code] of Object.entries(faults)) expect(await json(path)).toMatchObject({ code });
  });

  test("deleting a table deletes its matches and its pad's results", async () => {
    await playWorkedExample();
    await store.write(claim, { erase: true });
    await store.createTable(sampleTable(CODE));

    expect(await json('matches/first')).toMatchObject({ code: 'unknown-match' });
    expect(idsIn(await json(`${TABLE}/history`))).toEqual([]);
  });
}

describe('records in SQLite', () => recordTests(async () => ({ dataFolder: mkdtempSync(join(folder, 'data-')) })));

describeWith(['postgres'], 'records in PostgreSQL', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());
  recordTests(async () => ({ dataFolder: folder, databaseUrl: await postgres.createDatabase() }));
});
