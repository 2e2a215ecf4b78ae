import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { answer, join, open, until } from '../support/clients';
import { GAMES, midMatch } from '../support/company';
import { ask, askForSocket, healthOf } from '../support/http';
import { BUILD, serverForTests, startServer } from '../support/server';

const [GAME] = GAMES;
const server = serverForTests({ METRICS_PORT: '0', TRUST_PROXY: '1', LOG_LEVEL: 'debug' });

const logLines = () =>
  server
    .log()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const tagOf = (html: string, property: string) => new RegExp(`"${property}"\\s+content="(.*?)"`).exec(html)?.[1];
const scriptPath = async () => /<script [^>]*src="\.\/(assets\/.+?)"/.exec((await ask(server, '')).text)![1];

describe('the page', () => {
  test.each(['', 'credits', 't/CDFGHJ', 't/CDFGHJ/', 't/CDFGHJ/pad/skull-king'])(
    'at /%s finds the top of the site, and is never kept stale',
    async (path) => {
      const { status, headers, text } = await ask(server, path);
      const base = /<base href="(.*?)"/.exec(text)![1];

      expect([status, headers['cache-control']]).toEqual([200, 'no-cache']);
      expect(new URL(base, `https://example.org/games/${path}`).href).toBe('https://example.org/games/');
    },
  );

  test('of an invite unfurls with a title and a picture, and says nothing of the table', async () => {
    const { code } = await open(server, { game: GAME, name: 'Grace' });
    const { text } = await ask(server, `t/${code}`);
    const picture = await fetch(tagOf(text, 'og:image')!);

    expect(tagOf(text, 'og:title')).toContain('Three Skulls');
    expect(tagOf(text, 'og:url')).toBe(`${server.url}t/${code}`);
    expect(picture.headers.get('content-type')).toMatch(/^image\//);
    expect(text.replace(code, 'CCCCCC')).toBe((await ask(server, 't/CCCCCC')).text);
  });

  test.each([
    [{}, 'en'],
    [{ 'accept-language': 'fr-CA' }, 'fr'],
    [{ 'accept-language': 'fr-CA', cookie: 'other=1; language=de' }, 'de'],
    [{ 'accept-language': 'fr-CA', cookie: 'language="><b>' }, 'fr'],
  ])('of an invite, asked for with %j, has two files of words fetched in %s', async (headers, language) => {
    const { text } = await ask(server, 't/CDFGHJ', { headers });
    const words = [...text.matchAll(/<link [^>]*href="assets\/words-\w+\/(.+?)"/g)].map(([, file]) => file);
    expect(words.sort()).toEqual([`${language}/site.json`, `${language}/table.json`]);
  });

  test('unfurls in the language that is asked for, and is still the same build', async () => {
    const pageIn = async (language: string) =>
      (await ask(server, 't/CCCCCC', { headers: { 'accept-language': language } })).text;
    const [german, unknown] = [await pageIn('de-AT, en;q=0.5'), await pageIn('../x, ja')];
    const buildIn = (text: string) => /name="build" content="(\w+)"/.exec(text)![1];

    expect([german, unknown].map((text) => tagOf(text, 'og:title'))).toEqual([
      'Komm an Bord: Three Skulls',
      'Come aboard: Three Skulls',
    ]);
    expect(tagOf(german, 'og:description')).toMatch(/^Piratenspiele/);
    expect(buildIn(german)).toBe(buildIn(unknown));
  });

  test('keeps a path or a host name that holds markup as text', async () => {
    const { status, text } = await ask(server, 't/"><b>$&', { headers: { host: '"><i>' } });
    expect(status).toBe(200);
    expect(text).not.toMatch(/<b>|<i>/);
  });
});

describe('in a container', () => {
  // Loopback, as tests listen nowhere else, but spelled so that the server takes it for an address on a network.
  const HOST = '::ffff:127.0.0.1';

  async function announcedWith(settings: Record<string, string>, host = 'localhost') {
    const started = await startServer({ HOST, ...settings });
    const site = (await ask(started, 'api/site', { headers: { host } }).finally(() => started.stop())).json;
    return { site, ready: JSON.parse(/.*is ready.*/.exec(started.log())![0]) };
  }

  test('the address that the server sees is neither logged for phones nor put in invites', async () => {
    const [outside, inside] = await Promise.all([announcedWith({}), announcedWith({ IN_CONTAINER: 'on' })]);

    expect(outside.ready.lan).toEqual([outside.site.inviteBase]);
    expect(inside.ready).toMatchObject({ lan: [], phones: expect.stringContaining('invite') });
    expect(inside.site).toEqual({ inviteBase: null, askForAddress: true });
  });

  test('nobody is asked for an address who came by one, or where PUBLIC_URL gives it', async () => {
    const [byAddress, published] = await Promise.all([
      announcedWith({ IN_CONTAINER: 'on' }, '192.168.1.23:2567'),
      announcedWith({ IN_CONTAINER: 'on', PUBLIC_URL: 'https://example.org/' }),
    ]);
    expect([byAddress.site, published.site]).toEqual([{ inviteBase: null }, { inviteBase: 'https://example.org/' }]);
  });
});

describe('a built file', () => {
  test.each([
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip, br;q=0', 'gzip', gunzipSync],
    ['identity', undefined, (bytes: Buffer) => bytes],
  ])('is sent to a browser that accepts "%s" as %s, to keep for good', async (accepted, encoding, unpack) => {
    const path = await scriptPath();
    const { headers, bytes } = await ask(server, path, { headers: { 'accept-encoding': accepted } });

    expect(headers['content-encoding']).toBe(encoding);
    expect(headers).toMatchObject({
      'content-type': expect.stringContaining('javascript'),
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    });
    expect(unpack(bytes).equals(readFileSync(joinPath(BUILD, 'web', path)))).toBe(true);
  });

  test('with no hash in its name is checked each time, and not sent again', async () => {
    const { headers } = await ask(server, 'manifest.webmanifest');
    const again = await ask(server, 'manifest.webmanifest', { headers: { 'if-none-match': headers.etag! } });
    expect([headers['cache-control'], again.status]).toEqual(['no-cache', 304]);
  });

  test.each(['assets/gone.js', '../cli.js', 'assets/../../cli.js', '%2e%2e/cli.js', 'assets/%00.js', '%zz.js'])(
    'is not found at %s',
    async (path) => {
      const { status, headers } = await ask(server, path);
      expect([status, headers['cache-control']]).toEqual([404, 'no-store']);
    },
  );
});

describe('security headers', () => {
  test.each(['', 'api/games', 'assets/gone.js'])('at /%s allow nothing inline, and need no TLS', async (path) => {
    const { headers } = await ask(server, path, { headers: { origin: 'https://elsewhere.example' } });

    expect(headers['content-security-policy']).toContain("default-src 'self'");
    expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure|\*/);
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
    for (const absent of ['strict-transport-security', 'access-control-allow-origin', 'x-powered-by']) {
      expect(headers).not.toHaveProperty(absent);
    }
  });

  test('insist on TLS once a trusted proxy has provided it', async () => {
    const { headers } = await ask(server, '', { headers: { 'x-forwarded-proto': 'https' } });
    expect(headers['strict-transport-security']).toMatch(/^max-age=\d+$/);
  });
});

