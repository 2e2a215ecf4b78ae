import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, messageOf, SetupError } from '../setup-error';

/** Room for everyone to reconnect at once after a restart. The system may cap it. */
const BACKLOG = 4096;

/** `prefix` goes before PORT and HOST in the advice, to name the settings that apply. */
export async function listen(
  server: Server,
  { port, host }: { readonly port: number; readonly host: string | undefined },
  prefix = '',
): Promise<AddressInfo> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
  } catch (error) {
    throw new SetupError(explain(error, port, prefix), { cause: error });
  }
  const bound = server.address();
  if (bound === null || typeof bound === 'string') throw new Error('The server is not listening on a port.');
  return bound;
}

function explain(error: unknown, port: number, prefix: string): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or set ${prefix}PORT to another.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Set ${prefix}PORT to 1024 or above.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${prefix}HOST is not an address of this machine.`;
    default:
      return `The server cannot listen on port ${port}: ${messageOf(error)}.`;
  }
}
