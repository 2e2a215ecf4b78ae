import { builtInPack } from '@three-skulls/shared/games/skull-tales/pack/built-in';
import { HATS, PLAIN_LOOK, PROPS } from '@three-skulls/shared/games/skull-tales/pack/look';
import { designOf } from './designs';

test('any two built-in people differ in at least three of build, clothes, hat, stance and what they hold', () => {
  const { pirates, enemies } = builtInPack();
  const people = [...pirates, ...enemies]
    .filter(({ look }) => look.body !== 'dog' && look.body !== 'beast')
    .map(({ id, look }) => {
      const { build, garb, hat, stance, left, right } = designOf(look);
      return { id, outline: [build, garb, hat, stance, `${left[2]} ${right[2]}`] };
    });
  const alike = people.flatMap((one, index) =>
    people
      .slice(index + 1)
      .filter((other) => one.outline.filter((part, place) => part !== other.outline[place]).length < 3)
      .map((other) => `${one.id} and ${other.id}`),
  );
  expect(alike).toEqual([]);
});

test.each(HATS)("a pack's own figure in the hat %s holds whatever prop it is given", (hat) => {
  const held = PROPS.map((prop) => {
    const { left, right } = designOf({ ...PLAIN_LOOK, hat, prop });
    return [left[2], right[2]].find((thing) => thing === prop);
  });
  expect(held).toEqual(PROPS);
});
