import { randomBytes } from 'node:crypto';
import { range } from '@three-skulls/shared/engine/lists';
import { pick } from '@three-skulls/shared/engine/random';
import { SEATS, Waiter, type BenchTable, type Contender } from '../contender';
import { builtFile } from '../server-process';
import { skullKingGame, type Seen } from './game';
import { loadClient, loadTransports } from './library';

/** With `deltaState` it sends JSON patches, which saves bytes and costs CPU. Without, it sends whole states. */
export function boardgameio(deltaState: boolean): Contender {
  return {
    program: { file: builtFile('boardgameio-server.js'), env: { DELTA_STATE: String(deltaState) } },
    seatTable: (url) => seatTable(url, deltaState),
  };
}

async function seatTable(server: string, deltaState: boolean): Promise<BenchTable> {
  const game = skullKingGame(deltaState);
  const multiplayer = loadTransports().SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
  const newMatchId = (): string => randomBytes(8).toString('base64url');
  const shared = { game, multiplayer, matchID: newMatchId(), numPlayers: SEATS, debug: false };
  const clients = range(SEATS).map((seat) => loadClient().Client({ ...shared, playerID: String(seat) }));
  const seenBy = (client: (typeof clients)[number]): Seen | undefined => client.getState()?.G as Seen | undefined;
  const watch = new Waiter();
  const untilStep = (step: number): Promise<void> =>
    watch.until(() => clients.every((client) => seenBy(client)?.step === step));

  for (const client of clients) {
    client.subscribe(watch.check);
    client.start();
  }
  await untilStep(0);

  async function startAnother(): Promise<void> {
    const matchId = newMatchId();
    for (const client of clients) client.updateMatchID(matchId);
    await untilStep(0);
  }

  return {
    async move(random) {
      if (clients.some((client) => seenBy(client)?.result)) await startAnother();
      const mover = clients.find((client) => seenBy(client)?.actions.length);
      const seen = mover && seenBy(mover);
      if (!seen) throw new Error('Nobody is to move.');
      mover.moves.act?.(pick(seen.actions, random));
      await untilStep(seen.step + 1);
    },
    close: () => clients.forEach((client) => client.stop()),
  };
}
