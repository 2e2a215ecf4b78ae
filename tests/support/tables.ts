import { randomBytes } from 'node:crypto';
import type { BotLevel } from '@three-skulls/shared/engine/bots';
import { viewOf, type GameTypes } from '@three-skulls/shared/engine/game';
import { decide, startMatch, type Match } from '@three-skulls/shared/engine/match';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { seedFromText } from '@three-skulls/shared/engine/seed';
import type { TableSettings } from '@three-skulls/shared/protocol/table';
import { newTable } from '@three-skulls/shared/table/admission';
import { newDevice } from '@three-skulls/shared/table/devices';
import { newBot, newPerson } from '@three-skulls/shared/table/people';
import { chooseRuleset } from '@three-skulls/shared/table/rulesets';
import type { StoredDecision, StoredPerson } from '@three-skulls/shared/table/stored';
import { readSettings } from '../../server/src/settings';
import { openStore, type Store, type StorePlace } from '../../server/src/store/open-store';
import { contextNow, hashToken, newToken } from '../../server/src/table/services';

export interface Scene<Types extends GameTypes = GameTypes> {
  game: string;
  options?: unknown;
  /** By seat. The first person is the host. */
  players: (string | { bot: BotLevel })[];
  settings?: Partial<TableSettings>;
  /** Any text. The same text deals the same cards and rolls the same dice. */
  seed?: string;
  /** Plays on until this holds. If the match ends first, it tries other seeds. */
  until?: (match: Match<Types>) => boolean;
  /** Answers on the way there. Where it gives `undefined`, the Normal bot answers. */
  choose?: (match: Match<Types>, seat: number) => Types['action'] | undefined;
}

const MOST_SEEDS_TRIED = 2000;
const context = contextNow(readSettings({}).tableLimits);

/** Writes a seeded match straight into a server's store, at any moment of play. People then join by their tokens. */
export async function prepareTable<Types extends GameTypes = GameTypes>(place: StorePlace, scene: Scene<Types>) {
  const { game, options, settings } = scene;
  const blank = newTable({ name: 'Host', game, options, pace: 'instant', ...settings }, '', context);
  const { people, tokens } = gather(scene.players);
  const { match, decisions } = playUpTo(scene);

  const matchId = randomBytes(12).toString('base64url');
  const table = {
    ...blank,
    people,
    hostId: people.find((person) => !person.bot)!.id,
    match: { id: matchId, seats: people.map(({ id }) => ({ personId: id, resigned: false })), paused: false },
    lastMatchId: match.result ? matchId : null,
  };
  const players = people.map(({ id, name, bot }) => ({ personId: id, name, bot, standIn: false }));
  const terms = { game, rulesVersion: chooseRuleset(game, options).version, options: table.options, seed: match.seed };

  await withStore(place, async (store) => {
    await store.createTable(blank);
    const { claim } = (await store.claimTable(table.code))!;
    await store.write(claim, { table, start: { ...terms, id: matchId, players, startedAt: Date.now() } });
    await Promise.all(decisions.map((taken, step) => store.write(claim, { decision: { ...taken, matchId, step } })));
    const { result } = match;
    if (result)
      await store.write(claim, { end: { matchId, status: 'finished', result, players, endedAt: Date.now() } });
  });
  return { code: table.code, matchId, tokens, match, decisions };
}

/** `tokens` is by seat, with an empty one for each bot. */
function gather(players: Scene['players']) {
  const people: StoredPerson[] = [];
  const tokens = players.map((player) => (typeof player === 'string' ? newToken() : ''));
  players.forEach((player, seat) => {
    const person =
      typeof player === 'string'
        ? {
            ...newPerson(people, player, context.random),
            devices: [newDevice(hashToken(tokens[seat]), context.random)],
            trust: 'regular' as const,
            owner: people.every(({ bot }) => bot),
          }
        : newBot(people, player.bot, context.random);
    people.push({ ...person, played: true });
  });
  return { people, tokens };
}

function playUpTo<Types extends GameTypes>(scene: Scene<Types>) {
  const { seed = 'scene', until = () => true, choose = () => undefined } = scene;
  const { rules, bots } = chooseRuleset(scene.game, scene.options);
  for (let attempt = 0; attempt < MOST_SEEDS_TRIED; attempt++) {
    const random = fastRandom(attempt);
    const decisions: StoredDecision[] = [];
    let match = startMatch(
      rules,
      scene.players.length,
      seedFromText(attempt ? `${seed} ${attempt}` : seed),
    ) as Match<Types>;
    while (!until(match) && !match.result) {
      const seat = match.prompts.findIndex(Boolean);
      const { actions, openedAt } = match.prompts[seat]!;
      const action = choose(match, seat) ?? bots.normal({ view: viewOf(rules, match.state, seat), actions }, random);
      const verdict = decide(match, seat, action);
      if (!verdict.ok) throw new Error(`Seat ${seat} may not ${JSON.stringify(action)}.`);
      const by = typeof scene.players[seat] === 'string' ? 'player' : 'bot';
      decisions.push({ seat, action: verdict.action, by, openedAt, clockMs: 0 });
      match = verdict.match;
    }
    if (until(match)) return { match, decisions };
  }
  throw new Error('No match came to the moment asked for.');
}

/** A match's decisions as the store has them. */
export function storedDecisions(place: StorePlace, matchId: string) {
  return withStore(place, async (store) => (await store.readMatch(matchId))!.decisions);
}

let lastVisit: Promise<unknown> = Promise.resolve();

/** One at a time: two connections to SQLite in one thread would wait on each other for ever. */
export function withStore<Outcome>(place: StorePlace, work: (store: Store) => Promise<Outcome>) {
  const visit = lastVisit.then(async () => {
    const store = await openStore(place);
    return work(store).finally(() => store.close());
  });
  lastVisit = visit.catch(() => {});
  return visit;
}
