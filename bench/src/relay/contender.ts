import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { decide, startMatch, type Match } from '@three-skulls/shared/engine/match';
import { pick } from '@three-skulls/shared/engine/random';
import { WebSocket } from 'ws';
import { RULES, SEATS, Waiter, type BenchTable, type Contender } from '../contender';
import { builtFile } from '../server-process';

export const relay: Contender = { program: { file: builtFile('relay-server.js') }, seatTable };

function newMatch(): Match {
  return startMatch(RULES, SEATS, randomBytes(32).toString('hex'));
}

/** The relay knows no rules, so the match is kept here. */
async function seatTable(url: string): Promise<BenchTable> {
  const address = url + randomBytes(8).toString('hex');
  const sockets = range(SEATS).map(() => new WebSocket(address));
  const watch = new Waiter();
  let match = newMatch();
  let undelivered = 0;
  for (const socket of sockets) {
    socket.on('message', () => {
      undelivered--;
      watch.check();
    });
  }
  await Promise.all(sockets.map((socket) => once(socket, 'open')));

  return {
    async move(random) {
      if (match.result) match = newMatch();
      const seat = match.prompts.findIndex((prompt) => prompt !== null);
      const action = pick(match.prompts[seat]?.actions ?? [], random);
      undelivered = SEATS;
      itemAt(sockets, seat).send(JSON.stringify(action));
      await watch.until(() => undelivered === 0);
      const verdict = decide(match, seat, action);
      if (verdict.ok) match = verdict.match;
    },
    close: () => sockets.forEach((socket) => socket.terminate()),
  };
}
