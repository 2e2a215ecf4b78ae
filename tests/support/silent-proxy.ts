import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

interface Pair {
  near: Socket;
  far: Socket;
  /** What the near end has sent since the connection went silent; `null` while it works. */
  held: Buffer[] | null;
}

/** A loopback proxy in front of the service at `url`. Its connections can go silent, with neither end told. */
export async function startSilentProxy(url: string, listenAt = { host: '127.0.0.1', port: 0 }) {
  const pairs = new Set<Pair>();
  let down = false;
  let silenceAt: string | null = null;

  const proxy = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
    const pair: Pair = { near, far, held: down ? [] : null };
    pairs.add(pair);
    near.on('data', (bytes: Buffer) => {
      if (silenceAt !== null && bytes.includes(silenceAt)) silenceOpen();
      if (pair.held) pair.held.push(bytes);
      else far.write(bytes);
    });
    far.on('data', (bytes) => pair.held || near.write(bytes));
    for (const [end, otherEnd] of [
      [near, far],
      [far, near],
    ]) {
      const passOn = () => pair.held || otherEnd.end();
      end.on('end', passOn).on('error', passOn);
    }
  });
  await once(proxy.listen(listenAt), 'listening');

  const address = new URL(url);
  address.host = `${listenAt.host}:${(proxy.address() as AddressInfo).port}`;
  const working = () => [...pairs].filter(({ near, held }) => !held && near.readable);

  function silenceOpen() {
    silenceAt = null;
    for (const pair of working()) pair.held = [];
  }

  return {
    url: address.href,
    workingConnections: () => working().length,
    acceptedConnections: () => pairs.size,
    /** Every open connection goes silent for good. New ones work, as after a failover or a change of network. */
    silenceOpen,
    /** The same, and so does every new connection until `restore`. */
    silenceAll() {
      down = true;
      silenceOpen();
    },
    /** Calls `silenceOpen` just before this text would be passed on. */
    silenceOpenAt: (text: string) => void (silenceAt = text),
    restore: () => void (down = false),
    /** Delivers what silent connections were holding, as a network can long after, and waits until they have closed. */
    async deliverLate() {
      const late = [...pairs].filter(({ far, held }) => held && !far.closed);
      await Promise.all(
        late.map(({ far, held }) => new Promise((closed) => far.on('close', closed).end(Buffer.concat(held!)))),
      );
    },
    async stop() {
      for (const { near, far } of pairs) for (const end of [near, far]) end.destroy();
      await once(proxy.close(), 'close');
    },
  };
}
