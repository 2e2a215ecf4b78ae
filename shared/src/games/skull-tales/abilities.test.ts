import { oddsOf } from './advice/odds';
import { builtInPack } from './pack/built-in';
import { statOf } from './rules/stats';
import { position, type Position } from './testing/position';

const { skills, gear, pirates } = builtInPack();
const ABILITIES = [...skills, ...gear];
const SHOOTER = { ranged: { dice: 2, range: 3, damage: 1 } };

/** Pirate `a` has the Skill or carries the gear. */
function holding(id: string, map: string, others: Partial<Position> & { a?: object; friends?: object } = {}) {
  const owned = skills.some((skill) => skill.id === id) ? { skills: [id] } : { gear: [id] };
  const rivals = others.gangs?.[0] ?? { z: { health: 9 } };
  return position({ map, ...others, gangs: [{ a: { ...owned, ...others.a }, ...others.friends }, rivals] });
}

test('there are 23 Pirates, each with one or two Skills, and every Skill is on a card', () => {
  expect([pirates.length, gear.length]).toEqual([23, 11]);
  expect(pirates.filter((card) => ![1, 2].includes(card.skills.length))).toEqual([]);
  expect(new Set(pirates.flatMap((card) => card.skills))).toEqual(new Set(skills.map(({ id }) => id)));
});

describe('a bonus counts when its condition holds, and only then', () => {
  const PLAIN = { map: '.a .z .  .b .e', against: 'z' };
  const WHEN = {
    wounded: [{ a: { wounds: 1 } }, PLAIN],
    'on-high-ground': [{ map: '^a .z .  .b .e' }, PLAIN],
    'beside-a-friend': [{ map: '.b .a .z .  .e' }, PLAIN],
    'against-enemies': [{ against: 'e' }, PLAIN],
    'against-pirates': [PLAIN, { against: 'e' }],
    'against-wounded': [{ gangs: [{ z: { wounds: 1 } }] }, PLAIN],
    'against-outnumbered': [{ map: '.a .z .b .  .e' }, PLAIN],
    always: [PLAIN],
  };

  test.each(ABILITIES.flatMap(({ id, bonuses }) => bonuses.map((bonus) => ({ id, ...bonus }))))(
    '$id: $to',
    ({ id, to, amount, when }) => {
      const gainIn = (scene: object) => {
        const { map, against, ...rest } = { ...PLAIN, ...scene };
        const [helped, plain] = [id, 'grog'].map((held) => {
          const match = holding(held, map, { friends: { b: {} }, enemies: { e: {} }, ...rest });
          return statOf(match.field, match.figure('a'), to, match.figure(against));
        });
        return helped - plain;
      };
      expect(WHEN[when].map(gainIn)).toEqual(when === 'always' ? [amount] : [amount, 0]);
    },
  );
});

describe('talents', () => {
  test('Slippery disengages without a test', () => {
    const match = holding('slippery', '.z .a .');
    match.does('a', 'disengage', 'C1');
    expect(match.where('a')).toBe('C1');
  });

  test('Sure-footed jumps without a test', () => {
    const match = holding('sure-footed', '.a __ .  .  .z');
    match.does('a', 'jump', 'C1');
    expect(match.where('a')).toBe('C1');
  });

  test('a Swimmer pays 1 for water, and is not hurt by it', () => {
    expect(holding('swimmer', '.a ~~ ~~ ~~ ~~ .z').choices('a', 'move')).toEqual(['B1', 'C1', 'D1']);
    const match = holding('swimmer', '.z .a ~~');
    match.endTurn();
    match.does('z', 'push', 'C1', [6, 6, 1, 1, 1]);
    expect([match.where('a'), match.figure('a').wounds]).toEqual(['C1', 0]);
  });

  test('Strong Back carries a Goal at full speed', () => {
    expect(holding('porter', '.a .  .  .  .  .z', { a: { goals: 1 } }).choices('a', 'move')).toHaveLength(3);
  });

  test('Point-blank shoots while engaged', () => {
    expect(holding('point-blank', '.a .z', { a: SHOOTER }).choices('a', 'shoot')).toEqual(['z']);
  });

  test('a Stiletto allows no defence dice', () => {
    const { field } = holding('stiletto', '.a .z', { gangs: [{ z: { guard: 3 } }] });
    expect(oddsOf(field, { type: 'melee', figure: 0, target: 1 })).toMatchObject({ against: 0 });
  });

  test('Rough Handling makes a push wound', () => {
    const match = holding('rough', '.a .z .');
    match.does('a', 'push', 'C1', [6, 6, 1, 1, 1]);
    expect(match.figure('z').wounds).toBe(1);
  });

  test('Iron Belly heals a Wound as the turn starts', () => {
    expect(holding('iron-belly', '.a .z', { a: { wounds: 2 } }).figure('a').wounds).toBe(1);
  });
});

describe('actions', () => {
  const doing = (effect: string) =>
    ABILITIES.filter(({ action }) => action?.effect === effect).map((ability) => ({
      ...ability.action!,
      id: ability.id,
      type: 'uses' in ability ? ('skill' as const) : ('use' as const),
    }));

  test.each(doing('heal'))('$id heals a friend', ({ id, type, ...effect }) => {
    const match = holding(id, '.a .b .  .z', { friends: { b: { health: 9, wounds: 8 } } });
    match.does('a', type, 'b');
    expect(match.figure('b').wounds).toBe(8 - effect['amount']);
  });

  test.each(doing('guard'))('$id gives defence dice', ({ id, type, ...effect }) => {
    const match = holding(id, '.a .  .z');
    match.does('a', type, 'a');
    expect(match.figure('a').guard).toBe(effect['dice']);
  });

  test.each(doing('leap'))('$id leaps out of a fight and onto high ground, but not with a Goal', ({ id, type }) => {
    const match = holding(id, '.z .a __ ^^ .  .');
    match.does('a', type, 'D1');
    expect(match.where('a')).toBe('D1');
    expect(holding(id, '.z .a __ ^^', { a: { goals: 1 } }).choices('a', type)).toEqual([]);
  });

  test.each(doing('hook'))('$id drags a foe to arm’s length', ({ id, type }) => {
    const match = holding(id, '.a .  .  .  ^z');
    match.does('a', type, 'z');
    expect([match.where('z'), match.figure('z').wounds]).toEqual(['B1', 2]);
  });

  test.each(doing('strike'))(
    '$id rolls at each foe whom it reaches, and spares friends',
    ({ id, type, range, ...strike }) => {
      const map = range === 1 ? '.a .y \n .b .z' : '.a .  .y \n .  .b .z';
      const match = holding(id, map, { friends: { b: {} }, gangs: [{ y: { health: 20 }, z: { health: 20 } }] });
      const struck = strike['spread'] === 'one' ? 1 : 2;
      match.does('a', type, strike['spread'] === 'all' ? 'a' : 'y', Array(struck * strike['dice']).fill(6));
      const wounds = strike['dice'] * strike['damage'];
      expect(['y', 'z', 'b'].map((card) => match.figure(card).wounds)).toEqual([wounds, struck > 1 ? wounds : 0, 0]);
    },
  );

  test('a Skill with a limit runs out', () => {
    const match = holding('silver-bullet', '.a .  .z');
    match.does('a', 'skill', 'z', [1, 1, 1]);
    expect(match.choices('a', 'skill')).toEqual([]);
  });
});
