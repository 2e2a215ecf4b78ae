import fc from 'fast-check';
import { readFlat, writeChanges } from './flat-view';

const key = fc.constantFrom('a', 'b', '0', '', 'a/b', '~1', '__proto__');
const { view } = fc.letrec((tie) => ({
  view: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1.5, '', '#', '[', 'null'),
    fc.array(tie('view'), { maxLength: 3 }),
    fc.dictionary(key, tie('view'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

test('after any run of views, the map holds the last one and nothing else', () => {
  const holdsEach = (views: unknown[]) => {
    const flat = new Map<string, string>();
    views.forEach((after, index) => {
      writeChanges(flat, views[index - 1], after);
      const unread = new Set(flat.keys());
      expect(readFlat({ get: (path) => (unread.delete(path), flat.get(path)) })).toEqual(after);
      expect([...unread]).toEqual([]);
    });
  };
  fc.assert(fc.property(fc.array(view, { minLength: 2, maxLength: 8 }), holdsEach), { seed: 1, numRuns: 2000 });
});

test('a part is kept whole until it changes, and from then on only what differs is written', () => {
  const flat = new Map<string, string>();
  let writes: string[];
  const watched = {
    get: (path) => flat.get(path),
    set: (path, value) => (writes.push(`${path} = ${value}`), flat.set(path, value)),
    delete: (path) => (writes.push(`no ${path}`), flat.delete(path)),
  };
  let shown: unknown;
  const writesFor = (bids: unknown[]) => {
    const next = { rules: { rounds: 10 }, bids };
    writes = [];
    writeChanges(watched, shown, next);
    shown = next;
    return writes;
  };

  expect(writesFor([null, null, null])).toEqual([' = {"rules":{"rounds":10},"bids":[null,null,null]}']);
  expect(writesFor([null, null, null])).toEqual([]);
  expect(writesFor([1, null, null])).toEqual([' = #["rules","bids"]', '0 = {"rounds":10}', '1 = [1,null,null]']);
  expect(writesFor([1, 2, null])).toEqual(['1 = #', '10 = 1', '11 = 2', '12 = null']);
  expect(writesFor([0, 2])).toEqual(['10 = 0', 'no 12']);
});
