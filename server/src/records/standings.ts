import { itemAt } from '@three-skulls/shared/engine/lists';
import { countMatch, standingsOf, type Tallies } from '@three-skulls/shared/engine/standings';
import { measures } from '@three-skulls/shared/games/registry';
import type { GameStandings, PeopleRecords } from '@three-skulls/shared/protocol/records';
import { requireHuman } from '@three-skulls/shared/table/people';
import type { StoredTable } from '@three-skulls/shared/table/stored';
import type { PastMatch } from '../store/history';
import { identifierFor } from './identity';

interface Count {
  matches: number;
  tallies: Tallies;
}

/** Standings are counted afresh from the history, so they can never disagree with it. */
export async function countStandings(
  history: AsyncIterable<readonly PastMatch[]>,
  table: StoredTable,
): Promise<GameStandings[]> {
  const identify = identifierFor(table);
  const byGame = new Map<string, Count>();
  for await (const page of history) {
    for (const { game, players, result } of page) {
      if (result === null) continue;
      const count: Count = byGame.get(game) ?? { matches: 0, tallies: new Map() };
      byGame.set(game, count);
      count.matches++;
      const competitors = identify(players).map(({ key, name, look, bot }, seat) => {
        return { key, name, look, bot, standIn: itemAt(players, seat).standIn ?? false };
      });
      countMatch(count.tallies, competitors, result, measures);
    }
  }
  return [...byGame].map(([game, { matches, tallies }]) => ({
    game,
    matches,
    competitors: tallies.size,
    standings: standingsOf(tallies),
  }));
}

/** What merging these people would bring together. */
export async function countPeopleRecords(
  history: AsyncIterable<readonly PastMatch[]>,
  table: StoredTable,
  ids: readonly string[],
): Promise<PeopleRecords> {
  const identify = identifierFor(table);
  const people = ids.map((id) => ({ id: requireHuman(table, id).id, matches: 0, wins: 0 }));
  let together = 0;
  for await (const page of history) {
    for (const { players, result } of page) {
      if (result === null) continue;
      const keys = identify(players).map(({ key }) => key);
      const seated = people.filter(({ id }) => keys.includes(id));
      for (const person of seated) {
        person.matches++;
        if (result.winners.some((seat) => keys[seat] === person.id)) person.wins++;
      }
      if (seated.length === people.length) together++;
    }
  }
  return { people, together };
}
