import { viewOf } from '@three-skulls/shared/engine/game';
import { decide, startMatch, type Match } from '@three-skulls/shared/engine/match';
import { fastRandom, pick, type Random } from '@three-skulls/shared/engine/random';
import { rulesetOf } from '@three-skulls/shared/table/rulesets';
import type { TableConnection } from '../../client/src/connection';
import { join, open, sensibleAction } from '../support/clients';
import { caughtUp, GAMES } from '../support/company';
import { serverForTests } from '../support/server';
import { prepareTable, withStore } from '../support/tables';

const SEEDS = Number(process.env.SOAK_SEEDS ?? 2);
const TURNS = 250;
const MOST_PEOPLE = 7;

const server = serverForTests();

/** A table whose people come, go and change places, beside a copy of its match that no socket has touched. */
class Soak {
  people: TableConnection[] = [];
  match!: Match;
  /** Nobody may see two hands in one match, or approve their own request. */
  private barred = new Set<string>();
  readonly done = new Set<string>();

  constructor(private readonly random: Random) {}

  get host() {
    return this.people[0];
  }

  async begin() {
    this.people = [await open(server, { game: GAMES[0], graceSeconds: 600 })];
    for (const name of ['Bo', 'Cy', 'Di']) this.people.push(await join(server, this.host.code, { name, watch: true }));
    await this.startAnother();
  }

  /** Another game, with other people in the seats. */
  async startAnother() {
    const { host, random } = this;
    await host.abandon();
    await host.choose({ game: pick(GAMES, random) });
    for (const { personId } of this.people) await host.setSeated(false, personId);
    const players = new Set<TableConnection>();
    for (const seats = 2 + random.below(3); players.size < seats;) players.add(pick(this.people, random));
    for (const { personId } of players) await host.setSeated(true, personId);
    await host.start();
    this.barred = new Set([host, ...players].map(({ personId }) => personId));

    const { id, game, options } = host.table.match!;
    const { seed } = (await withStore(server, (store) => store.readMatch(id)))!;
    this.match = startMatch(rulesetOf(game, options).rules, players.size, seed);
  }

  async move() {
    const player = pick(
      this.people.filter(({ prompt }) => prompt),
      this.random,
    );
    const action = sensibleAction(player);
    await player.act(player.prompt!.id, action);
    this.match = (decide(this.match, player.seat!, action) as { match: Match }).match;
  }

  async joinLate() {
    if (this.people.length === MOST_PEOPLE)
      await this.people.find(({ seat }, index) => index && seat === null)!.leave();
    this.people = this.people.filter(({ status }) => status === 'connected');
    this.people.push(await join(server, this.host.code, { name: 'Late', watch: true }));
  }

  async rejoin() {
    const index = this.random.below(this.people.length);
    const { code, token } = this.people[index];
    if (this.random.below(2)) await this.people[index].close();
    this.people[index] = await join(server, code, { token });
  }

  /** While the match is paused, a player resigns and a spectator who has not played takes the seat. */
  async changePlaces() {
    const { host } = this;
    const heir = this.people.find(({ personId }) => !this.barred.has(personId));
    if (!heir) return;
    this.barred.add(heir.personId);
    const player = pick(
      this.people.filter(({ seat }) => seat !== null),
      this.random,
    );
    const seat = player.seat!;
    await host.setPaused(true);
    await player.resign();
    await heir.askForSeat(seat);
    await host.answerSeatRequest(heir.personId, true);
    await host.setPaused(false);
  }

  async takeTurn() {
    const upheavals = ['joinLate', 'rejoin', 'rejoin', 'changePlaces', 'changePlaces', 'startAnother'] as const;
    const next = this.match.result ? 'startAnother' : (upheavals[this.random.below(40)] ?? 'move');
    await this[next]();
    this.done.add(next);
    await Promise.all(this.people.map(caughtUp));
  }
}

test.each([...Array(SEEDS).keys()])(
  "each client's decoded state is its view, whoever comes and goes (seed %d)",
  async (seed) => {
    const soak = new Soak(fastRandom(seed));
    await soak.begin();
    await Promise.all(soak.people.map(caughtUp));
    for (let turn = 0; turn < TURNS; turn++) {
      await soak.takeTurn();
      const { rules, state, step, prompts, result } = soak.match;
      for (const person of soak.people) {
        const seat = soak.host.table.seats.findIndex(({ personId }) => personId === person.personId);
        expect([person.seat, person.step, person.result]).toEqual([seat < 0 ? null : seat, step, result]);
        expect(person.view).toEqual(viewOf(rules, state, person.seat));
        expect(person.prompt?.actions).toEqual(prompts[seat]?.actions);
      }
    }
    expect(soak.done.size).toBe(5);
  },
);

test.each(GAMES)('the largest state of %s reaches a late spectator and a returning player whole', async (game) => {
  const { max } = rulesetOf(game, (await open(server, { game })).table.plan.options).next.seats;
  const scene = { game, players: [...'ABCDEFGH'].slice(0, max), seed: 'largest' };
  const sizes: number[] = [];
  await prepareTable(server, {
    ...scene,
    until({ rules, state, step, result }) {
      sizes[step] = result ? 0 : JSON.stringify(viewOf(rules, state, 0)).length;
      return result !== null;
    },
  });
  const largestAt = sizes.indexOf(Math.max(...sizes));
  const { code, tokens, match } = await prepareTable(server, { ...scene, until: ({ step }) => step === largestAt });

  const viewer = await join(server, code, { name: 'Late', watch: true });
  const player = await join(server, code, { token: tokens[0] });
  expect(viewer.view).toEqual(viewOf(match.rules, match.state, null));
  expect(player.view).toEqual(viewOf(match.rules, match.state, 0));
});
