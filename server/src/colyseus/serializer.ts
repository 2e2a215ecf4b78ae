import { ClientState, Protocol, SchemaSerializer, type Client } from '@colyseus/core';
import { StateView, type MapSchema } from '@colyseus/schema';
import type { TableState } from '@three-skulls/shared/protocol/table-state';

/** Far more than the largest state, with the largest pack that is accepted and the most people. */
const BUFFER_BYTES = 4 * 1024 * 1024;

const fullStateBuffer = new Uint8Array(BUFFER_BYTES);
const patchBuffer = new Uint8Array(BUFFER_BYTES);
patchBuffer[0] = Protocol.ROOM_STATE_PATCH;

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

  /**
   * Colyseus's own keeps each client's patch in a map, in case two share a view. Ours never do, and that map would keep
   * every patch alive until a full garbage collection.
   */
  override applyPatches(clients: Client[]): boolean {
    const { encoder } = this;
    // A client holds messages until the patch that follows them, so there must be one even if nothing has changed.
    if (!encoder.hasChanges) encoder.state.revision = (encoder.state.revision + 1) % 256;
    const cursor = { offset: 1 };
    encoder.encode(cursor);
    const sharedBytes = cursor.offset;
    for (const client of clients) {
      if (client.state !== ClientState.JOINED || !client.view) continue;
      cursor.offset = sharedBytes;
      client.raw(encoder.encodeView(client.view, sharedBytes, cursor));
    }
    encoder.discardChanges();
    return true;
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

/**
 * A patch names a map's key by an index, and Colyseus never gives the same one out twice. A view's keys come and go, so
 * within a few rounds each index would take three bytes and not one.
 */
export function reuseIndexes(map: MapSchema<string>): void {
  map['journal'].assign = assignLowestIndex;
}

function assignLowestIndex(this: MapSchema['journal'], key: string): number {
  let index = 0;
  while (this.keyByIndex.has(index)) index++;
  this.setIndex(index, key);
  return index;
}
