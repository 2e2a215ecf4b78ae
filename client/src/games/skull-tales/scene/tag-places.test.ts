import { position } from '@three-skulls/shared/games/skull-tales/testing/position';
import { tagPlaces } from './tag-places';

test('in a crowd, each tag has a free square to itself', () => {
  const match = position({
    map: `.  .b .  .
          .c .a .d .
          .e .  .f .
          .  .  .g .`,
    gangs: [{ a: {} }, { b: {}, c: {}, d: {}, e: {}, f: {}, g: {} }],
  });
  const places = tagPlaces(
    match.field,
    ['C2', 'A2', 'A3', 'C3', 'C4'].map((name) => match.square(name)),
  );
  expect(places.map(({ across, down }) => `${across} ${down}`)).toEqual(['0 -1', '0 -1', '0 1', '1 0', '0 1']);
});
