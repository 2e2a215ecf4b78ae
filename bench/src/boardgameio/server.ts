import type { AddressInfo } from 'node:net';
import { skullKingGame } from './game';
import { loadServer } from './library';

const { Server, SocketIO } = loadServer();
const { app } = Server({
  games: [skullKingGame(process.env.DELTA_STATE === 'true')],
  origins: false,
  transport: new SocketIO({ socketOpts: { transports: ['websocket'], perMessageDeflate: false } as never }),
});

// Its own `run` would listen on every address. Without a lobby, the first client to name a match creates it.
const server = app.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ local: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }));
});
