import { countMatch, standingsOf, type Competitor, type Tallies } from '@three-skulls/shared/engine/standings';
import { foldName } from '@three-skulls/shared/protocol/names';
import { measures } from '@three-skulls/shared/games/registry';
import type { GameStandings } from '@three-skulls/shared/protocol/records';
import { displayName } from '@three-skulls/shared/protocol/table';
import type { StoredPerson } from '@three-skulls/shared/table/stored';
import type { PastMatch, PastPlayer } from '../store/history';

interface Count {
  matches: number;
  tallies: Tallies;
}

/** Standings are counted afresh from the history, so they can never disagree with it. */
export async function countStandings(
  history: AsyncIterable<readonly PastMatch[]>,
  people: readonly StoredPerson[],
): Promise<GameStandings[]> {
  const competitorOf = competitorFinder(people);
  const byGame = new Map<string, Count>();
  for await (const page of history) {
    for (const { game, players, result } of page) {
      if (result === null) continue;
      const count: Count = byGame.get(game) ?? { matches: 0, tallies: new Map() };
      byGame.set(game, count);
      count.matches++;
      countMatch(count.tallies, players.map(competitorOf), result, measures);
    }
  }
  return [...byGame].map(([game, { matches, tallies }]) => ({
    game,
    matches,
    competitors: tallies.size,
    standings: standingsOf(tallies),
  }));
}

/**
 * A person is the same whatever they were called at the time. A bot that is added again is known by its name and
 * level, and a name on a score pad by the person at the table who has it.
 */
function competitorFinder(people: readonly StoredPerson[]): (player: PastPlayer) => Competitor {
  const humans = people.filter(({ bot }) => bot === null);
  const namesById = new Map(humans.map((person) => [person.id, displayName(person)]));
  const idsByName = new Map(humans.map((person) => [foldName(displayName(person)), person.id]));

  return ({ name, bot, personId, standIn = false }) => {
    if (bot !== null) return { key: `bot ${bot} ${name}`, name, bot, standIn };
    const key = personId ?? idsByName.get(foldName(name)) ?? `guest ${foldName(name)}`;
    return { key, name: namesById.get(key) ?? name, bot, standIn };
  };
}
