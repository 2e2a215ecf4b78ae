import { position, ROUNDS } from './testing/position';

const DUEL = [{ a: {} }, { z: {} }];

describe('Scenario I', () => {
  test('the Goal is taken only from its own square', () => {
    const match = position({ map: '1  .a .* .  .  2z', gangs: DUEL, scenario: 1 });
    expect(match.choices('a', 'pick-up')).toEqual([]);
    match.does('a', 'move', 'C1');
    match.does('a', 'pick-up', 'C1');
    expect(match.figure('a').goals).toBe(1);
  });

  test('leaving by their own area, for one point of movement, wins at once whatever the points', () => {
    const match = position({
      map: '1  .  .a 2  .  .z',
      gangs: [{ a: { goals: 1 } }, { z: {} }],
      scenario: 1,
      points: [0, 20],
    });
    expect(match.choices('a', 'escape')).toEqual([]);
    match.does('a', 'move', 'B1');
    match.does('a', 'escape');
    expect(match.result).toEqual({ winners: [0], places: [1, 2], scores: [10, 20] });
  });

  test.each([
    ['carried, the Goal is worth 10', '1  .a .  .z', 1, [10, 9]],
    ['on the ground, even in an area, it is worth nothing', '1* .a .  .z', 0, [0, 9]],
  ])('at the end, %s', (_, map, goals, scores) => {
    const match = position({ map, gangs: [{ a: { goals } }, { z: {} }], scenario: 1, round: ROUNDS, points: [0, 9] });
    match.endRound();
    expect(match.result).toMatchObject({ scores });
  });
});

describe('Scenario II', () => {
  const HOARDS = '1* 1* 1* .a 2* .  .z';

  test('a Pirate carries two tokens at most, and may rob a rival area', () => {
    const match = position({ map: '1  2* .a 2* .  .z', gangs: [{ a: { goals: 1 } }, { z: {} }], scenario: 2 });
    match.does('a', 'pick-up', 'B1');
    expect([match.figure('a').goals, match.choices('a', 'pick-up')]).toEqual([2, []]);
  });

  test('one Pick Up takes two Goals, but not one that is home already', () => {
    const goalsTaken = (map: string, version?: number) => {
      const match = position({ map, gangs: DUEL, scenario: 2, version });
      match.does('a', 'pick-up', 'D1');
      return match.figure('a').goals;
    };
    expect(goalsTaken('1  2* .a 2* .  .z')).toBe(2);
    expect(goalsTaken('1  1* .a 2* .  .z')).toBe(1);
    expect(goalsTaken('1  2* .a 2* .  .z', 1)).toBe(1);
  });

  test('a carrier who gets home sets the Goal down, and all four there win at once', () => {
    const match = position({ map: HOARDS, gangs: DUEL, scenario: 2 });
    match.does('a', 'pick-up', 'E1');
    match.does('a', 'move', 'C1');
    expect([match.battle.phase, match.result!.winners]).toMatchObject([{ ending: 'all-goals' }, [0]]);
  });

  test('in version 1 that takes a Drop', () => {
    const match = position({ map: HOARDS, gangs: DUEL, scenario: 2, destiny: [1], version: 1 });
    match.does('a', 'pick-up', 'E1');
    match.does('a', 'move', 'C1');
    match.take({ type: 'extra-action' });
    match.does('a', 'drop');
    expect([match.battle.phase, match.result!.winners]).toMatchObject([{ ending: 'all-goals' }, [0]]);
  });

  test('at the end most tokens wins, whatever the points', () => {
    const match = position({ map: HOARDS, gangs: DUEL, scenario: 2, round: ROUNDS, points: [0, 30] });
    match.endRound();
    expect(match.result).toEqual({ winners: [0], places: [1, 2], scores: [15, 35] });
  });

  test('points break a tie, with 5 for a token that is carried', () => {
    const match = position({
      map: '1* .a .  .z 2*',
      gangs: [{ a: {} }, { z: { goals: 1 } }],
      scenario: 2,
      round: ROUNDS,
      points: [4, 0],
    });
    match.endRound();
    expect(match.result).toEqual({ winners: [1], places: [2, 1], scores: [9, 10] });
  });
});

