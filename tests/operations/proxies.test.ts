import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { WebSocket, WebSocketServer } from 'ws';
import { scratchFolders } from '../support/command';
import { makeCertificate } from '../support/certificate';
import { freePort, isListening, startDaemon } from '../support/daemon';
import { playInOwnProcess } from '../support/match-program';
import { startNginx } from '../support/nginx';
import { describeWith } from '../support/programs';
import { startServer } from '../support/server';

const newFolder = scratchFolders();
const running: { stop: () => unknown }[] = [];
afterEach(() => Promise.all(running.splice(0).map((part) => part.stop())));

async function serverBehind(site: string, settings = {}) {
  const server = await startServer({ PUBLIC_URL: site, TRUST_PROXY: '1', ...settings });
  running.push(server);
  return new URL(server.url).host;
}

const playAt = (site: string, certificate: string) =>
  playInOwnProcess(site, { PATH: process.env.PATH, NODE_EXTRA_CA_CERTS: certificate });

describeWith(['caddy', 'openssl'], 'behind Caddy, with our Caddyfile,', () => {
  /** With these, Caddy asks nobody for a certificate, and leaves the machine's trust store alone. */
  const OFFLINE = '{\nadmin off\nauto_https off\nskip_install_trust\n}\n';

  async function startCaddy(settings = {}) {
    const [port, { certificate, key }, folder] = [await freePort(), await makeCertificate(newFolder()), newFolder()];
    const site = `https://127.0.0.1:${port}/`;
    const upstream = await serverBehind(site, settings);
    const ours = readFileSync('deploy/Caddyfile', 'utf8')
      .replace('three-skulls:2567', upstream)
      .replace('{$DOMAIN} {', `$&\nbind 127.0.0.1\ntls ${certificate} ${key}`);
    writeFileSync(join(folder, 'Caddyfile'), OFFLINE + ours);
    const env = { PATH: process.env.PATH, HOME: folder, DOMAIN: `127.0.0.1:${port}` };
    running.push(await startDaemon(['caddy', 'run'], () => isListening(port), { cwd: folder, env }));
    return { site, certificate };
  }

  test('a whole match is played over TLS', async () => {
    const { site, certificate } = await startCaddy();
    expect(await playAt(site, certificate)).not.toEqual([]);
  });

  test('each visitor has limits of their own, whoever they claim to be', async () => {
    const { site, certificate } = await startCaddy({ RATE_LIMITS: 'on', MAX_REQUESTS_PER_MINUTE: '1' });
    async function statusFor(localAddress: string, claimed: string) {
      const options = { ca: readFileSync(certificate), localAddress, headers: { 'x-forwarded-for': claimed } };
      const [response] = await once(request(`${site}api/site`, { ...options, agent: false }).end(), 'response');
      return response.resume().statusCode;
    }

    expect(await statusFor('127.0.0.1', '192.0.2.1')).toBe(200);
    expect(await statusFor('127.0.0.1', '192.0.2.2')).toBe(429);
    expect(await statusFor('127.0.0.2', '192.0.2.1')).toBe(200);
  });
});

describeWith(['nginx', 'openssl'], 'nginx, with our files,', () => {
  test('serves a whole match over TLS, under a path', async () => {
    const [port, { certificate, key }] = [await freePort(), await makeCertificate(newFolder())];
    const site = `https://127.0.0.1:${port}/games/`;
    const sites = readFileSync('deploy/sub-path.nginx.conf', 'utf8')
      .replace('127.0.0.1:2567', await serverBehind(site))
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace('/etc/ssl/example.org/certificate.pem', certificate)
      .replace('/etc/ssl/example.org/key.pem', key);
    running.push(await startNginx(port, sites));

    expect(await playAt(site, certificate)).not.toEqual([]);
  });

  test('holds more players in one worker than the 512 that its usual limit allows', async () => {
    const players = 600;
    const upstream = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(upstream, 'listening');
    running.push({ stop: () => upstream.close() });
    const port = await freePort();
    const sites = readFileSync('deploy/cluster.nginx.conf', 'utf8')
      .replace(/server-\d:2567/g, `127.0.0.1:${(upstream.address() as AddressInfo).port}`)
      .replace('listen 80', `listen 127.0.0.1:${port}`);
    running.push(await startNginx(port, sites));

    for (let player = 0; player < players; player++) {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/`);
      running.push({ stop: () => socket.terminate() });
      await once(socket, 'open');
    }
    expect(upstream.clients.size).toBe(players);
  });
});
