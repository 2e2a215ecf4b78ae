import { screenAt } from '../testing/screen';
import { isHighlighted } from '../panels/questions';
import { dangerNote } from '../text/danger';
import { threatsAfter } from './forecast';
import { destinySetting } from './destiny-setting';

/** Ann's Pirate `a` has two actions and moves three squares with each. Bo's `b` is within a Move of her. */
const skirmish = {
  map: `.a .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .b .  .  .  .  .`,
  gangs: [{ a: {} }, { b: {} }],
};
const melee = { map: '.a .b .  .', gangs: [{ a: {} }, { b: {} }] };

afterEach(() => (destinySetting.value = 'decisive'));

describe('moving', () => {
  test('one tap plans a Move, and a second on the same square sends it', () => {
    const { tap, feed, line, match } = screenAt(skirmish);
    expect(line()).toBe('Your turn. a has 2 actions. Tap a square or a foe.');
    tap('C1');
    expect([feed.sent.value, line()]).toEqual([null, 'Confirm, or tap the same square again.']);
    tap('C1');
    expect(feed.sent.value).toMatchObject({ type: 'move', to: match.square('C1') });
    expect(line()).toBe('Aye aye…');
  });

  test('a tap elsewhere changes the plan, and one that is taken back cannot be confirmed', () => {
    const { tap, plan, planner, feed, match } = screenAt(skirmish);
    tap('C1', 'B2');
    expect(plan()?.action).toMatchObject({ to: match.square('B2') });
    planner.takeBack();
    planner.confirm();
    expect(feed.sent.value).toBeNull();
  });

  test('a square two Moves away takes one confirmation', () => {
    const { tap, arrive, match } = screenAt(skirmish);
    tap('G1', 'G1');
    arrive();
    arrive();
    expect(match.where('a')).toBe('G1');
  });

  test('a square beyond that says so, and plans a step towards it', () => {
    const { tap, plan, line, match } = screenAt(skirmish);
    tap('J1');
    expect(line()).toBe('That is too far for this turn. Confirm to get nearer.');
    expect(plan()).toMatchObject({ action: { type: 'move' }, towards: match.square('J1') });
  });

  test('two taps on one’s own Pirate only look at it', () => {
    const { tap, feed, planner, match } = screenAt({
      ...skirmish,
      gangs: [{ a: { wounds: 2 } }, { b: {} }],
      destiny: [2],
    });
    tap('A1', 'A1');
    expect([feed.sent.value, planner.inspected.value]).toEqual([null, match.figure('a').id]);
  });
});

describe('attacking', () => {
  test('a tap on a distant foe plans a Move and a blow, and the blow follows by itself', () => {
    const { tap, feed, arrive, match } = screenAt(skirmish);
    tap('E3', 'E3');
    expect(feed.sent.value).toMatchObject({ type: 'move' });
    arrive();
    expect(feed.sent.value).toMatchObject({ type: 'melee', target: match.figure('b').id });
  });

  test('the blow is dropped if the Move was not the one that happened', () => {
    const { tap, feed, showMatch, plan, match } = screenAt(skirmish);
    tap('E3', 'E3');
    match.does('a', 'move', 'A2');
    showMatch();
    expect([feed.sent.value, plan()]).toEqual([null, null]);
  });

  test('next to a foe, the Move button offers to Disengage', () => {
    const { planner, line } = screenAt({ ...melee, map: '.  .  .a .b' });
    expect(line()).toBe('Your turn. a is engaged, with 2 actions. Tap a foe to fight.');
    planner.pickTool({ kind: 'move' });
    expect(new Set(planner.selection.value.choices.map(({ action }) => action.type))).toEqual(new Set(['disengage']));
  });

  test.each([
    ['jump', 'There is no gap, obstacle or ledge next to a.'],
    ['destiny', 'You have no Destiny. Defeat a foe to earn one.'],
  ] as const)('the %s button says why it is of no use', (kind, reason) => {
    const { planner, line } = screenAt(skirmish);
    planner.pickTool({ kind });
    expect(line()).toBe(reason);
  });
});

test('a hint is shown as a plan, and is not sent', () => {
  const { feed, plan, match } = screenAt(melee);
  const action = match.actions().find(({ type }) => type === 'melee')!;
  feed.advice.value = { action, reason: null as never };
  expect([plan()?.action, feed.sent.value]).toEqual([action, null]);
});

test('in a rival’s turn, the line names who acts and taps send nothing', () => {
  const { match, showMatch, tap, feed, line } = screenAt(skirmish);
  match.endTurn();
  showMatch();
  tap('C1', 'C1');
  expect([feed.sent.value, line()]).toEqual([null, 'b, of Bo’s gang, is acting.']);
});

