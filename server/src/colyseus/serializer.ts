import { SchemaSerializer, type Client } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import type { TableState } from '@three-skulls/shared/protocol/table-state';

/** Far more than the largest state, with the largest pack that is accepted and the most people. */
const BUFFER_BYTES = 4 * 1024 * 1024;

const fullStateBuffer = new Uint8Array(BUFFER_BYTES);
const patchBuffer = new Uint8Array(BUFFER_BYTES);

/**
 * Colyseus gives each room two buffers of `Encoder.BUFFER_SIZE`, and silently cuts short a full state that outgrows
 * its own. Raising that size costs every table the memory, so all rooms share one large pair instead. That is safe
 * because encoding is synchronous, and every client has a view and so is sent a copy.
 */
export class SharedBufferSerializer extends SchemaSerializer<TableState> {
  protected override fullEncodeBuffer = fullStateBuffer;

  override reset(state: TableState): void {
    super.reset(state);
    this.encoder.sharedBuffer = patchBuffer;
  }

  override getFullState(client?: Client): Uint8Array {
    // Another room may have used the buffer since, so nothing in it can be reused.
    this.needFullEncode = true;
    return super.getFullState(client);
  }
}

/**
 * Colyseus empties each view's list of changes at every patch, and V8 gives an emptied map a new table even if it held
 * nothing. Those tables would be a fifth of the garbage that only a full collection can free.
 */
class SeldomFilledMap<Key, Value> extends Map<Key, Value> {
  override clear(): void {
    if (this.size > 0) super.clear();
  }
}

export function newView(): StateView {
  const view = new StateView();
  view.changes = new SeldomFilledMap();
  return view;
}
