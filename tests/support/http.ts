import { request as httpRequest, type IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';

interface Ask {
  method?: string;
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is text already. */
  body?: unknown;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
  /** `undefined` unless the answer is JSON. */
  json: ReturnType<typeof JSON.parse>;
}

/** One request exactly as written. `fetch` would tidy the path, forbid some headers and decompress the answer. */
export function ask({ url }: { url: string }, path: string, { method, headers, body }: Ask = {}) {
  const { hostname, port, pathname } = new URL(url);
  const options = {
    hostname,
    port,
    path: pathname + path,
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...(body === undefined ? {} : { 'content-type': 'application/json' }), ...headers },
    agent: false,
  };
  return new Promise<Answer>((resolve, reject) => {
    const request = httpRequest(options, async (response) => {
      const bytes = await buffer(response);
      const text = bytes.toString();
      const isJson = response.headers['content-type']?.startsWith('application/json') && text !== '';
      const json = isJson ? JSON.parse(text) : undefined;
      resolve({ status: response.statusCode!, headers: response.headers, bytes, text, json });
    });
    request.on('upgrade', ({ headers }, socket) => {
      socket.destroy();
      resolve({ status: 101, headers, bytes: Buffer.alloc(0), text: '', json: undefined });
    });
    request.on('error', reject).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
}

/** The status with which a WebSocket's handshake is answered. */
export async function askForSocket(server: { url: string }, path: string) {
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  return (await ask(server, path, { headers })).status;
}

export async function healthOf(server: { url: string }) {
  const { status, json } = await ask(server, 'healthz');
  return `${status} ${json.status}`;
}
