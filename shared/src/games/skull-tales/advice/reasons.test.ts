import type { Action } from '../actions';
import { builtInPack } from '../pack/built-in';
import { stepsOfBotMatch } from '../testing/bot-match';
import { position } from '../testing/position';
import { reasonFor } from './reasons';

type Match = ReturnType<typeof position>;

function why(match: Match, choice: object, other?: object) {
  const { view, actions } = match.question();
  const [one, rival] = [choice, other].map((fields) => {
    if (!fields) return null;
    const fits = (action: Action) => Object.entries(fields).every(([key, value]) => action[key] === value);
    return { action: actions.find(fits)!, figures: {} };
  });
  return reasonFor(match.pack, { shared: view.shared, own: view.own! }, one!, rival);
}

const moveTo = (match: Match, square: string) => ({ type: 'move', to: match.square(square) });

describe('a square', () => {
  const corridor = (loot = {}) =>
    position({
      map: '.e .  .  .a .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .b',
      gangs: [{ a: { movement: 4 } }, { b: { movement: 1 } }],
      enemies: { e: { movement: 2 } },
      scenario: 1,
      loot,
    });

  test('is called out of reach only if the foe then cannot attack', () => {
    const match = corridor();
    expect(why(match, moveTo(match, 'H1'))).toEqual({ code: 'out-of-reach', figure: match.figure('e').id });
    match.does('a', 'move', 'H1');
    // With no dice given, any attack would fail the test.
    match.endRound();
    expect(match.told('rolled')).toEqual([]);

    const nearer = corridor();
    expect(why(nearer, moveTo(nearer, 'B1'))).toEqual({ code: 'closes-in', figure: nearer.figure('e').id });
  });

  test('can be both safe and next to the Goal', () => {
    const match = corridor({ I1: 'goal' });
    expect(why(match, moveTo(match, 'H1'))).toEqual({ code: 'safe-by-goal', figure: match.figure('e').id });
  });

  test('with the Goal on it says so', () => {
    const match = corridor({ H1: 'goal' });
    expect(why(match, moveTo(match, 'H1'), moveTo(match, 'G1'))).toEqual({ code: 'on-goal' });
    expect(why(match, moveTo(match, 'G1'), moveTo(match, 'H1'))?.code).not.toBe('beside-goal');
    match.does('a', 'move', 'H1');
    expect(why(match, { type: 'pick-up' })).toEqual({ code: 'takes-goal' });
  });

  test('is measured against where the other choice would end', () => {
    const match = corridor({ P1: 'goal' });
    expect(why(match, moveTo(match, 'H1'), moveTo(match, 'G1'))).toMatchObject({
      code: expect.stringMatching(/^(nearer-goal|out-of-reach)$/),
    });
    expect(why(match, moveTo(match, 'C1'), moveTo(match, 'H1'))).toMatchObject({ code: 'nearer-foe' });
  });
});

describe('an attack', () => {
  const brawl = (c = {}) =>
    position({ map: '.b .a .c', gangs: [{ a: { melee: { dice: 2, damage: 1 } } }, { b: { wounds: 3 }, c }] });
  const strike = (match: Match, card: string) => ({ type: 'melee', target: match.figure(card).id });

  test('gives its exact odds, but not against a better one', () => {
    const match = brawl();
    const figure = match.figure('b').id;
    expect(why(match, strike(match, 'b'), strike(match, 'c'))).toEqual({ code: 'may-defeat', figure, chance: 0.75 });
    expect(why(match, strike(match, 'c'), strike(match, 'b'))).toBeNull();
  });

  test('on whoever carries the Goal says so', () => {
    const match = brawl({ goals: 1 });
    expect(why(match, strike(match, 'c'), strike(match, 'b'))).toMatchObject({ code: 'hits-carrier' });
  });
});

test('ending the turn saves Destiny only if the other choice would spend it', () => {
  const match = position({ map: '.a .b', gangs: [{ a: { wounds: 1 } }, { b: {} }], destiny: [2, 0] });
  expect(why(match, { type: 'end-turn' }, { type: 'heal' })).toEqual({ code: 'keeps-destiny' });
  expect(why(match, { type: 'end-turn' }, { type: 'melee' })).toBeNull();
  expect(why(match, { type: 'end-turn' })).toBeNull();
  expect(why(match, { type: 'heal' })).toEqual({ code: 'heals', figure: match.figure('a').id, count: 3 });
});

test('with both actions spent, ending the turn saves Destiny', () => {
  const match = position({ map: '.a .  .  .  .b', gangs: [{ a: {} }, { b: {} }], destiny: [2, 0] });
  for (const square of ['B1', 'C1']) match.does('a', 'move', square);
  expect(why(match, { type: 'end-turn' })).toEqual({ code: 'keeps-destiny' });
});

test('gear that heals says whom', () => {
  const match = position({ map: '.a .  .b', gangs: [{ a: { wounds: 3, gear: ['grog'] } }, { b: {} }] });
  expect(why(match, { type: 'use' })).toEqual({ code: 'heals', figure: match.figure('a').id, count: 1 });
  match.does('a', 'use', 'a');
  expect(match.figure('a').wounds).toBeLessThan(3);
});

test('an area and a concession have a reason, and only a gang that is behind is told that it cannot catch up', () => {
  const codes = new Set<string>();
  for (const scenario of [1, 2, 3]) {
    for (const { field, seat, action, match, rules } of stepsOfBotMatch({ scenario, seats: 2, seed: 1 })) {
      if (action.type !== 'area' && field.battle.phase.kind !== 'concede') continue;
      const view = { shared: field.battle, own: rules.ownView(match.state, seat) };
      const codeOf = (one: Action) => reasonFor(builtInPack(), view, { action: one, figures: {} }, null)?.code;
      codes.add(codeOf(action)!);
      if (action.type !== 'concede') continue;
      const gangs = field.battle.gangs.with(seat, { ...field.battle.gangs[seat], points: 99 });
      view.shared = { ...field.battle, gangs };
      expect([codeOf(action), codeOf({ type: 'pass' })]).toEqual([undefined, 'plays-on']);
    }
  }
  expect([...codes].sort()).toEqual(['any-area', 'is-lost']);
});