describe('Scenario III', () => {
  function lastManDown(map = '1a .z .  2  2') {
    const match = position({ map, gangs: [{ a: {} }, { z: { wounds: 3 } }], coins: [2, 2] });
    match.does('a', 'melee', 'z', [6, 6]);
    return match;
  }

  test('a Coin goes to the killer, who still scores, and the Pirate returns next round with half their Health', () => {
    const match = lastManDown();
    expect(match.asked).toEqual({ seat: 1, about: 'coin', isInterrupt: true });
    match.take({ type: 'pay-coin' });
    expect(match.battle.gangs).toMatchObject([{ coins: 3, points: 3 }, { coins: 1 }]);
    match.endTurn();
    expect(match.actions()).toEqual(['D1', 'E1'].map((name) => ({ type: 'place', to: match.square(name) })));
    match.take({ type: 'place', to: match.square('E1') });
    expect([match.battle.round, match.where('z'), match.figure('z').wounds]).toEqual([2, 'E1', 2]);
  });

  test.each([
    [2, 'turn'],
    [1, 'coin'],
  ])('in version %i, a gang whose only Coin was won from a rival is next asked about a %s', (version, about) => {
    const gangs = [
      { a: {}, b: { wounds: 3 } },
      { y: {}, z: { wounds: 3 } },
    ];
    const match = position({ map: '1a .z .  .b .y 2', gangs, coins: [0, 1], version });
    match.does('a', 'melee', 'z', [6, 6]);
    match.take({ type: 'pay-coin' });
    match.endTurn();
    match.endTurn();
    match.does('y', 'melee', 'b', [6, 6]);
    expect([match.battle.gangs[0].coins, match.asked.about]).toEqual([1, about]);
  });

  test('when their area is full, they return on the nearest square outside it', () => {
    const match = lastManDown('2a .z .  .  1');
    match.take({ type: 'pay-coin' });
    match.endTurn();
    expect(match.actions()).toEqual([{ type: 'place', to: match.square('B1') }]);
  });

  test('Anne brings Ember back with her', () => {
    const match = position({
      map: '1a .y .z 2  2',
      gangs: [{ a: {} }, { y: { companion: 'z', wounds: 3 }, z: { role: 'pet' } }],
      coins: [0, 1],
    });
    match.does('a', 'melee', 'y', [6, 6]);
    match.take({ type: 'pay-coin' });
    expect(['y', 'z'].map((card) => match.figure(card).status)).toEqual(['waiting', 'waiting']);
  });

  test('after a defeat by an Enemy, the Coin is discarded', () => {
    const match = position({
      map: '1a .  .  .  .  .  .e .z 2',
      gangs: [{ a: {} }, { z: { wounds: 3 } }],
      enemies: { e: {} },
      coins: [2, 2],
    });
    match.endRound([6, 6]);
    match.take({ type: 'pay-coin' });
    expect(match.battle.gangs.map(({ coins }) => coins)).toEqual([2, 1]);
  });

  describe('when a Pirate falls', () => {
    function fallIn(round: number, version?: number) {
      const gangs = [{ a: {} }, { y: {}, z: { wounds: 3 } }];
      const match = position({ map: '1a .z .  .y 2', gangs, coins: [2, 2], round, version });
      match.does('a', 'melee', 'z', [6, 6]);
      return match;
    }

    test('in the last round no Coin is offered, since there is no round to come back in', () => {
      const match = fallIn(ROUNDS);
      expect(match.asked).toMatchObject({ seat: 0, about: 'turn' });
      expect(match.battle.gangs.map(({ coins }) => coins)).toEqual([2, 2]);
    });

    test('a round earlier it is', () => expect(fallIn(ROUNDS - 1).asked).toMatchObject({ seat: 1, about: 'coin' }));

    test('version 1 offers it in the last round too', () => {
      expect(fallIn(ROUNDS, 1).asked).toMatchObject({ seat: 1, about: 'coin' });
    });
  });

  test('the last gang standing wins at once, and each Coin is a point', () => {
    const match = lastManDown();
    match.pass();
    expect([match.battle.phase, match.result]).toMatchObject([
      { ending: 'last-gang' },
      { winners: [0], scores: [5, 2] },
    ]);
  });

  describe('sleeping Enemies', () => {
    const tile = (name: string, column: number) => ({ name, theme: 'village' as const, column, row: 1, size: 3 });
    const town = (map: string) =>
      position({
        map,
        gangs: [{ a: { ranged: { dice: 1, range: 9, damage: 1 } } }, { z: {} }],
        enemies: { e: { asleep: true } },
        setting: { tiles: [tile('t1', 1), tile('v2', 4), tile('i7', 7)], sleepers: { tiles: ['i7'], alarm: 'v2' } },
      });

    test('sleep through a fight on another tile, and do not act', () => {
      const match = town('.a .z .  .  .  .  .  .  .e');
      match.does('a', 'melee', 'z', [1, 1]);
      match.endRound();
      expect([match.figure('e').asleep, match.where('e')]).toEqual([true, 'I1']);
    });

    test('wake at the first push or attack on v2', () => {
      const match = town('.  .  .  .a .z .  .  .  .e');
      match.does('a', 'push', 'F1', [1, 1, 1, 1, 1]);
      expect(match.figure('e').asleep).toBe(false);
    });

    test('wake when one of them is attacked', () => {
      const match = town('.z .  .a .  .  .  .  .  .e');
      match.does('a', 'shoot', 'e', [1]);
      expect(match.figure('e').asleep).toBe(false);
    });
  });
});

describe('the end', () => {
  test("the last round includes the Enemies' turn; then points, Pirates standing and the cheaper gang decide", () => {
    const match = position({
      map: '.e .a .b .x .y .z .c',
      gangs: [{ a: { wounds: 3 }, b: {} }, { x: {}, y: {} }, { z: {} }, { c: {} }],
      enemies: { e: {} },
      round: ROUNDS,
      points: [0, 0, 0, 1],
    });
    match.endRound([6, 6]);
    expect(match.result).toEqual({ winners: [3], places: [3, 2, 4, 1], scores: [0, 0, 0, 1] });
  });

  function wipedOut(version = 2) {
    const match = position({
      map: '.a .z .* 1',
      gangs: [{ a: {} }, { z: { wounds: 3 } }],
      scenario: 1,
      round: ROUNDS - 1,
      points: [0, 5],
      version,
    });
    match.does('a', 'melee', 'z', [6, 6]);
    return match;
  }

  test('a gang that is wiped out may concede, once the round is over', () => {
    const match = wipedOut();
    expect(match.actor).toBe('a');
    match.endTurn();
    match.take({ type: 'concede' });
    expect(match.result!.winners).toEqual([0]);
  });

  test('in version 1 it is asked at once', () => {
    expect(wipedOut(1).battle.phase.kind).toBe('concede');
  });

  test('it may play on, and win on the points that it keeps', () => {
    const match = wipedOut();
    match.endTurn();
    match.pass();
    match.endTurn();
    expect(match.result).toMatchObject({ winners: [1], scores: [3, 5] });
  });
});
