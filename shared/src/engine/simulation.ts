import { chooseAction, type BotLevel, type Bots } from './bots';
import { viewOf, type Game, type Result, type Rules, type Seat } from './game';
import { itemAt, range } from './lists';
import { decide, startMatch, type Match } from './match';
import { fastRandom } from './random';
import { seedFromText, type Seed } from './seed';
import { mean, meanInterval, percentile, shareInterval, type Interval } from './statistics';

/** A match that needs more decisions than this has stalled. */
const MAX_STEPS = 20_000;

export interface Simulation {
  readonly game: Game;
  /** Already parsed by the game. */
  readonly options: unknown;
  readonly seats: readonly BotLevel[];
  readonly games: number;
  readonly seed: string;
}

/** The clock and the progress report, which pure code has to be handed. */
export interface SimulationHooks {
  /** In milliseconds. */
  now(): number;
  onMatch(played: number): void;
}

export interface SeatReport {
  readonly bot: BotLevel;
  /** Of all matches. A shared victory is divided among its winners. */
  readonly winShare: number;
  readonly winInterval: Interval;
  /** In a race that keeps no score, how far it got. `null` if no match finished. */
  readonly meanScore: number | null;
  readonly scoreInterval: Interval | null;
  /** For each of the game's measures, the share that was made. */
  readonly [share: `${string}Hit`]: number | undefined;
  readonly [interval: `${string}Interval`]: Interval | null | undefined;
  /** Over the decisions that offered a choice. */
  readonly thinkP95Ms: number | null;
}

export interface Report {
  readonly games: number;
  readonly finished: number;
  readonly stalled: number;
  /** How many matches ended in each way that the game has. */
  readonly endings: Readonly<Record<string, number>>;
  readonly decisions: number;
  /** Rules, views and thinking together. */
  readonly decisionsPerSecond: number;
  readonly seats: readonly SeatReport[];
}

/** The running totals of one bot, which moves round the table from match to match. */
interface SeatTally {
  readonly bot: BotLevel;
  wins: number;
  readonly scores: number[];
  /** By measure, one share for each match, since the rounds of a match are not independent of each other. */
  readonly shares: ReadonlyMap<string, number[]>;
  readonly thinkTimes: number[];
}

interface Context {
  readonly rules: Rules;
  readonly bots: Bots;
  readonly hooks: SimulationHooks;
}

/** Lets bots play each other. All but the timings follow from the seed. */
export function simulate({ game, options, seats, games, seed }: Simulation, hooks: SimulationHooks): Report {
  const rules = game.rules(game.rulesVersion, options);
  const context = { rules, bots: game.bots(rules, options), hooks };
  const tallies = seats.map((bot): SeatTally => ({
    bot,
    wins: 0,
    scores: [],
    shares: new Map(game.measures?.map(({ id }) => [id, []])),
    thinkTimes: [],
  }));
  const startedAt = hooks.now();
  const endings = Object.fromEntries((rules.endings?.names ?? []).map((name) => [name, 0]));
  let [finished, decisions] = [0, 0];

  for (let index = 0; index < games; index++) {
    const seated = range(seats.length).map((seat) => itemAt(tallies, (seat + index) % seats.length));
    const { result, step, state } = playMatch(context, seated, seedFromText(`${seed}/${index}`));
    decisions += step;
    if (result !== null) {
      finished++;
      const ending = rules.endings?.nameOf(state) ?? 'finished';
      endings[ending] = (endings[ending] ?? 0) + 1;
      seated.forEach((tally, seat) => addResult(tally, seat, result));
    }
    hooks.onMatch(index + 1);
  }

  const seconds = Math.max(hooks.now() - startedAt, 1) / 1000;
  return {
    games,
    finished,
    stalled: games - finished,
    endings,
    decisions,
    decisionsPerSecond: Math.round(decisions / seconds),
    seats: tallies.map((tally) => reportOn(tally, games)),
  };
}

function playMatch(context: Context, seated: readonly SeatTally[], seed: Seed): Match {
  const { rules, bots, hooks } = context;
  const random = fastRandom(Number.parseInt(seedFromText(seed).slice(0, 8), 16));
  let match = startMatch(rules, seated.length, seed);

  while (match.result === null && match.step < MAX_STEPS) {
    const seat = match.prompts.findIndex((prompt) => prompt !== null);
    const prompt = match.prompts[seat];
    if (!prompt) break;
    const { bot, thinkTimes } = itemAt(seated, seat);
    const question = { view: viewOf(rules, match.state, seat), actions: prompt.actions };

    const askedAt = hooks.now();
    const action = chooseAction(bots, bot, question, random);
    if (prompt.actions.length > 1) thinkTimes.push(hooks.now() - askedAt);

    const verdict = decide(match, seat, action);
    if (!verdict.ok) throw new Error(`The ${bot} bot chose ${JSON.stringify(action)}, which was not on offer.`);
    match = verdict.match;
  }
  return match;
}

function addResult(tally: SeatTally, seat: Seat, result: Result): void {
  const { winners, scores, reached } = result;
  if (winners.includes(seat)) tally.wins += 1 / winners.length;
  const score = (scores ?? reached)?.[seat];
  if (score !== undefined) tally.scores.push(score);
  for (const [id, shares] of tally.shares) {
    const share = mean(result[`${id}Made`]?.[seat]?.map(Number) ?? []);
    if (share !== null) shares.push(share);
  }
}

function reportOn({ bot, wins, scores, shares, thinkTimes }: SeatTally, games: number): SeatReport {
  const measured = [...shares].flatMap(([id, each]): [string, unknown][] =>
    each.length === 0
      ? []
      : [
          [`${id}Hit`, mean(each)],
          [`${id}Interval`, meanInterval(each)?.map((end) => Math.min(1, Math.max(0, end))) ?? null],
        ],
  );
  return {
    bot,
    winShare: wins / games,
    winInterval: shareInterval(wins, games),
    meanScore: mean(scores),
    scoreInterval: meanInterval(scores),
    ...Object.fromEntries(measured),
    thinkP95Ms: percentile(thinkTimes, 0.95),
  };
}
