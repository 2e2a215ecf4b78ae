import fc from 'fast-check';
import { readFlat, writeChanges } from './flat-view';

const key = fc.constantFrom('a', 'b', '0', '', 'a/b', '~1', '__proto__');
const { view } = fc.letrec((tie) => ({
  view: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1.5, '', '[', '{', 'null'),
    fc.array(tie('view'), { maxLength: 3 }),
    fc.dictionary(key, tie('view'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

test('after any run of views, the map holds the last one and nothing else', () => {
  const holdsEach = (views: unknown[]) => {
    const flat = new Map<string, string>();
    views.forEach((after, index) => {
      writeChanges(flat, views[index - 1], after);
      const fresh = new Map<string, string>();
      writeChanges(fresh, undefined, after);
      expect(flat).toEqual(fresh);
      expect(readFlat(flat)).toEqual(after);
    });
  };
  fc.assert(fc.property(fc.array(view, { minLength: 2, maxLength: 5 }), holdsEach), { seed: 1, numRuns: 300 });
});

test('only what differs is written', () => {
  const writes: string[] = [];
  const flat = { set: (path, value) => writes.push(`${path} = ${value}`), delete: (path) => writes.push(`no ${path}`) };
  writeChanges(
    flat,
    { round: 1, seats: [{ bid: null }, { bid: 2 }, {}] },
    { round: 1, seats: [{ bid: 0 }, { bid: 2 }] },
  );
  expect(writes).toEqual(['100 = 0', 'no 12']);
});