describe('Destiny', () => {
  function afterNearMiss(wounds: number) {
    const screen = screenAt({ ...melee, gangs: [{ a: {} }, { b: { wounds } }], destiny: [1, 0] });
    screen.tap('B1', 'B1');
    screen.arrive([3, 1]);
    return screen;
  }

  test('is asked about when it would defeat the foe, with what each answer leads to', () => {
    const { question } = afterNearMiss(3);
    expect(question()?.answers.map(({ label, outcome }) => `${label}: ${outcome}`)).toEqual([
      'Keep Destiny: No Wounds',
      'Spend 1: b is defeated',
    ]);
  });

  test.each([
    ['always', 0, null],
    ['decisive', 0, { type: 'pass' }],
    ['decisive', 3, null],
    ['never', 3, { type: 'pass' }],
  ] as const)('set to ask "%s", against a foe with %d Wounds, sends %j', (setting, wounds, answer) => {
    destinySetting.value = setting;
    expect(afterNearMiss(wounds).feed.sent.value).toEqual(answer);
  });
});

describe('an answer promises no more than it can give', () => {
  test.each([
    ['heal before the blow', { wounds: 3 }, [3, 1]],
    ['raise their defence dice', { wounds: 3, guard: 1 }, [3, 1, 3]],
  ])('when the rival can still %s', (_, b, dice) => {
    const { tap, arrive, question } = screenAt({ ...melee, gangs: [{ a: {} }, { b }], destiny: [1, 1] });
    tap('B1', 'B1');
    arrive(dice);
    expect(question()?.answers[1].outcome).toBe('b is defeated, unless they spend Destiny');
  });

  test('Concede says that it loses, and Play on is the bold answer', () => {
    const gangs = [{ b: { wounds: 3 } }, { a: {} }];
    const { match, showMatch, question } = screenAt({ ...melee, gangs, scenario: 1, points: [9, 0] });
    match.does('a', 'melee', 'b', [6, 6]);
    match.endTurn();
    showMatch();
    const asked = question()!;
    expect(asked.answers.map((answer) => [answer.label, isHighlighted(asked, answer), answer.outcome])).toEqual([
      ['Play on', true, 'The rounds are played out'],
      ['Concede', false, 'You lose, whatever the points'],
    ]);
  });
});

describe('ending a turn', () => {
  const far = '.a . . . . . . . . . . .b';

  test.each([
    ['a could still attack.', melee],
    ['a could still attack.', skirmish],
    ['a could still pick up a Goal.', { ...melee, map: far, scenario: 1 as const, loot: { A1: 'goal' } }],
    ['a has actions to spend.', { ...melee, map: far }],
  ])('asks first: %s', (reason, spec) => {
    const { planner, feed, line } = screenAt(spec);
    planner.endTurn();
    expect([feed.sent.value, line()]).toEqual([null, `End the turn? ${reason}`]);
    planner.takeBack();
    planner.endTurn();
    expect(feed.sent.value).toBeNull();
    planner.endTurn();
    expect(feed.sent.value).toEqual({ type: 'end-turn' });
  });

  test('does not ask a player who has moved and has nothing at hand', () => {
    const { planner, feed, tap, arrive } = screenAt({ ...melee, map: far });
    tap('B1', 'B1');
    arrive();
    planner.endTurn();
    expect(feed.sent.value).toEqual({ type: 'end-turn' });
  });
});

test.each([
  ['D1', '.a . ^^ ^^ . . . . .b', 'That is on another level.'],
  ['E1', '.a . .b . . . . . .', 'Figures bar the way'],
  ['E1', '.a ~~ ~~ ~~ . . . . .b', 'Walls, water or obstacles'],
  ['B1', '.a ## . . . . . . .b', 'Nobody can stand there.'],
])('a refused square says why: %s in %s', (square, map, reason) => {
  const { tap, line } = screenAt({ ...melee, map });
  tap(square);
  expect(line()).toContain(reason);
});

test.each([
  ['a Move near a rival who has yet to act', 'D1', 'Can hit you there: b (about 1 Wound).'],
  ['an attack', 'F1', 'Can hit you there: b (about 2 Wounds).'],
  ['a Move out of reach', 'A1', 'Out of reach as things stand. If the fight shifts: b.'],
])('%s names who could hit back', (_, square, note) => {
  const { tap, plan, planner, match } = screenAt({ ...melee, map: '. .a . . . .b' });
  tap(square);
  expect(dangerNote(match.field, threatsAfter(planner.situation.value!, plan()!)!).sentences.join(' ')).toBe(note);
});
