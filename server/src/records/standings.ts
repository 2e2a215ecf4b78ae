import { enterMatch, standingsOf, type Competitor, type Ledger } from '@three-skulls/shared/engine/standings';
import { foldName } from '@three-skulls/shared/protocol/names';
import type { GameStandings } from '@three-skulls/shared/protocol/records';
import { displayName } from '@three-skulls/shared/protocol/table';
import type { StoredPerson } from '@three-skulls/shared/table/stored';
import type { PastMatch, PastPlayer } from '../store/history';

interface Count {
  matches: number;
  ledger: Ledger;
}

/** Standings are counted afresh from the history, so they can never disagree with it. */
export async function countStandings(
  history: AsyncIterable<readonly PastMatch[]>,
  people: readonly StoredPerson[],
): Promise<GameStandings[]> {
  const competitorOf = recogniser(people);
  const byGame = new Map<string, Count>();
  for await (const page of history) {
    for (const { game, players, result } of page) {
      if (result === null) continue;
      const count: Count = byGame.get(game) ?? { matches: 0, ledger: new Map() };
      byGame.set(game, count);
      count.matches++;
      enterMatch(count.ledger, players.map(competitorOf), result);
    }
  }
  return [...byGame].map(([game, { matches, ledger }]) => ({
    game,
    matches,
    competitors: ledger.size,
    standings: standingsOf(ledger),
  }));
}

/**
 * A person is the same whatever they were called at the time. A bot that is added again is known by its name and
 * level, and a name on a score pad by the person at the table who has it.
 */
function recogniser(people: readonly StoredPerson[]): (player: PastPlayer) => Competitor {
  const humans = people.filter(({ bot }) => bot === null);
  const namesById = new Map(humans.map((person) => [person.id, displayName(person)]));
  const idsByName = new Map(humans.map((person) => [foldName(displayName(person)), person.id]));

  return ({ name, bot, personId, standIn = false }) => {
    if (bot !== null) return { key: `bot ${bot} ${name}`, name, bot, standIn };
    const key = personId ?? idsByName.get(foldName(name)) ?? `guest ${foldName(name)}`;
    return { key, name: namesById.get(key) ?? name, bot, standIn };
  };
}