test("Colyseus's own matchmaking is not served, and a socket needs an unused reservation", async () => {
  const { code } = await open(server, { game: GAME });
  const { reservation } = (await ask(server, `api/tables/${code}/join`, { body: { name: 'Bo' } })).json;
  const { processId, roomId, sessionId } = reservation;
  const wrong = [
    '',
    `${processId}/${roomId}?sessionId=guess`,
    `${processId}/constructor?sessionId=${sessionId}`,
    `another/${roomId}?sessionId=${sessionId}`,
  ];

  expect((await ask(server, 'matchmake/create/table', { body: { code } })).status).toBe(404);
  for (const path of wrong) expect(await askForSocket(server, path)).toBe(404);
  expect(await askForSocket(server, `${processId}/${roomId}?sessionId=${sessionId}`)).toBe(101);
  expect(await askForSocket(server, `${processId}/${roomId}?sessionId=${sessionId}`)).toBe(404);
  expect(await healthOf(server)).toBe('200 ok');
});

test('metrics count what happens, on a port of their own', async () => {
  const { bo } = await midMatch(server, GAME);
  await answer(bo);
  await ask(server, 'api/tables/CCCCCC');
  const { host, port } = logLines().find(({ msg }) => msg === 'Serving metrics');
  const { text } = await ask({ url: `http://${host}:${port}/` }, 'metrics');

  expect(host).toBe('127.0.0.1');
  expect(text).toContain(`three_skulls_decision_seconds_count{game="${GAME}"} 1\n`);
  expect(text).toContain('three_skulls_refusals_total{code="unknown-table"} 1\n');
  expect(text).toMatch(/^three_skulls_tables [1-9]/m);
  expect(text).toMatch(/^three_skulls_connections [2-9]/m);
  expect((await ask(server, 'metrics')).text).not.toContain('three_skulls_');
});

test('each line of the log is JSON, and none holds a token, a code or what people typed', async () => {
  const host = await open(server, { game: GAME, name: 'Grace' });
  const again = await join(server, host.code, { token: host.token });
  await again.say('Dead men tell no tales');
  await ask(server, `api/tables/${host.code}/join`, { body: `{"token":"${host.token}"` });
  await server.halt('SIGTERM');
  await until(() => server.log().includes('"Stopped"'));

  for (const line of logLines()) expect(Object.keys(line)).toEqual(expect.arrayContaining(['level', 'time', 'msg']));
  for (const secret of [host.token, host.code, 'Grace', 'Dead men']) expect(server.log()).not.toContain(secret);
});
