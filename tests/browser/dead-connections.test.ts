import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { until } from '../support/clients';
import { turnOf } from '../support/company';
import { freePort } from '../support/daemon';
import { startNginx } from '../support/nginx';
import { describeWith, findProgram } from '../support/programs';
import { drawnTable, openPrompt, setHidden } from '../support/screens';
import { serverForTests } from '../support/server';
import { startSilentProxy } from '../support/silent-proxy';
import { timed } from '../support/stopwatch';
import { prepareTable } from '../support/tables';

const SIX_REQUESTS = 'Promise.all([..."123456"].map((n) => fetch(`api/site?${n}`).then((answer) => answer.text())))';

describeWith(['chromium', 'nginx', 'openssl'], "when all of a phone's connections die silently", () => {
  const server = serverForTests();
  const browser = browserForTests();
  const cleanups: (() => unknown)[] = [];
  afterAll(() => Promise.all(cleanups.map((cleanup) => cleanup())));

  async function startHttp2Front() {
    const folder = mkdtempSync(join(tmpdir(), 'three-skulls-tls-'));
    const selfSign = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem';
    execFileSync(findProgram('openssl')!, selfSign.split(' '), { cwd: folder, stdio: 'ignore' });
    const port = await freePort();
    const nginx = await startNginx(
      port,
      `server {
        listen 127.0.0.1:${port} ssl http2;
        ssl_certificate ${folder}/cert.pem;
        ssl_certificate_key ${folder}/key.pem;
        location / {
          proxy_pass ${server.url};
          proxy_http_version 1.1;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $http_connection;
        }
      }`,
    );
    cleanups.push(nginx.stop, () => rmSync(folder, { recursive: true }));
    return `https://127.0.0.1:${port}/`;
  }

  test.each([
    { protocol: 'http/1.1', connections: 7, woken: false },
    { protocol: 'h2', connections: 2, woken: true },
  ])(
    'over $protocol it rejoins without trying each in turn (woken: $woken)',
    async ({ protocol, connections, woken }) => {
      const network = await startSilentProxy(protocol === 'h2' ? await startHttp2Front() : server.url);
      cleanups.push(network.stop);
      const { code, tokens } = await prepareTable(server, {
        game: 'skull-king',
        players: ['Ann', 'Bo'],
        until: turnOf(1),
      });
      const page = await browser.open(seatLink(network, code, tokens[1]), {
        ...SCREENS.phone,
        ignoreHTTPSErrors: true,
      });
      const prompt = await openPrompt(page);
      await drawnTable(page);
      expect(await page.evaluate('performance.getEntriesByType("navigation")[0].nextHopProtocol')).toBe(protocol);
      // Fills the browser's pool, if loading the page has not.
      await until(async () => {
        await page.evaluate(SIX_REQUESTS);
        return network.workingConnections() >= connections;
      });
      let joins = 0;
      page.on('request', (request) => request.url().endsWith('/join') && joins++);

      network.silenceOpen();
      if (woken) await setHidden(page, false);
      await timed(
        `${protocol}, ${woken ? 'from waking' : 'from the silence'} until the seat`,
        page
          .waitForEvent('websocket')
          .then(() => page.getByText('Reconnecting').first().waitFor({ state: 'detached' })),
      );

      expect(await openPrompt(page)).toBe(prompt);
      // An attempt sends three requests, and a slow machine may need two. Trying each connection in turn takes seven.
      expect([3, 4, 5, 6]).toContain(joins);
      // No dead connection is left for a later request to hang on. Only the browser can close that of HTTP/2.
      if (protocol !== 'h2') expect(await page.evaluate(SIX_REQUESTS)).toHaveLength(6);
    },
  );
});
