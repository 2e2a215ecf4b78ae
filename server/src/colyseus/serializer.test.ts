import { SchemaSerializer } from '@colyseus/core';
import { Decoder, StateView } from '@colyseus/schema';
import { TableState } from '@three-skulls/shared/protocol/table-state';
import { newState } from './mirror';
import { newView, reuseIndexes, SharedBufferSerializer } from './serializer';

// Each workaround is tested beside the fault that it answers, so that a release which mends or moves that is noticed.

function holding(text: string, serializer: SchemaSerializer<TableState>) {
  const state = newState();
  for (let key = 0; key < 100; key++) state.shared.set(String(key), text);
  serializer.reset(state);
  return () => Buffer.from(serializer.getFullState({ view: new StateView() } as never));
}

describe('a state of 100 KB', () => {
  const text = 'x'.repeat(1000);

  test('reaches a client whole, though another room has used the buffers since', () => {
    const fullState = holding(text, new SharedBufferSerializer());
    fullState();
    holding('other', new SharedBufferSerializer())();
    const decoded = new TableState();
    new Decoder(decoded).decode(fullState(), { offset: 1 });
    expect([...decoded.shared.values()]).toEqual(Array(100).fill(text));
  });

  test('is still cut short by the library’s own serializer', () => {
    const copies = holding(text, new SchemaSerializer())().toString('latin1').split(text).length - 1;
    expect(copies).toBeLessThan(100);
  });
});

test('the library still empties a view’s own map of changes at each patch, though it holds nothing', () => {
  const [state, serializer, view] = [newState(), new SharedBufferSerializer(), newView()];
  serializer.reset(state);
  const { changes } = view;
  let emptied = 0;
  changes.clear = () => void emptied++;
  state.revision++;
  serializer.applyPatches([{ view, state: 1, raw() {} }] as never);
  expect([view.changes === changes, emptied > 0]).toEqual([true, true]);
});

test('a patch is sent even when nothing has changed', () => {
  const [state, serializer, patches] = [newState(), new SharedBufferSerializer(), [] as Uint8Array[]];
  serializer.reset(state);
  const client = { view: newView(), state: 1, raw: (patch) => patches.push(patch) };
  for (let patch = 0; patch < 3; patch++) serializer.applyPatches([client] as never);
  expect(patches.map((patch) => patch.length > 1)).toEqual([true, true, true]);
});

describe('after a map’s keys have come and gone 300 times', () => {
  function lastPatchBytes(prepare: (map: TableState['shared']) => void) {
    const [state, decoded, serializer] = [new TableState(), new TableState(), new SharedBufferSerializer()];
    prepare(state.shared);
    serializer.reset(state);
    const decoder = new Decoder(decoded);
    let bytes = 0;
    const raw = (patch: Uint8Array) => ((bytes = patch.length), decoder.decode(patch, { offset: 1 }));
    const client = { view: newView(), state: 1, raw };
    for (let key = 100; key < 400; key++) {
      state.shared.delete(String(key - 3));
      state.shared.set(String(key), 'x');
      serializer.applyPatches([client] as never);
      expect(decoded.shared.toJSON()).toEqual(state.shared.toJSON());
    }
    return bytes;
  }

  test('each index takes one byte, where the library’s own take three', () => {
    expect(lastPatchBytes(() => {}) - lastPatchBytes(reuseIndexes)).toBe(4);
  });
});
