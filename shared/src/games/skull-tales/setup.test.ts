import { decide, startMatch, type Match } from '../../engine/match';
import { seedFromText } from '../../engine/seed';
import { skullTales } from './game';
import { builtInPack } from './pack/built-in';
import { fieldOf } from './rules/field';
import { startingDestiny } from './rules/gangs';
import { attributesOf } from './rules/stats';
import type { SkullTalesTypes } from './types';

type Tales = Match<SkullTalesTypes>;

function begin(seats: number, options = {}, seed = 'draft') {
  return startMatch(
    skullTales.rules(skullTales.rulesVersion, skullTales.options.parse(options)),
    seats,
    seedFromText(seed),
  );
}

function firstChoice(match: Tales, seat = match.prompts.findIndex(Boolean)) {
  const verdict = decide(match, seat, match.prompts[seat]!.actions[0]);
  if (!verdict.ok) throw new Error(verdict.code);
  return verdict.match;
}

function playUntil(match: Tales, holds: (match: Tales) => boolean, seen: Tales[] = []) {
  while (!holds(match)) seen.push((match = firstChoice(match)));
  return match;
}

const isDrafted = ({ state }: Tales) => state.battle.phase.kind !== 'draft';
const isDeployed = ({ state }: Tales) => state.battle.round === 1;

test.each([
  [2, 10],
  [3, 7],
  [4, 5],
])('%i players are dealt %i cards each, never Ember or Roger', (seats, size) => {
  const dealt = begin(seats).state.drafters.map(({ hand }) => hand);
  expect(dealt.map((hand) => hand.length)).toEqual(Array(seats).fill(size));
  expect(new Set([...dealt.flat(), 'ember', 'roger']).size).toBe(seats * size + 2);
});

test('everyone picks at once, and the rest pass to the right when the last has picked', () => {
  const dealt = begin(3);
  const left = dealt.state.drafters.map(({ hand }) => hand.slice(1));
  const waiting = firstChoice(firstChoice(dealt, 2), 0);
  expect(waiting.prompts.map(Boolean)).toEqual([false, true, false]);
  expect(firstChoice(waiting).state.drafters.map(({ hand }) => hand)).toEqual([left[1], left[2], left[0]]);
});

test.each([
  [95, 0],
  [89, 0],
  [88, 1],
  [85, 2],
  [84, 3],
  [70, 3],
])('a gang that costs %i starts with %i Destiny', (value, destiny) => {
  expect(startingDestiny(value)).toBe(destiny);
});

test('after three picks the gangs are shown, and companions join for free', () => {
  const { gangs, figures } = playUntil(begin(3), isDrafted).state.battle;
  const costOf = (id: string) => builtInPack().pirates.find((card) => card.id === id)!.cost;
  const seatOf = (card: string) => figures.find((figure) => figure.card === card)!.seat;
  expect(gangs.map(({ value }) => value)).toEqual(
    gangs.map(({ cards: [one, two, three] }) => costOf(one) + costOf(two) + costOf(three)),
  );
  expect([seatOf('ember'), seatOf('roger')]).toEqual([seatOf('anne'), seatOf('jolly')]);
});

test('the cheapest gang chooses the scenario, and gangs deploy from the cheapest up in the areas in use', () => {
  const drafted = playUntil(begin(3), isDrafted);
  const values = drafted.state.battle.gangs.map(({ value }) => value);
  const cheapestFirst = [0, 1, 2].sort((one, other) => values[one] - values[other]);
  expect(drafted.state.battle.phase).toEqual({ kind: 'scenario', seat: cheapestFirst[0] });

  const seen: Tales[] = [];
  playUntil(drafted, isDeployed, seen);
  const choosing = seen.filter(({ state }) => state.battle.phase.kind === 'area');
  expect(choosing.map(({ prompts }) => prompts.findIndex(Boolean))).toEqual(cheapestFirst);
  expect(choosing.map(({ prompts }) => prompts.find(Boolean)!.actions.length)).toEqual([3, 2, 1]);
});

describe.each([
  { scenario: 1, rounds: 8, goals: 1, coins: 0, extra: ['bounty-hunter'] },
  { scenario: 2, rounds: 7, goals: 4, coins: 0, extra: ['darkclaw', 'longshadow'] },
  { scenario: 3, rounds: 7, goals: 0, coins: 2, extra: ['bounty-hunter'] },
])('Scenario $scenario', ({ scenario, rounds, goals, coins, extra }) => {
  const fieldFor = (seats: number) =>
    fieldOf(builtInPack(), playUntil(begin(seats, { scenario }), isDeployed).state.battle);
  const enemiesOf = (seats: number) => fieldFor(seats).battle.figures.filter(({ seat }) => seat === null);

  test('is set out with its rounds, Goals, Coins and gear', () => {
    const field = fieldFor(2);
    const { loot, gangs } = field.battle;
    expect([field.scenario.rounds, loot.filter(({ item }) => item === 'goal').length, gangs[0].coins]).toEqual([
      rounds,
      goals,
      coins,
    ]);
    expect(loot.length - goals).toBe(field.board.gear.length);
    expect(enemiesOf(2).every(({ asleep }) => asleep === (scenario === 3))).toBe(true);
  });

  test('has more Enemies for three players, and harder ones for four', () => {
    const posts = enemiesOf(2).map(({ post }) => post);
    const added = enemiesOf(3).filter(({ post }) => !posts.includes(post));
    expect([...new Set(added.map(({ card }) => card))].sort()).toEqual(extra);
    const cardOf = ({ card }: { card: string }) => builtInPack().enemies.find(({ id }) => id === card)!;
    expect(enemiesOf(3).map((enemy) => attributesOf(fieldFor(3), enemy))).toEqual(
      enemiesOf(3).map((enemy) => cardOf(enemy).normal),
    );
    expect(enemiesOf(4).map((enemy) => attributesOf(fieldFor(4), enemy))).toEqual(
      enemiesOf(4).map((enemy) => cardOf(enemy).hard),
    );
  });
});
