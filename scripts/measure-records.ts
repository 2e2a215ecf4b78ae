/** Times a table's history, standings and league after 10,000 matches, over HTTP from the built server on SQLite. */
import { existsSync, readFileSync } from 'node:fs';
import { openStore } from '@three-skulls/server/store/open-store';
import { sampleStart, sampleTable } from '@three-skulls/server/store/testing/samples';
import { placesBy, range } from '@three-skulls/shared/engine/lists';
import { fastRandom, shuffle, type Random } from '@three-skulls/shared/engine/random';
import { percentile } from '@three-skulls/shared/engine/statistics';
import { newPerson } from '@three-skulls/shared/table/people';
import type { StoredPlayer, TableChange } from '@three-skulls/shared/table/stored';
import { startServer } from '../tests/support/server';

const MATCHES = 10_000;
const [PEOPLE, SEATS, ROUNDS, SEASONS] = [12, 6, 10, 5];
const TRIALS = 15;
const CODE = 'CDFHJK';
const FIRST_NIGHT = Date.UTC(2020, 0, 1);
const HOUR_MS = 3_600_000;

const ROUTES = {
  'Newest page of history': 'history',
  'Oldest page of history': `history?before=${FIRST_NIGHT + 20 * HOUR_MS}.0`,
  'History of a game never played': 'history?game=skullywugs',
  Standings: 'standings',
  League: 'league',
  'League, in a past season and one game': 'league?number=0&game=skull-king',
  'Standings as CSV': 'standings.csv',
  'Whole history as CSV': 'history.csv',
};

/** The results are drawn at random: these routes read no decisions, so none are stored. */
function madeUpMatch(index: number, random: Random): TableChange {
  const seated = shuffle(range(PEOPLE), random).slice(0, SEATS);
  const players = seated.map((person): StoredPlayer => ({
    personId: `person-${person}`,
    name: `Pirate ${person}`,
    look: person,
    bot: null,
    standIn: false,
  }));
  const scores = seated.map(() => 10 * random.below(60) - 200);
  const places = placesBy(scores.map((score) => [score]));
  const winners = range(SEATS).filter((seat) => places[seat] === 1);
  const bidsMade = seated.map(() => range(ROUNDS).map(() => random.below(2) === 0));
  const [matchId, endedAt] = [`match-${index}`, FIRST_NIGHT + index * HOUR_MS];
  return {
    start: { ...sampleStart(matchId), players },
    end: { matchId, status: 'finished', players, endedAt, result: { winners, places, scores, bidsMade } },
  };
}

async function fillTable(dataFolder: string): Promise<void> {
  const store = await openStore({ dataFolder });
  const random = fastRandom(1);
  const people = range(PEOPLE).map((person) => ({
    ...newPerson([], `Pirate ${person}`, random),
    id: `person-${person}`,
  }));
  // Half of the matches fall in the current season, and the rest in those whose champions are shown.
  const seasons = range(SEASONS).map((season) => ({
    name: `Season ${season + 1}`,
    startedAt: FIRST_NIGHT + (((season + 1) * MATCHES) / (2 * SEASONS)) * HOUR_MS,
  }));
  await store.createTable(sampleTable(CODE, { people, seasons, hostId: 'person-0' }));
  const loaded = await store.claimTable(CODE);
  if (!loaded) throw new Error('The table was not stored.');
  await Promise.all(range(MATCHES).map((index) => store.write(loaded.claim, madeUpMatch(index, random))));
  await store.close();
}

async function millisecondsFor(url: string): Promise<number> {
  const startedAt = performance.now();
  const response = await fetch(url);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return performance.now() - startedAt;
}

/** The longest wait for a small request, of those sent while the large one is being answered. */
async function holdUpBy(url: string, site: string): Promise<number> {
  let [longest, answered] = [0, false];
  const request = millisecondsFor(url).finally(() => (answered = true));
  while (!answered) longest = Math.max(longest, await millisecondsFor(`${site}api/site`));
  await request;
  return longest;
}

/** The time that the server's main thread has spent on a core, which other work on the machine adds little to. */
async function cpuMillisecondsFor(url: string, statsFile: string): Promise<number> {
  const nanoseconds = (): number => Number.parseInt(readFileSync(statsFile, 'utf8'), 10);
  const before = nanoseconds();
  await millisecondsFor(url);
  return (nanoseconds() - before) / 1e6;
}

async function medianOf(trial: () => Promise<number>): Promise<number> {
  const samples = [];
  while (samples.length < TRIALS) samples.push(await trial());
  return Math.round(percentile(samples, 0.5) ?? NaN);
}

const server = await startServer();
try {
  await fillTable(server.dataFolder);
  // Only Linux has it.
  const statsFile = `/proc/${server.child.pid}/schedstat`;
  const report: Record<string, object> = {};
  for (const [title, route] of Object.entries(ROUTES)) {
    const url = `${server.url}api/tables/${CODE}/${route}`;
    report[title] = {
      'Takes (ms)': await medianOf(() => millisecondsFor(url)),
      ...(existsSync(statsFile) && { 'CPU (ms)': await medianOf(() => cpuMillisecondsFor(url, statsFile)) }),
      'Holds up others (ms)': await medianOf(() => holdUpBy(url, server.url)),
    };
  }
  console.table(report);
} finally {
  await server.stop();
}
